import { randomUUID } from 'node:crypto';
import { constants, createWriteStream, lstatSync } from 'node:fs';
import { copyFile, link, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '../../scenario/failure.js';
import { refuse } from '../output.js';
import { printableLines } from '../../scenario/printable.js';

export type Pieces = AsyncIterable<string | Uint8Array>;

/** Waits for each piece to be taken, so that a slow reader does not fill memory. */
export async function toStdout(pieces: Pieces): Promise<void> {
  const { stdout } = process;
  for await (const piece of pieces) {
    const safe = stdout.isTTY && typeof piece === 'string' ? printableLines(piece) : piece;
    // The program's own handler reports the error, unless it is only that the reader has gone.
    if (await new Promise((resolve) => stdout.write(safe, resolve))) return;
  }
}

function refuseFile(path: string, error: unknown): never {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  if (code === 'EEXIST') refuse(`${path} already exists. Choose another name for --out, or remove it.`);
  refuse(`${path} cannot be written: ${code === 'ENOENT' ? 'its folder does not exist.' : messageOf(error)}`);
}

/** Refuses a name in use before any work is done. The file appears only once it is whole. */
export function toNewFile(path: string): (pieces: Pieces) => Promise<void> {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) throw Object.assign(new Error(), { code: 'EEXIST' });
  } catch (error) {
    refuseFile(path, error);
  }
  return async (pieces) => {
    const partial = join(dirname(path), `tiltyard-${randomUUID()}.partial`);
    try {
      await pipeline(pieces, createWriteStream(partial, { flags: 'wx' }));
      // Unlike a rename, neither of these replaces a file. Some file systems have no links.
      await link(partial, path).catch(() => copyFile(partial, path, constants.COPYFILE_EXCL));
    } catch (error) {
      refuseFile(path, error);
    } finally {
      await rm(partial, { force: true });
    }
  };
}
