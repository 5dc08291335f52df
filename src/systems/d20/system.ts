import type { System } from '../system.js';
import { activeRulesOf } from './active-rules.js';
import { d20Careers } from './careers.js';
import { d20Cells } from './cells.js';
import { kitOf } from './kit-of.js';
import { apart, ROUTINE, tellBookkeeping } from './narration.js';
import { d20Procedure } from './procedure/procedure.js';
import type { FighterSheet } from './procedure/sheet.js';
import type { D20Scenario } from './scenario.js';
import { protections, upgrades } from './upgrades.js';

/** Its keys come from the rules in force and the user's own tables, so it has a reader of its own, in scenario/d20. */
export const d20: System<FighterSheet, D20Scenario> = {
  id: 'd20',
  symmetric: true,
  logsAttacks: true,
  events: {},
  reducers: {},
  routine: ROUTINE,
  measures: [],
  narrate: (event, _, scenario) => tellBookkeeping(event, scenario),
  apart,
  encounterOf: ({ encounter }) => encounter,
  cells: d20Cells,
  kit: kitOf,
  upgrades,
  protections,

  careers: d20Careers,
  compile: (scenario, driver, catalogue) =>
    d20Procedure(scenario, activeRulesOf(scenario, driver, catalogue), driver),

  reseat(scenario, order) {
    const { field } = scenario;
    if (typeof field?.surprise !== 'number') return scenario;
    // Surprise goes with its side. A mirror has no such side, or two.
    const surprise = order[0] === order[1] ? undefined : order.indexOf(field.surprise);
    return { ...scenario, field: { ...field, surprise } };
  },

  // Both are there from the start, and neither runs.
  faceToFace({ policy: _policy, field: _field, encounters: _encounters, ...plain }, ...pair) {
    const fighters = pair.map(
      (
        { morale: _morale, encounter: _encounter, settings: { arrives: _arrives, ...settings }, ...sheet },
        id,
      ) => ({
        ...sheet,
        settings,
        id,
        side: id,
        position: 0,
      }),
    );
    // A rule may ask which side a fighter is on.
    return { ...plain, fighters, sides: pair.flatMap(({ side }) => plain.sides[side] ?? []) };
  },
};
