import { closeSync, openSync, readSync } from 'node:fs';
import { dirname, isAbsolute, join, normalize } from 'node:path';
import * as E from 'fp-ts/lib/Either.js';
import { BUILT_IN_RULES } from '../rules/catalogue.js';
import { failure, messageOf, type Failure } from '../scenario/failure.js';
import { MAX_FILE_BYTES } from '../scenario/limits.js';
import type { ScenarioReading } from '../scenario/read-scenario.js';
import type { ReadFile } from '../scenario/rulesets.js';
import { stalemateWarning } from '../scenario/stalemate.js';
import { readScenario, type ReadOptions } from './plugins/read-with-plugins.js';

export type LoadOptions = Pick<ReadOptions, 'overrides' | 'catalogue' | 'plugins'>;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a directory, not a file.',
  EACCES: 'You do not have permission to read this file.',
};

/** Reads one byte past the limit at most, which is enough to refuse a larger file, or a pipe that has no size. */
function readBounded(path: string): E.Either<string, Uint8Array> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
    let length = 0;
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      count = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
    return E.right(bytes.subarray(0, length));
  } catch (error) {
    return E.left(
      CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? `It cannot be read: ${messageOf(error)}`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const readRelative: ReadFile = (path, from) => {
  // A scenario written on Windows should run anywhere.
  const portable = path.replaceAll('\\', '/');
  const file = isAbsolute(portable) ? normalize(portable) : join(dirname(from ?? '.'), portable);
  const content = readBounded(file);
  return E.isLeft(content)
    ? E.left(`${content.left} (Looked for ${file}.)`)
    : E.right({ file, content: content.right });
};

/** Reads a scenario file and the ruleset files that it names, and warns if the fight can never end. */
export function loadScenario(path: string, options: LoadOptions = {}): E.Either<Failure, ScenarioReading> {
  const content = readBounded(path);
  if (E.isLeft(content)) return E.left(failure('bad-input', [{ file: path, message: content.left }]));
  const reading = readScenario(content.right, { ...options, file: path, readFile: readRelative });
  if (E.isLeft(reading)) return reading;
  const { scenario, warnings } = reading.right;
  try {
    const stalemate = stalemateWarning(
      scenario,
      options.plugins?.catalogue ?? options.catalogue ?? BUILT_IN_RULES,
    );
    return stalemate ? E.right({ scenario, warnings: [...warnings, { ...stalemate, file: path }] }) : reading;
  } catch (error) {
    return E.left(
      failure('internal', [{ file: path, message: `A trial combat failed: ${messageOf(error)}` }]),
    );
  }
}
