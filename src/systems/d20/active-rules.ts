import type { Driver } from '../../engine/driver.js';
import { BUILT_IN_RULES, type Catalogue } from '../catalogue.js';
import { withHandlers } from './language/compile.js';
import { ruleFromData } from './language/facts.js';
import type { ActiveRule } from './procedure/rule.js';
import type { D20Scenario } from './scenario.js';

/** The rules that a scenario names, with their options and handlers. */
export function activeRulesOf(scenario: D20Scenario, driver: Driver, catalogue: Catalogue): ActiveRule[] {
  // A house rule comes first, so that a stored run keeps its meaning if the catalogue later gains the same id.
  const own = new Map(scenario.houseRules?.map((data) => [data.id, ruleFromData(data)]));
  const rules = Object.entries(scenario.rules).map(([id, options]) => {
    const rule = own.get(id) ?? catalogue.get(id);
    if (!rule) throw new Error(`The scenario uses the rule ${id}, which is not loaded.`);
    return { rule, options, isPlugged: !rule.written && rule !== BUILT_IN_RULES.get(id) };
  });
  return withHandlers(rules, scenario, driver);
}
