import type { VNode } from 'preact';
import { say } from '../../state/notice.js';
import { type Finding, findings } from '../../state/reading.js';
import { draft } from '../../state/scenario.js';
import { FileButton } from '../../ui/file-button.js';
import { Problems } from '../../ui/problems.js';
import { ask } from '../../work/ask.js';
import { type FileKind, fileKindOf } from '../../work/named-files.js';
import { fileAsText, writeGame } from './change-game.js';
import { useAttempt } from './use-attempt.js';

/** The card goes when its file is no longer missed, and would take the focus with it. */
function done(what: string): void {
  say(what);
  document.querySelector<HTMLElement>('#material [aria-selected="true"]')?.focus();
}

async function bringIn(kind: FileKind, chosen: readonly File[]): Promise<void> {
  const files = await Promise.all(chosen.map(fileAsText));
  const [file] = files;
  if (!file) return;
  if (kind === 'ruleset') {
    const scenario = draft.text.peek();
    const joined = await ask('withRuleset', { scenario, files });
    if (draft.text.peek() !== scenario) return bringIn(kind, chosen);
    draft.write(joined);
  } else {
    const found = await ask('gameFile', { file, isGameOnly: true });
    if ('body' in found) writeGame(found.body);
  }
  done(`${file.name} is now part of the scenario.`);
}

function MissingFile({ kind, finding }: { readonly kind: FileKind; readonly finding: Finding }): VNode {
  const [problems, attempt] = useAttempt();
  const path = finding.path ?? [];
  const names = [draft.get(path)].flat().map((each) => String(each).split(/[/\\]/).at(-1));
  const canBeBrought = kind === 'ruleset' || kind === 'game';
  return (
    <div class="card">
      <p>
        This scenario needs the file <b>{names.join(', ')}</b>.{' '}
        {canBeBrought && 'Choose it, and it will be written into the scenario.'}
        {kind === 'bestiary' && 'Add its monsters on the Monsters tab instead.'}
        {kind === 'policy' && 'Without it, the fighters use their own tactics.'}
      </p>
      {canBeBrought ? (
        <FileButton
          label="Bring it in…"
          multiple={kind === 'ruleset'}
          onFiles={(files) => attempt(() => bringIn(kind, files))}
        />
      ) : (
        <button
          type="button"
          onClick={() => {
            draft.set(path, undefined);
            done('The scenario no longer names that file.');
          }}
        >
          Take its name out
        </button>
      )}
      <Problems problems={problems} />
    </div>
  );
}

/** A way on for each file that the scenario names, since the page can fetch none. */
export const MissingFiles = (): VNode => (
  <>
    {findings.value.map((finding) => {
      const kind = fileKindOf(finding);
      const isMissed = kind && kind !== 'base' && draft.get(finding.path ?? []) !== undefined;
      return isMissed && <MissingFile key={kind} kind={kind} finding={finding} />;
    })}
  </>
);
