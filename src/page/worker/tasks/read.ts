import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import type { Problem } from '../../../base/failure.js';
import type { Scenario } from '../../../engine/scenario.js';
import { readAndTry } from '../../../load/load-scenario.js';
import { ScenarioFile } from '../../../load/scenario-file.js';
import { inPageWords } from '../../screens/game/named-files.js';

export interface Reading {
  readonly text: string;
  /** Absent if there are errors, or if it has only a roster. */
  readonly scenario?: Scenario;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export function read(text: string): Reading {
  const reading = readAndTry(text);
  if (!isLeft(reading)) return { text, ...reading.right, errors: [] };
  const file = ScenarioFile.of(text);
  return {
    text,
    errors: isRight(file) && file.right.isOnlyRoster ? [] : reading.left.problems.map(inPageWords),
    warnings: [],
  };
}
