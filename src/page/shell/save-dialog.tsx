import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { failureOf, type Problem } from '../../base/failure.js';
import { MAX_NAME_LENGTH } from '../../scenario/limits.js';
import { say } from '../state/notice.js';
import { safeText, workInHand } from '../state/open-work.js';
import { listSaved, save, saved } from '../state/saved.js';
import { scenarioName } from '../state/scenario.js';
import { Dialog } from '../ui/dialog.js';
import { download } from '../ui/download.js';
import { Field } from '../ui/field.js';

export function SaveDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const typed = useSignal(scenarioName.value);
  const problems = useSignal<readonly Problem[]>([]);
  const fail = (error: unknown): void => void (problems.value = failureOf(error).problems);
  useEffect(() => void listSaved().catch(fail), []);
  const name = typed.value.trim();
  const isTaken = saved.value.some((each) => each.name === name);
  const keep = async (): Promise<void> => {
    const work = workInHand();
    await save(name, work);
    safeText.value = work.scenario;
    say(`Saved as ${name}.`);
    onClose();
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    keep().catch(fail);
  };
  return (
    <Dialog title="Save" onClose={onClose}>
      <form onSubmit={onSubmit}>
        <Field
          label="Name"
          problems={problems.value}
          hint="It is kept in this browser alone, and goes if the browser's data is cleared. A file is safer."
        >
          {(ties) => (
            <input
              {...ties}
              autofocus
              required
              pattern=".*\S.*"
              maxLength={MAX_NAME_LENGTH}
              value={typed.value}
              onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            />
          )}
        </Field>
        <div class="row">
          <button class="primary">{isTaken ? 'Replace the one of that name' : 'Save'}</button>
          <button type="button" onClick={() => download(name, 'yaml', workInHand().scenario)}>
            Download as a file
          </button>
        </div>
      </form>
    </Dialog>
  );
}
