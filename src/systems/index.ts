import type { Scenario } from '../engine/scenario.js';
import * as builtIn from './built-in.js';
import { isCampaign } from './campaign/campaign.js';
import { campaignSystem } from './campaign/system.js';
import { defineSystem } from './define-system.js';
import type { System } from './system.js';
import type { Catalogue } from './catalogue.js';
import { ownWordsOf, type WithSystem } from './system-words.js';

export const DEFAULT_SYSTEM = builtIn.d20.id;

export const SYSTEMS: ReadonlyMap<string, System> = new Map(
  Object.values<System>(builtIn).map((system) => [system.id, system]),
);

/** The systems that a scenario may name. */
export const systemsIn = (catalogue?: Catalogue): ReadonlyMap<string, System> =>
  catalogue?.systems ?? SYSTEMS;

/** A plugin's system has only general events, so all but playing it can be done without its code. */
const NOT_LOADED = defineSystem({
  id: '',
  summary: '',
  procedure({ system }) {
    throw new Error(`The scenario uses the system ${system}, which is not loaded.`);
  },
});

export function systemOf(scenario: Scenario, catalogue?: Catalogue): System {
  const system = systemsIn(catalogue).get(scenario.system) ?? NOT_LOADED;
  const fights = (): System => system.fittedTo?.(scenario) ?? system;
  return isCampaign(scenario) ? campaignSystem(scenario, fights) : fights();
}

export const hasHitPoints = (scenario: Scenario): boolean => systemOf(scenario).describe === undefined;

/** The key by which a result says in whose words it is told. A campaign is told as one, whatever its fights are. */
export const namingSystem = (scenario: Scenario): WithSystem =>
  ownWordsOf(scenario) && !isCampaign(scenario) ? { system: scenario.system } : {};
