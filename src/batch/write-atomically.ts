import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { messageOf } from '../scenario/failure.js';
import { Stop } from './stop.js';

export const UNFINISHED_SUFFIX = '.tmp';

/** The file appears whole or not at all. */
export function writeAtomically(
  file: string,
  pieces: readonly (Uint8Array | string)[],
  temporary = file + UNFINISHED_SUFFIX,
): void {
  try {
    const descriptor = openSync(temporary, 'w');
    try {
      // Unlike writev, this carries on after a short write, and so reports a full disk.
      for (const piece of pieces) writeFileSync(descriptor, piece);
    } catch (error) {
      rmSync(temporary, { force: true });
      throw error;
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, file);
  } catch (error) {
    throw new Stop('internal', [{ file, message: `The file could not be written: ${messageOf(error)}` }]);
  }
}
