import * as E from 'fp-ts/lib/Either.js';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { TableName } from '../events/arrow-schema.js';
import { failure, messageOf, type Failure } from '../scenario/failure.js';
import { checksumOf } from './checksum.js';
import { FIGHTERS_FILE, MANIFEST_FILE, type Manifest, type Shard, type StoredFile } from './manifest.js';
import { parseManifest } from './parse-manifest.js';

/** A finished run whose manifest is sound. Its other files are checked as they are read. */
export interface StoredRun {
  readonly directory: string;
  readonly manifest: Manifest;
}

/** Fails as `bad-input` where there is no run or it is of a newer format, and otherwise as `damaged`. */
export function openRun(directory: string): E.Either<Failure, StoredRun> {
  const file = join(directory, MANIFEST_FILE);
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    if (existsSync(file)) return E.left(failure('bad-input', [{ file, message: messageOf(error) }]));
    if (existsSync(join(directory, FIGHTERS_FILE))) {
      return E.left(failure('damaged', [{ file, message: 'The file is missing.' }]));
    }
    const message = existsSync(directory)
      ? `This is not the directory of a stored run: it has no ${MANIFEST_FILE}.`
      : 'There is no such directory.';
    return E.left(failure('bad-input', [{ file: directory, message }]));
  }
  return E.map((manifest: Manifest) => ({ directory, manifest }))(parseManifest(text, file));
}

/** A table's files in order, with paths ready to open: those of the whole run, or of some shards. */
export function filesOf(
  { directory, manifest }: StoredRun,
  table: TableName,
  shards: readonly Shard[] = manifest.shards,
): StoredFile[] {
  const files =
    table === 'fighters' ? [manifest.fighters] : shards.flatMap((shard) => shard.files[table] ?? []);
  return files.map((file) => ({ ...file, path: join(directory, file.path) }));
}

/** The bytes of a file from `filesOf`, provided that they are the ones that were written. */
export function readChecked(file: StoredFile): E.Either<Failure, Uint8Array> {
  const damaged = (message: string): E.Either<Failure, never> =>
    E.left(failure('damaged', [{ file: file.path, message }]));
  try {
    const size = statSync(file.path, { throwIfNoEntry: false })?.size;
    if (size === undefined) return damaged('The file is missing.');
    if (size !== file.bytes) {
      const how = size < file.bytes ? 'has been cut short' : 'has grown';
      return damaged(`The file ${how}: it has ${size} bytes, and was written with ${file.bytes}.`);
    }
    const bytes = readFileSync(file.path);
    return checksumOf([bytes]) === file.checksum
      ? E.right(bytes)
      : damaged('The file has been altered: its checksum is not the one in the manifest.');
  } catch (error) {
    return damaged(`The file cannot be read: ${messageOf(error)}`);
  }
}
