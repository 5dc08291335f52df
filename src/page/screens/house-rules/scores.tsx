import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Fold, Holder } from '../../forms/parts.js';
import { focusOn } from '../../forms/seeking.js';
import type { Spot } from '../../forms/spot.js';
import { labelOf, wordsOf } from '../../ui/words.js';
import { Field } from '../../ui/field.js';
import { Control, RemoveButton } from './builder/controls.js';
import { type Band, scoreOf } from './fighters.js';
import { refusalOf } from './names.js';
import { keyAt, keysIn, put, under } from './spots.js';

interface Props {
  readonly spot: Spot;
  readonly bands: readonly Band[];
  readonly taken: readonly string[];
  readonly isGame: boolean;
}

/** Numbers of the user's own that each fighter keeps, for rules to read and change. */
export function Scores({ spot, bands, taken, isGame }: Props): VNode {
  const typed = useSignal('');
  const name = typed.value.trim().toLowerCase().replace(/\s+/g, '-');
  const message = name === '' ? undefined : refusalOf(name, '', taken);
  const scores = keysIn(spot).map((key) => under(spot, key));
  const add = (event: Event): void => {
    event.preventDefault();
    if (name === '' || message !== undefined) return;
    put(under(spot, name), 0);
    typed.value = '';
    focusOn([...spot.path, name]);
  };
  return (
    <Fold home={spot.path} title="Scores" gist={keysIn(spot).map(labelOf).join(', ')} holds={[spot.path]}>
      <Holder path={spot.path}>
        <p class="note">
          A number of your own that each fighter keeps, such as luck, for rules to read and change.
        </p>
        {scores.map((score) => (
          <div key={keyAt(score)} class="card">
            <div class="hr-line">
              <Control spot={score} about={undefined} label={`${labelOf(keyAt(score))} starts at`} />
              <RemoveButton spot={score} what={labelOf(keyAt(score))} />
            </div>
            <Fold home={score.path} title={`Give fighters their own ${wordsOf(keyAt(score))}`}>
              <div class="fields">
                {bands
                  .flatMap(({ fighters }) => fighters)
                  .map((fighter, at) => (
                    <Control
                      key={at}
                      spot={scoreOf(fighter.spot, keyAt(score), isGame)}
                      about={undefined}
                      label={fighter.name}
                      blank="As above"
                    />
                  ))}
              </div>
            </Fold>
          </div>
        ))}
        <form class="hr-line" onSubmit={add}>
          <Field label="Name of a new score" problems={message === undefined ? [] : [{ message }]}>
            {(ties) => (
              <input
                {...ties}
                value={typed.value}
                onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
              />
            )}
          </Field>
          <button type="submit">Add the score</button>
        </form>
      </Holder>
    </Fold>
  );
}
