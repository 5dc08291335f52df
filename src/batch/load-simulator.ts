import type { Scenario } from '../engine/scenario.js';
import { createSimulator, type Simulator } from '../engine/simulator.js';
import { BUILT_IN_RULES } from '../rules/catalogue.js';
import { messageOf } from '../scenario/failure.js';
import { Stop } from './stop.js';

/** The one place where a batch, on any thread, finds the rules that a scenario names. */
export function loadSimulator(scenario: Scenario, seed: number): Simulator {
  try {
    return createSimulator(scenario, BUILT_IN_RULES, seed);
  } catch (error) {
    throw new Stop('bad-input', messageOf(error));
  }
}
