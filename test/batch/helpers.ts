import * as E from 'fp-ts/lib/Either.js';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readScenario } from '../../src/scenario/read-scenario.js';

export function right(either) {
  if (E.isLeft(either)) throw new Error(either.left.message);
  return either.right;
}

export function left(either) {
  if (E.isRight(either)) throw new Error('It succeeded.');
  return either.left;
}

export const scenarioOf = (written) => right(readScenario(written)).scenario;

export const duel = scenarioOf(
  readFileSync(new URL('../../scenarios/shield-duel.yaml', import.meta.url), 'utf8'),
);

/** An empty directory that lasts for one test. */
export function scratch() {
  const directory = mkdtempSync(join(tmpdir(), 'tiltyard-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export const filesIn = (directory) =>
  readdirSync(directory, { recursive: true })
    .filter((path) => statSync(join(directory, path)).isFile())
    .sort();

/** Every file in a directory, hidden ones too, with a hash of its bytes. */
export const contentsOf = (directory) =>
  Object.fromEntries(
    filesIn(directory).map((path) => [
      path,
      createHash('md5')
        .update(readFileSync(join(directory, path)))
        .digest('hex'),
    ]),
  );

export const manifestIn = (directory) => JSON.parse(readFileSync(join(directory, 'manifest.json'), 'utf8'));
