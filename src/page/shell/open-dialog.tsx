import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { failureOf, type Problem } from '../../base/failure.js';
import { MAX_FILE_BYTES } from '../../scenario/limits.js';
import { catalogue } from '../state/catalogue.js';
import type { Work } from '../state/link.js';
import { openWork } from '../state/open-work.js';
import { forget, listSaved, save, saved, type Saved } from '../state/saved.js';
import { aboutExample } from '../ui/about-example.js';
import { Dialog } from '../ui/dialog.js';
import { FileButton } from '../ui/file-button.js';
import { Problems } from '../ui/problems.js';
import { textOfFile } from '../ui/text-of-file.js';
import { dateOf, sizeOf } from '../ui/words.js';

const NEW = `name: A new fight
ruleset: bx
sides:
  - name: Red
    fighters:
      - { armour: leather, weapon: sword }
  - name: Blue
    fighters:
      - { like: orc }
`;

export function OpenDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const problems = useSignal<readonly Problem[]>([]);
  const deleted = useSignal<Saved | undefined>(undefined);
  const attempt = (work: Promise<unknown>): void => {
    problems.value = [];
    work.catch((error: unknown) => (problems.value = failureOf(error).problems));
  };
  const open = (work: Work, what: string): void => {
    openWork(work, what);
    onClose();
  };
  const openFile = async (file: File): Promise<void> =>
    open({ scenario: await textOfFile(file, MAX_FILE_BYTES) }, file.name);
  useEffect(() => attempt(listSaved()), []);
  const gone = deleted.value;
  return (
    <Dialog title="Open" onClose={onClose}>
      <div class="row">
        <button type="button" onClick={() => open({ scenario: NEW }, 'a new fight')}>
          A new fight
        </button>
        <FileButton label="A file…" onFiles={([file]) => file && attempt(openFile(file))} />
      </div>
      <Problems problems={problems.value} />
      {(saved.value.length > 0 || gone) && <h3>Saved in this browser</h3>}
      <ul class="shelf">
        {saved.value.map((each) => (
          <li key={each.name}>
            <button type="button" class="entry" onClick={() => open(each, each.name)}>
              <b>{each.name}</b>
              <small>
                {dateOf(each.date)} · {sizeOf(new Blob([each.scenario]).size)}
              </small>
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Delete ${each.name}`}
              onClick={() => attempt(forget((deleted.value = each).name))}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      {gone && (
        <p role="status">
          Deleted {gone.name}.{' '}
          <button
            type="button"
            class="quiet"
            ref={(button) => button?.focus()}
            onClick={() => attempt(save(gone.name, gone).then(() => (deleted.value = undefined)))}
          >
            Bring it back
          </button>
        </p>
      )}
      <h3>Examples</h3>
      <ul class="shelf examples">
        {catalogue.value?.examples.map((example) => {
          const { title, description } = aboutExample(example);
          return (
            <li key={example.name}>
              <button type="button" class="entry" onClick={() => open({ scenario: example.text }, title)}>
                <b>{title}</b>
                <small>{description}</small>
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
