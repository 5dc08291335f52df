import * as E from 'fp-ts/lib/Either.js';
import { readScenario, type ReadOptions } from '../../src/scenario/read-scenario.js';

type Input = Parameters<typeof readScenario>[0];

export function accepted(input: Input, options?: ReadOptions) {
  const result = readScenario(input, options);
  if (E.isLeft(result)) throw new Error(result.left.message);
  return result.right;
}

export function refused(input: Input, options?: ReadOptions) {
  const result = readScenario(input, options);
  if (E.isRight(result)) throw new Error('The scenario was accepted.');
  return result.left;
}

/** A duel whose first fighter has these keys, on line 3. `rest` starts on line 5. */
export const duel = (keys = '', rest = '') =>
  `sides:\n  - fighters:\n      - { ${keys} }\n  - fighters: [{}]\n${rest}`;

export const fighter = (keys: string, options?: ReadOptions) =>
  accepted(duel(keys), options).scenario.fighters[0]!;

export const warningsOf = (input: Input, options?: ReadOptions) =>
  accepted(input, options).warnings.map(({ message }) => message);
