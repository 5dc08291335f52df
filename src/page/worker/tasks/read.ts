import { isLeft } from 'fp-ts/lib/Either.js';
import type { Problem } from '../../../base/failure.js';
import type { Scenario } from '../../../engine/scenario.js';
import { withTrial } from '../../../load/load-scenario.js';
import { isOnlyRoster } from '../../../load/scenario-file.js';
import { Findings } from '../../../scenario/place.js';
import { readingOf } from '../../../scenario/read-scenario.js';
import { readSource } from '../../../scenario/source/read-source.js';
import { withFileAdvice } from '../../work/named-files.js';

export interface Reading {
  readonly text: string;
  /** Absent if there are errors, or if it has only a roster. */
  readonly scenario?: Scenario;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export function read(text: string): Reading {
  const findings = new Findings();
  const source = readSource(text, undefined, findings);
  const mayLackSides = source !== undefined && findings.errorCount === 0 && isOnlyRoster(source);
  const reading = withTrial(readingOf(source, {}, findings));
  if (!isLeft(reading)) return { text, ...reading.right, errors: [] };
  return { text, errors: mayLackSides ? [] : reading.left.problems.map(withFileAdvice), warnings: [] };
}
