import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../scenario/failure.js';
import { MANIFEST_FILE, SHARD_TABLES, type Manifest, type UnfinishedManifest } from './manifest.js';
import { Stop } from './stop.js';
import { UNFINISHED_SUFFIX, writeAtomically } from './write-atomically.js';

/** Where runs go when no directory is named. */
export const RUNS = 'runs';

const refusal = (file: string, message: string): Stop => new Stop('bad-input', [{ file, message }]);

const occupied = (directory: string): Stop =>
  refusal(
    directory,
    'The directory is not empty, and a run never overwrites anything. Name a new or empty one.',
  );

function attempt<T>(directory: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw refusal(directory, `A run cannot be stored there: ${messageOf(error)}`);
  }
}

/** Of any number of processes that try to make one directory, exactly one gets true. */
function makeFirst(directory: string): boolean {
  return attempt(directory, () => {
    try {
      mkdirSync(directory);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      throw error;
    }
  });
}

export function requireVacant(directory: string): void {
  if (existsSync(directory) && attempt(directory, () => readdirSync(directory)).length > 0)
    throw occupied(directory);
}

/** Makes a new or empty directory this run's own. */
export function claimDirectory(directory: string, log: boolean): void {
  requireVacant(directory);
  attempt(directory, () => mkdirSync(directory, { recursive: true }));
  // Every run makes `combats` first, so that it serves as the lock.
  for (const table of log ? ['combats', 'fates', 'events'] : ['combats', 'fates']) {
    if (!makeFirst(join(directory, table))) throw occupied(directory);
  }
}

/** Makes `runs/shield-duel`, or else `runs/shield-duel-2` and so on. */
export function makeFreshDirectory(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['run'];
  const stem = join(RUNS, Array.from(words.join('-')).slice(0, 48).join('').replace(/-$/, ''));
  attempt(RUNS, () => mkdirSync(RUNS, { recursive: true }));
  for (let number = 1; ; number++) {
    const directory = number === 1 ? stem : `${stem}-${number}`;
    if (makeFirst(directory)) return directory;
  }
}

export function writeManifest(directory: string, manifest: Manifest | UnfinishedManifest): void {
  writeAtomically(join(directory, MANIFEST_FILE), [JSON.stringify(manifest, null, 2), '\n']);
}

/** The paths, as a manifest would give them, of whatever lies in the tables' folders. */
export function shardFilesIn(directory: string): string[] {
  return SHARD_TABLES.filter((table) => existsSync(join(directory, table))).flatMap((table) =>
    readdirSync(join(directory, table)).map((name) => `${table}/${name}`),
  );
}

/** Clears away what workers were writing when they were stopped. */
export function removeUnfinishedFiles(directory: string): void {
  for (const path of shardFilesIn(directory))
    if (path.endsWith(UNFINISHED_SUFFIX)) rmSync(join(directory, path));
}
