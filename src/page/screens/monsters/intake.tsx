import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { failureOf, type Problem } from '../../../base/failure.js';
import { counted } from '../../../base/numbers.js';
import { say } from '../../state/notice.js';
import { Field } from '../../ui/field.js';
import { FileButton } from '../../ui/file-button.js';
import { Problems } from '../../ui/problems.js';
import { ask } from '../../work/ask.js';
import { adding, change, namesIn, sources } from './bestiary.js';
import { chosen, dropped, gather, type Offered } from './gather.js';
import { clearSearch } from './monster-list.js';

const EXAMPLE = 'Mire Hound: AC 7 [12], HD 2+1, Att 1 × bite (2d4 + poison), THAC0 17, MV 150′ (50′), ML 8';
const MOST_PROBLEMS = 5;

const pasted = signal('');
const pasteProblems = signal<readonly Problem[]>([]);
const fileProblems = signal<readonly Problem[]>([]);

let pastes = 0;

/** Each is named as if in a folder of its own, or its armour class would be judged along with the others'. */
function pasteName(): string {
  const taken = namesIn(sources.peek().lots.flat());
  let name;
  do name = `Paste ${++pastes}/monster`;
  while (taken.has(name));
  return name;
}

/** Text that gives no monster stays in the box, to be mended. */
async function readPasted(): Promise<void> {
  const text = pasted.peek();
  const file = { name: pasteName(), text };
  const causes = await ask('readMonsters', { files: [file], ac: sources.peek().ac }).then(
    ({ cards, refused }) =>
      cards.length > 0
        ? undefined
        : refused.map(({ name, cause }) => ({ message: name === file.name ? cause : `${name}: ${cause}` })),
    (error: unknown) => failureOf(error).problems,
  );
  if (pasted.peek() !== text) return;
  pasteProblems.value = causes?.slice(0, MOST_PROBLEMS) ?? [];
  if (causes) return;
  pasted.value = '';
  clearSearch();
  change(adding([file]));
}

async function take(offered: Offered[] | Promise<Offered[]>): Promise<void> {
  fileProblems.value = [];
  try {
    const { lot, problems } = await gather(await offered);
    const more = problems.length - MOST_PROBLEMS;
    fileProblems.value = [
      ...problems.slice(0, MOST_PROBLEMS),
      ...(more > 0 ? [{ message: `${counted(more, 'more file')} could not be opened.` }] : []),
    ];
    if (lot.length === 0) return;
    const known = namesIn(sources.peek().lots.flat());
    const again = lot.filter(({ name }) => known.has(name)).length;
    if (again > 0) say(`Replacing ${counted(again, 'earlier file')} of the same name.`);
    clearSearch();
    change(adding(lot));
  } catch (error) {
    fileProblems.value = failureOf(error).problems;
  }
}

/** Where monsters are pasted, dropped or chosen. */
export function Intake(): VNode {
  const isOver = useSignal(false);
  // Text that is dragged is left for the box to take.
  const withFiles =
    (act: (transfer: DataTransfer) => void) =>
    (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      isOver.value = event.type === 'dragover';
      act(event.dataTransfer);
    };
  const choose = (files: File[]): void => void take(chosen(files));
  return (
    <div
      class={isOver.value ? 'monster-intake over' : 'monster-intake'}
      onDragOver={withFiles((transfer) => (transfer.dropEffect = 'copy'))}
      onDragLeave={() => (isOver.value = false)}
      onDrop={withFiles((transfer) => void take(dropped(transfer)))}
    >
      <Field label="Paste stat blocks, or drop files or a folder here" problems={pasteProblems.value}>
        {(ties) => (
          <textarea
            {...ties}
            rows={3}
            spellcheck={false}
            placeholder={EXAMPLE}
            value={pasted.value}
            onInput={({ currentTarget }) => {
              pasted.value = currentTarget.value;
              pasteProblems.value = [];
            }}
          />
        )}
      </Field>
      <div class="row">
        <button type="button" class="primary" onClick={() => void readPasted()}>
          Read it
        </button>
        <FileButton label="Choose files" multiple onFiles={choose} />
        <FileButton label="Choose a folder" webkitdirectory onFiles={choose} />
      </div>
      <Problems problems={fileProblems.value} />
    </div>
  );
}
