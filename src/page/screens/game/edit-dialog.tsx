import type { VNode } from 'preact';
import { Dialog } from '../../ui/dialog.js';
import { Problems } from '../../ui/problems.js';
import { ask } from '../../work/ask.js';
import { writeGame } from './change-game.js';
import { useAttempt } from './use-attempt.js';

interface Props {
  /** Of the preset. */
  readonly id: string;
  readonly name: string;
  /** The scenario names it as a system, whose fighters are written a little differently. */
  readonly isSystem: boolean;
  readonly onClose: () => void;
}

const changesTo = (id: string): string =>
  `extends: ${id}\n# Write your changes below. An entry takes the place of the one of its name.\n`;

export function EditDialog({ id, name, isSystem, onClose }: Props): VNode {
  const [problems, attempt] = useAttempt();
  const begin = (body: string): void => {
    writeGame(body);
    onClose();
  };
  return (
    <Dialog title={`Edit ${name}`} onClose={onClose}>
      <p>Your version is kept in the scenario, so it is saved and shared with it.</p>
      {isSystem && (
        <p>
          As a game of your own, it has other words for some of a fighter’s figures. Any to change will be
          marked.
        </p>
      )}
      <ul class="shelf">
        <li>
          <button type="button" class="entry" onClick={() => begin(changesTo(id))}>
            <b>Make a few changes</b>
            <small>Write only what differs. All else stays as {name} has it.</small>
          </button>
        </li>
        <li>
          <button
            type="button"
            class="entry"
            onClick={() => attempt(async () => begin(await ask('presetText', id)))}
          >
            <b>Copy the whole game</b>
            <small>
              Every rule is there to read and change, with its comments. Any that nobody uses may be marked.
            </small>
          </button>
        </li>
      </ul>
      <Problems problems={problems} />
    </Dialog>
  );
}
