import { failureOf, type Problem, Stop } from '../../../base/failure.js';
import {
  excessOf,
  HOLDS_TEXT,
  NO_TEXT_IN_FOLDER,
  NOT_THE_USERS,
} from '../../../scenario/bestiary/gathering.js';
import { MAX_BESTIARY_BYTES, MAX_BESTIARY_FILES } from '../../../scenario/limits.js';
import { textOfFile } from '../../ui/text-of-file.js';
import type { Lot } from './bestiary.js';
import type { MonsterFile } from './reading/read-monsters.js';

/** A file, with the folders that lead to it if it was found in one. */
export interface Offered {
  readonly path: string;
  readonly file: File;
}

/** Of a file in a request for ratings. */
const LONGEST_NAME = 200;

export const chosen = (files: readonly File[]): Offered[] =>
  files.map((file) => ({ file, path: file.webkitRelativePath || file.name }));

async function walk(entry: FileSystemEntry, found: Offered[], isTop = false): Promise<void> {
  if (found.length > MAX_BESTIARY_FILES || (!isTop && NOT_THE_USERS.test(entry.name))) return;
  if (entry.isFile) {
    if (!isTop && !HOLDS_TEXT.test(entry.name)) return;
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push({ file, path: entry.fullPath.slice(1) });
    return;
  }
  const folder = (entry as FileSystemDirectoryEntry).createReader();
  // It gives a hundred or so at a time.
  const more = (): Promise<FileSystemEntry[]> => new Promise((...ends) => folder.readEntries(...ends));
  for (let some = await more(); some.length > 0; some = await more())
    for (const each of some) await walk(each, found);
}

/** Call it while the drop is being handled, after which the browser takes the files back. */
export async function dropped({ items }: DataTransfer): Promise<Offered[]> {
  const given = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const found: Offered[] = [];
  for (const [entry, file] of given) {
    if (entry?.isDirectory) await walk(entry, found, true);
    else if (file) found.push({ file, path: file.name });
  }
  return found;
}

const isFound = ({ path }: Offered): boolean => path.includes('/');

const isWanted = (each: Offered): boolean =>
  !isFound(each) ||
  (HOLDS_TEXT.test(each.path) &&
    !each.path.split('/').some((step, at) => at > 0 && NOT_THE_USERS.test(step)));

/** The order in which the command searches a folder. */
const byPath = (a: Offered, b: Offered): number =>
  a.path.replaceAll('/', '\0') < b.path.replaceAll('/', '\0') ? -1 : 1;

/** The text of each file, and the cause for each that has none. It throws a `Stop`, before it opens any, if they are too much. */
export async function gather(offered: readonly Offered[]): Promise<{ lot: Lot; problems: Problem[] }> {
  const wanted = offered.filter(isWanted);
  if (wanted.length === 0) throw new Stop('bad-input', NO_TEXT_IN_FOLDER);
  const sizes = wanted.map(({ file }) => file.size).filter((size) => size <= MAX_BESTIARY_BYTES);
  const excess = excessOf(
    wanted.length,
    sizes.reduce((sum, size) => sum + size, 0),
  );
  if (excess !== undefined) throw new Stop('too-large', excess);
  const read = await Promise.all(
    (wanted.some(isFound) ? wanted.toSorted(byPath) : wanted).map((each) =>
      textOfFile(each.file, MAX_BESTIARY_BYTES).then(
        (text): MonsterFile => ({ name: each.path.slice(-LONGEST_NAME), text, isFound: isFound(each) }),
        (error: unknown) => failureOf(error).problems.map((problem) => ({ ...problem, file: each.path })),
      ),
    ),
  );
  return {
    lot: read.flatMap((each) => ('text' in each ? [each] : [])),
    problems: read.flatMap((each) => ('text' in each ? [] : each)),
  };
}
