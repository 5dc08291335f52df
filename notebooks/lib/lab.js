// For data modules, which run in Node.
import { join } from 'node:path';
import { readScenario } from '../../dist/index.js';

export function orThrow(result) {
  if (result._tag === 'Left') throw new Error(result.left.message);
  return result.right;
}

/** Fails the build when the figures stop supporting something that a notebook says. */
export function insist(holds, statement) {
  if (!holds) throw new Error(`The figures no longer support this, so rewrite the notebook: ${statement}.`);
}

/** The path of a scenario that comes with Tiltyard. */
export const example = (name) => join(import.meta.dirname, '..', '..', 'scenarios', `${name}.yaml`);

/** A scenario from an object with the keys of a scenario file. */
export const scenarioOf = (written) => orThrow(readScenario(written)).scenario;

/** The sides of a duel between two fighters, each side named after its fighter. */
export const duel = (...fighters) => fighters.map((fighter) => ({ name: fighter.name, fighters: [fighter] }));
