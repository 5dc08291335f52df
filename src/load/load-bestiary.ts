import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as E from 'fp-ts/lib/Either.js';
import { type Failure, failureOf, messageOf, orStop, Stop } from '../base/failure.js';
import type { Bestiary, BestiaryFile } from '../scenario/bestiary/bestiary.js';
import { type BestiaryOptions, readBestiary } from '../scenario/bestiary/read-bestiary.js';
import { excessOf, HOLDS_TEXT, NO_TEXT_IN_FOLDER, NOT_THE_USERS } from '../scenario/bestiary/gathering.js';
import { MAX_BESTIARY_BYTES } from '../scenario/limits.js';
import type { FetchBestiary } from '../scenario/bestiary/listed-monsters.js';
import { isOwnFormat } from '../scenario/bestiary/own-format.js';
import { decode } from '../scenario/source/decode.js';
import { pathFrom, readBounded } from './read-file.js';

/** The files of text in a folder and those below it. A link to a folder is not followed. */
function* filesUnder(folder: string): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries.filter(({ name }) => !NOT_THE_USERS.test(name))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesUnder(path);
    else if (HOLDS_TEXT.test(entry.name) && statSync(path, { throwIfNoEntry: false })?.isFile()) yield path;
  }
}

/** Adds a file, or the files in a folder, to those that are read at once. It throws a `Stop` if one cannot be read. */
export function addFiles(files: BestiaryFile[], path: string): void {
  const refusal = (message: string): Stop => new Stop('bad-input', [{ file: path, message }]);
  const before = files.length;
  let bytes = files.reduce((sum, { content }) => sum + content.length, 0);
  try {
    const isFound = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
    for (const file of isFound ? filesUnder(path) : [path]) {
      // The copy lets go of the room that was set aside for the largest file.
      const content = new Uint8Array(orStop(readBounded(file, MAX_BESTIARY_BYTES)));
      const excess = excessOf(files.push({ file, content, isFound }), (bytes += content.length));
      if (excess !== undefined) throw refusal(excess);
    }
  } catch (error) {
    throw error instanceof Stop ? error : refusal(`It cannot be read: ${messageOf(error)}`);
  }
  if (files.length === before) throw refusal(NO_TEXT_IN_FOLDER);
}

function filesAt(paths: readonly string[]): E.Either<Failure, BestiaryFile[]> {
  return E.tryCatch(() => {
    const files: BestiaryFile[] = [];
    for (const path of paths) addFiles(files, path);
    return files;
  }, failureOf);
}

/** Reads bestiaries in any layout from files and folders. */
export function loadBestiary(
  paths: readonly string[],
  options: BestiaryOptions = {},
): E.Either<Failure, Bestiary> {
  return E.flatMap(filesAt(paths), (files) => readBestiary(files, options));
}

/** Whether a file is a bestiary in our own format. */
export function holdsBestiary(file: string): boolean {
  const text = E.flatMap(readBounded(file, MAX_BESTIARY_BYTES), (bytes) => decode(bytes, MAX_BESTIARY_BYTES));
  return E.isRight(text) && isOwnFormat(text.right);
}

/** A sweep reads its scenario afresh for every cell, and the bestiary is much the larger part. */
let latest: { readonly hash: string; readonly bestiary: E.Either<Failure, Bestiary> } | undefined;

export const fetchBestiary: FetchBestiary = (paths, from) =>
  E.flatMap(filesAt(paths.map((path) => pathFrom(path, from))), (files) => {
    const hash = files
      .reduce(
        (sum, { file, content }) => sum.update(`${file} ${content.length} `).update(content),
        createHash('sha256'),
      )
      .digest('hex');
    if (latest?.hash !== hash) latest = { hash, bestiary: readBestiary(files) };
    return latest.bestiary;
  });
