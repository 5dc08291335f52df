import { loadScenario } from '../batch/load-scenario.js';
import type { Scenario } from '../engine/scenario.js';
import { scenarioPath } from './examples.js';
import type { ScenarioOptions } from './options.js';
import { orFail, warn } from './output.js';

/** Reads a command's FILE with its --rule changes, and prints any warnings. */
export function openScenario(file: string, options: ScenarioOptions): Scenario {
  const { scenario, warnings } = orFail(loadScenario(scenarioPath(file), { overrides: options.rule }));
  warnings.forEach(warn);
  return scenario;
}
