import { existsSync } from 'node:fs';
import { lstat, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Either, isRight } from 'fp-ts/lib/Either.js';
import { withLock } from '../store/run/lock.js';
import { listedFiles, MANIFEST_FILE, type Manifest } from '../store/run/manifest.js';
import { parseManifest } from '../store/run/parse-manifest.js';
import { Stop, type Failure } from '../base/failure.js';
import { sumOf } from '../base/lists.js';
import { Refusal } from './refusal.js';

interface Shelved {
  readonly manifest: Either<Failure, Manifest>;
  /** When the manifest was written. */
  readonly time: string;
}

/** One visible name, which cannot lead out of the folder. */
const isPlainName = (id: string): boolean => /^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(id);

/** Other programs write manifests too, and a recipe is part of one. Their folders must never be offered for deletion. */
const isOfARun = (manifest: string): boolean =>
  ['"scenarioHash"', '"complete"'].every((key) => manifest.includes(key));

/** The runs that lie in a folder, whoever made them. Links are not followed. */
export class RunFolder {
  private readonly known = new Map<string, { readonly stamp: string; readonly run: Shelved | undefined }>();

  constructor(private readonly folder: string) {}

  directoryOf(id: string): string {
    return join(this.folder, id);
  }

  names(): Promise<string[]> {
    return readdir(this.folder).catch(() => []);
  }

  /** A finished run's manifest has the sizes of its files. Those of any other may come and go as they are counted. */
  async bytesOf(id: string): Promise<number> {
    const manifest = (await this.find(id))?.manifest;
    if (manifest && isRight(manifest)) return sumOf(listedFiles(manifest.right).map(({ bytes }) => bytes));
    const directory = this.directoryOf(id);
    const names = await readdir(directory, { recursive: true }).catch(() => []);
    const all = await Promise.all(names.map((name) => lstat(join(directory, name)).catch(() => undefined)));
    return sumOf(all.map((stats) => (stats?.isFile() ? stats.size : 0)));
  }

  /** Refuses while another process is writing there. */
  async remove(id: string): Promise<void> {
    const directory = this.directoryOf(id);
    if (!existsSync(directory)) return;
    try {
      await withLock(directory, () => rm(directory, { recursive: true, force: true, maxRetries: 3 }));
    } catch (error) {
      throw error instanceof Stop ? new Refusal(409, error.message) : error;
    }
  }

  async find(id: string): Promise<Shelved | undefined> {
    if (!isPlainName(id)) return undefined;
    const file = join(this.directoryOf(id), MANIFEST_FILE);
    const [directory, stats] = await Promise.all(
      [this.directoryOf(id), file].map((path) => lstat(path).catch(() => undefined)),
    );
    if (!directory?.isDirectory() || !stats?.isFile()) return void this.known.delete(id);
    const stamp = `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
    const known = this.known.get(id);
    if (known?.stamp === stamp) return known.run;
    const text = await readFile(file, 'utf8').catch(() => '');
    const run = isOfARun(text)
      ? { manifest: parseManifest(text, MANIFEST_FILE), time: stats.mtime.toISOString() }
      : undefined;
    this.known.set(id, { stamp, run });
    return run;
  }
}
