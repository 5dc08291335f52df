import { isDeepStrictEqual } from 'node:util';
import { join } from 'node:path';
import { CURRENT_INTERVALS, PLAIN_INTERVALS } from '../../summary/interval-methods.js';
import { MANIFEST_FILE } from '../run/manifest.js';
import { summarise } from '../../summary/summarise.js';
import type { Tally } from '../../summary/tally.js';
import { corruptFile } from '../../base/failure.js';
import type { StoredRun } from '../run/stored-run.js';

/** Quantiles are not reproducible to the last digit, so an end may be off by this share of its interval's width. */
const SLACK = 1e-4;

const isPair = (value: unknown): value is readonly [number, number] =>
  Array.isArray(value) && value.length === 2 && value.every((end) => typeof end === 'number');

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null;

function agrees(key: string, made: unknown, stored: unknown): boolean {
  // Earlier releases did not store these.
  if (['anyLoss', 'histogram', 'system'].includes(key) && stored === undefined) return true;
  if (/interval$/i.test(key) && isPair(made) && isPair(stored)) {
    const slack = SLACK * (made[1] - made[0]);
    return Math.abs(made[0] - stored[0]) <= slack && Math.abs(made[1] - stored[1]) <= slack;
  }
  if (!isObject(made) || !isObject(stored)) return isDeepStrictEqual(made, stored);
  return Object.keys({ ...made, ...stored }).every((inner) => agrees(inner, made[inner], stored[inner]));
}

/** Throws unless the combats bear out the stored summary, by whichever method its intervals were made. */
export function checkSummary({ directory, manifest }: StoredRun, tally: Tally): void {
  const { scenario, seed, summary } = manifest;
  const stored = new Map(Object.entries(summary));
  const [current, plain] = [CURRENT_INTERVALS, PLAIN_INTERVALS].map((methods) =>
    Object.entries(summarise(scenario, seed, tally, methods)).flatMap(([key, made]) =>
      agrees(key, made, stored.get(key)) ? [] : [key],
    ),
  ) as [string[], string[]];
  const wrong = plain.length < current.length ? plain : current;
  if (wrong.length === 0) return;
  const message = `The summary does not match the combats, in: ${wrong.join(', ')}.`;
  throw corruptFile(join(directory, MANIFEST_FILE), message);
}
