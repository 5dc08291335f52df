import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const block = (lines: string[]) => lines.map((line) => `\n${line}`).join('');

/** What is wrong with `offered`, set against the entries of a list. */
export function faultsOf(file: string, listed: string[], offered: Iterable<string>): string[] {
  const [promised, found] = [new Set(listed), new Set(offered)];
  const gone = listed.filter((entry) => !found.has(entry));
  const added = [...found].filter((entry) => !promised.has(entry)).sort();
  const tidy = [...promised].sort().join('\n') === listed.join('\n');
  return [
    gone.length > 0 &&
      `This is a breaking change. People's scripts, scenarios and plugins rely on everything in ${file}, and ` +
        'would stop working on an upgrade. Bring these back, beside any new name, and leave them in the list ' +
        `(see docs/compatibility.md):${block(gone)}`,
    added.length > 0 &&
      'These are new, and once released must work for ever. If you mean to offer them, under these names, add ' +
        `them to ${file} by hand. Otherwise hide them:${block(added)}`,
    !tidy && `Sort ${file}, with "LC_ALL=C sort -u".`,
  ].filter((fault) => fault !== false);
}

/** Holds what is offered to a committed list. It is no snapshot, so that `vitest -u` cannot bless a removal. */
export function expectPinned(name: string, offered: Iterable<string>): void {
  const file = `lists/${name}.txt`;
  const listed = readFileSync(join(import.meta.dirname, file), 'utf8').split(/\r?\n/);
  const faults = faultsOf(`test/surface/${file}`, listed.filter(Boolean), offered);
  if (faults.length > 0) throw new Error(faults.join('\n\n'));
}
