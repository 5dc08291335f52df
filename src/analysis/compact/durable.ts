import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { Stop } from '../../batch/stop.js';
import { UNFINISHED_SUFFIX } from '../../batch/write-atomically.js';
import { messageOf } from '../../scenario/failure.js';

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Sees that the names in a folder would outlast a power cut. Windows has no way to ask for that. */
export function syncFolder(folder: string): void {
  if (process.platform !== 'win32') sync(folder, 'r');
}

/** The file appears whole or not at all, and its bytes are on the disk before it does. */
export async function writeDurably(
  file: string,
  write: (temporary: string) => Promise<unknown>,
): Promise<void> {
  const temporary = file + UNFINISHED_SUFFIX;
  try {
    await write(temporary);
    sync(temporary, 'r+');
    renameSync(temporary, file);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new Stop('internal', [{ file, message: `The file could not be written: ${messageOf(error)}` }]);
  }
}
