import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Example, Listing } from '../../../analysis/rules/list-everything.js';
import { isMapping } from '../../state/draft.js';
import { draft } from '../../state/scenario.js';
import { aboutExample } from '../../ui/about-example.js';
import { Dialog } from '../../ui/dialog.js';
import { FileButton } from '../../ui/file-button.js';
import { Problems } from '../../ui/problems.js';
import { TickBox } from '../../ui/tick-box.js';
import { labelOf } from '../../ui/words.js';
import { ask } from '../../work/ask.js';
import { chooseGame, chooseGameFile, fileAsText } from './change-game.js';
import { type Choice, choicesIn } from './games.js';
import { useAttempt } from './use-attempt.js';

interface Props {
  readonly listing: Listing;
  /** The id of the game that is played, if it is one of these. */
  readonly present: string | undefined;
  readonly onClose: () => void;
}

const examples = signal<readonly Example[]>([]);

export function Chooser({ listing, present, onClose }: Props): VNode {
  const keeps = useSignal(false);
  const [problems, attempt] = useAttempt();
  useEffect(() => attempt(async () => (examples.value = await ask('exampleGames', undefined))), []);
  const { games, systems } = choicesIn(listing);
  const openFile = (file: Promise<Example> | Example): void =>
    attempt(async () => {
      await chooseGameFile(await file, keeps.value);
      onClose();
    });
  const entry = (choice: Choice): VNode => (
    <li key={choice.id}>
      <button
        type="button"
        class="entry"
        aria-current={choice.id === present}
        onClick={() => {
          if (choice.id !== present || !keeps.value) chooseGame(choice, keeps.value);
          onClose();
        }}
      >
        <b>
          {choice.name} {choice.id === present && <span class="chip">In play</span>}
        </b>
        <small>{choice.summary}</small>
      </button>
    </li>
  );
  return (
    <Dialog title="Choose a game" onClose={onClose}>
      <p>Fighters of one game rarely suit another, so each opens with an example. Undo brings yours back.</p>
      <TickBox
        isTicked={keeps.value}
        isDisabled={draft.unreadable.length > 0 || !isMapping(draft.get([]))}
        onChange={(isTicked) => (keeps.value = isTicked)}
      >
        Keep my fighters instead
      </TickBox>
      <h3>Ready to play</h3>
      <ul class="shelf games">{games.map(entry)}</ul>
      <h3>Chases, ships and other contests</h3>
      <ul class="shelf games">{systems.map(entry)}</ul>
      <h3>Start a game of your own</h3>
      <ul class="shelf games">
        {examples.value.map((example) => (
          <li key={example.name}>
            <button
              type="button"
              class="entry"
              onClick={() => openFile({ ...example, name: labelOf(example.name) })}
            >
              <b>{labelOf(example.name)}</b>
              <small>
                {aboutExample(example).description.split('. ', 2).join('. ').replace(/\.?$/, '.')}
              </small>
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <FileButton label="Open a game file…" onFiles={([file]) => file && openFile(fileAsText(file))} />
      </div>
      <div
        ref={(holder) => {
          if (problems.length > 0) holder?.scrollIntoView({ block: 'nearest' });
        }}
      >
        <Problems problems={problems} />
      </div>
    </Dialog>
  );
}
