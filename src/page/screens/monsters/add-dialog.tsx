import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { count as inFigures } from '../../../base/numbers.js';
import { inReadingOrder as plain } from '../../../base/printable.js';
import { fold } from '../../../base/spelling.js';
import { MAX_FIGHTERS } from '../../../scenario/limits.js';
import { say } from '../../state/notice.js';
import { openWork } from '../../state/open-work.js';
import { draft } from '../../state/scenario.js';
import { CountField } from '../../ui/count-field.js';
import { Dialog } from '../../ui/dialog.js';
import { Field } from '../../ui/field.js';
import { Problems } from '../../ui/problems.js';
import { TickBox } from '../../ui/tick-box.js';
import { ask } from '../../work/ask.js';
import { Job } from '../../work/job.js';
import { postsIn } from './posts.js';
import type { Card } from './reading/card.js';
import type { Enlisting } from './reading/enlist.js';
import type { PlayedGame } from './reading/game.js';

interface Props {
  readonly card: Card;
  readonly onClose: () => void;
}

export function AddDialog({ card, onClose }: Props): VNode {
  const text = draft.text.value;
  const posts = postsIn(draft);
  const [at, count, replaces] = [useSignal(Math.min(1, posts.length - 1)), useSignal(1), useSignal(false)];
  const post = posts[at.value];

  const asking = useMemo(
    () => new Job<string, PlayedGame>((given, { signal }) => ask('gameOf', given, { signal })),
    [],
  );
  const enlisting = useMemo(
    () =>
      new Job<Enlisting, true>(async (asked, { signal }) => {
        const scenario = await ask('enlist', asked, { signal });
        if (asked.into) {
          draft.write(scenario);
          say(`Added ${inFigures(asked.count)} × ${card.name} to the fight.`);
        } else openWork({ scenario }, `a new fight with ${card.name}`);
        onClose();
        return true;
      }),
    [],
  );
  useEffect(() => asking.start(text), [text]);
  // Any change withdraws what was asked, and with it the reasons for a refusal.
  useEffect(() => () => enlisting.clear(), [text, at.value, count.value, replaces.value]);

  const { output: game, problems, status } = asking.state.value;
  const isStranger = game?.id !== undefined && fold(game.id) !== fold(card.game);
  const fits = !isStranger && status !== 'failed';
  const enlist = (form: HTMLFormElement | null, into?: Enlisting['into']): void => {
    const wrong = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (wrong) wrong.focus();
    else enlisting.start({ monster: card, count: count.value, into });
  };
  return (
    <Dialog title={`Add ${plain(card.name)}`} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          enlist(event.currentTarget, fits && post ? { text, post, replaces: replaces.value } : undefined);
        }}
      >
        <Problems problems={problems} />
        {isStranger && (
          <p class="problem warning" role="alert">
            This monster was written for {plain(card.gameName)}, and the fight plays {plain(game.name)}, where
            its figures would mean something else. It can meet four ordinary adventurers of its own game in a
            new fight. Undo brings this one back.
          </p>
        )}
        {game && game.id === undefined && (
          <p class="problem warning">
            This monster was written for {plain(card.gameName)}. In {plain(game.name)} its figures are taken
            as they stand.
          </p>
        )}
        <div class="fields monster-post">
          <CountField label="How many" value={count} least={1} most={MAX_FIGHTERS} />
          {fits && (
            <Field label="Where">
              {(ties) => (
                <select
                  {...ties}
                  value={at.value}
                  onChange={({ currentTarget }) => (at.value = Number(currentTarget.value))}
                >
                  {posts.map(({ label }, index) => (
                    <option key={index} value={index}>
                      {plain(label)}
                    </option>
                  ))}
                </select>
              )}
            </Field>
          )}
        </div>
        {fits && !post?.isNewGroup && (
          <TickBox isTicked={replaces.value} onChange={(isTicked) => (replaces.value = isTicked)}>
            In place of those who are there
          </TickBox>
        )}
        <Problems problems={enlisting.state.value.problems} />
        <div class="row">
          {fits && <button class="primary">Add to this fight</button>}
          <button
            type={fits ? 'button' : 'submit'}
            class={fits ? undefined : 'primary'}
            onClick={({ currentTarget }) => fits && enlist(currentTarget.form)}
          >
            Start a new fight with it
          </button>
        </div>
      </form>
    </Dialog>
  );
}
