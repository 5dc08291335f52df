import { boundsOf } from '../../dice/bounds.js';
import { dice } from '../../dice/parse-dice.js';
import {
  withStats,
  rowsOf,
  valuesOf,
  type SystemProblem,
  type SystemScenario,
  type SystemSheet,
} from '../declared.js';
import { entryOf, fighterOf, numbersOf } from './fighter.js';
import { MEASURES } from './measures.js';
import { describe, narrate } from './narration.js';
import { FIELD, OPTIONS, STATS, TACTICS, TRAITS } from './options.js';
import { degreesProcedure } from './procedure.js';
import { TABLES } from './tables.js';
import { defineSystem } from '../define-system.js';
import { DEGREES_EVENTS, degreesSlice } from './events.js';

function problemsOf(sheet: SystemSheet, scenario: SystemScenario): SystemProblem[] {
  const { classes, armour } = numbersOf(scenario);
  const { distance, frontage } = valuesOf(FIELD, scenario.ground);
  const stats = valuesOf(STATS, sheet.stats);
  const problems: SystemProblem[] = [];
  const report = (message: string, warning = false): number =>
    problems.push({ message, fighter: sheet.id, warning });
  for (const [key, rows] of [
    ['class', classes],
    ['armour', armour],
  ] as const) {
    if (!entryOf<unknown>(rows, stats[key]))
      report(`There is no ${key} called "${stats[key]}". Give one of ${Object.keys(rows).join(', ')}.`);
  }
  const ranked = distance !== undefined || frontage !== undefined;
  for (const key of ['rank', 'reach', 'missile'] as const) {
    if (!ranked && stats[key])
      report(`${key} does nothing unless the field has a distance or a frontage.`, true);
  }
  if (sheet.tactics.shieldWall && !stats.shield)
    report('shieldWall does nothing without shield: true.', true);
  if (
    sheet.traits.tough &&
    !rowsOf(TABLES, 'defeat', scenario).some(({ values }) => values.wound === 'flesh')
  )
    report('tough needs a flesh wound in the table defeat.');
  return problems;
}

function check(scenario: SystemScenario): SystemProblem[] {
  const { distance } = valuesOf(FIELD, scenario.ground);
  const all: SystemProblem[] = scenario.fighters.flatMap((sheet) => problemsOf(sheet, scenario));
  const { leastCondition, collapseAt } = numbersOf(scenario);
  if (distance !== undefined && boundsOf(dice(distance))[0] < 0)
    all.push({ message: 'field.distance must never come to less than 0 feet.' });
  if (collapseAt < leastCondition)
    all.push({
      message: 'collapseAt is below leastCondition, so no one will bleed to collapse.',
      warning: true,
    });
  // A line with a count would otherwise repeat its problem for each fighter.
  return [...new Map(all.toReversed().map((problem) => [problem.message, problem])).values()].reverse();
}

function upgrades(sheet: SystemSheet, scenario: SystemScenario): { name: string; sheet: SystemSheet }[] {
  const numbers = numbersOf(scenario);
  const { skill, base } = fighterOf(withStats(sheet, { level: 1 }), numbers);
  return [
    { name: '1 more skill', sheet: withStats(sheet, { skill: skill + 1 }) },
    { name: '1 more condition', sheet: withStats(sheet, { condition: base + 1 }) },
  ];
}

declare module '../../events/event.js' {
  interface EventTypes {
    readonly degrees: keyof typeof DEGREES_EVENTS;
  }
}

const declared = defineSystem({
  id: 'degrees',
  summary: 'Opposed d12 rolls with morale, condition and wounds, and no hit points.',
  rulings: [
    'Levels add to `skill` and `condition` even where those replace the class.',
    'No one bleeds in a round whose exchanges have decided the combat. If the last of both sides go together, it is a draw.',
    'Condition falls no lower than `leastCondition`, which keeps the number of states finite.',
    'Where several share a foe, the side whose boldest willing fighter has the higher morale attacks. A lone attacker faces them all.',
    'One who wins several times in an exchange reads only the best margin, before any defeat. Each tie and defeat counts, and there is one roll to flee.',
    'Caps on defeat come first, then armour, then `tough`, which also turns a killing blow into a flesh wound.',
    'An ignored flesh wound only pushes back. The bloodless neither bleed nor collapse.',
    'Ranks, reach, flanks, gaps and missiles need a field with a distance or a frontage.',
    'Of those who attack one foe, the third to sixth are on a flank, and the seventh and eighth are behind.',
    'One who strikes from the second rank always attacks, and counts as an extra attacker. All who share a foe as attackers have the cap on defeat.',
    'One who is pushed back changes places with someone in the second rank. A victor who steps into a gap attacks from a flank in the next round.',
    'A side advances at the pace of the slowest of its front rank who want to. Melee begins in the round that the gap closes.',
    'Shots have no range or ammunition, and gain nothing by numbers. A winning shooter reads the victory table, and a tie costs shooter and target as usual.',
    'A stray shot is a defeat for a friend in the front rank, by the amount that the shot lost by. It is not also a tie.',
    'A charge is made in the round that the sides meet, and counts even if the foe has the higher morale. Two charges add to the degree once.',
    'A shield wall takes two in the front rank, who cannot charge. Its penalty is to its own attacks.',
    'Pursuit comes at the end of the round, after one foe. It costs and gains the pursuer nothing, who is back for the next round.',
    "Withdrawal comes at the start of the round. The roll that it gives does not use up the foe's attack.",
    'Afterwards morale moves halfway, rounded up, to its starting value less what the defeat table took for wounds. Lost base condition stays lost.',
    'A `doctor` who is standing at the end saves all the mortally wounded of their side, each of whom rolls for an injury.',
  ],
  maxSides: 2,
  stats: STATS,
  tactics: TACTICS,
  traits: TRAITS,
  field: FIELD,
  options: OPTIONS,
  tables: TABLES,
  events: DEGREES_EVENTS,
  reducers: degreesSlice,
  routine: { choices: ['approach', 'attack', 'shield-wall', 'shoot-into-melee'] },
  check,
  procedure: degreesProcedure,
  measures: MEASURES,
  narrate,
  describe,
  upgrades,
});

export const degrees: typeof declared = {
  ...declared,
  apart: (fighters) => ({ feet: fighters.reduce((sum, { counters }) => sum + (counters.distance ?? 0), 0) }),
};
