import { withStats, rowsOf, valuesOf, type SystemProblem, type SystemScenario } from '../declared.js';
import { FAULTS, OPTIONS, STATS, TABLES, TACTICS } from './keys.js';
import { MEASURES } from './measures.js';
import { describe, narrate } from './narration.js';
import { shipsProcedure } from './procedure.js';
import { defineSystem } from '../define-system.js';
import { SHIPS_EVENTS, shipsSlice } from './events.js';
import { OWN_WORDS } from '../system-words.js';

function check(scenario: SystemScenario): SystemProblem[] {
  const problems: SystemProblem[] = scenario.fighters
    .filter(({ position }) => position === 1)
    .map(({ id }) => ({
      fighter: id,
      message: 'The system ships sets one ship against one, and this side has more.',
    }));
  for (const { min, values } of rowsOf(TABLES, 'damage', scenario)) {
    const row = `The row of the table damage ${min === undefined ? 'that comes first' : `for ${min}`}`;
    const isFault = FAULTS.some((fault) => fault === values.result);
    if (isFault && values.penalty === 0)
      problems.push({ message: `${row} gives ${values.result}, which needs a penalty of 1 or more.` });
    if (!isFault && values.penalty > 0)
      problems.push({ message: `${row} has a penalty, which only a fault uses.`, warning: true });
    if (values.result !== 'outmanoeuvred' && values.bonus > 0)
      problems.push({ message: `${row} has a bonus, which only outmanoeuvred uses.`, warning: true });
  }
  return problems;
}

declare module '../../events/event.js' {
  interface EventTypes {
    readonly ships: keyof typeof SHIPS_EVENTS;
  }
}

export const ships = defineSystem({
  id: 'ships',
  summary: 'Two ships engage or evade, until one is boarded, crashes or gets away.',
  member: OWN_WORDS.ships.member,
  rulings: [
    'A ship engages or evades on a total of 11 or more. A natural 1 or 20 is nothing special.',
    'Each side has one ship.',
    'The bonus for outmanoeuvring goes to the next roll to engage or evade, not to a repair.',
    'A ship that is boarded or crashed cannot slip away in the same exchange.',
    'A ship counts as damaged while it has any fault.',
    'Every fault counts against a repair, which may be tried in the round that the fault was taken.',
    'The worst fault is the one with the greatest penalty. Among equals it is a leak, then the shields.',
    'A boarded or crashed ship loses its whole value, and faults cost nothing.',
    'After an escape both ships have the status fled, as neither holds the field.',
  ],
  maxSides: 2,
  stats: STATS,
  tactics: TACTICS,
  options: OPTIONS,
  tables: TABLES,
  events: SHIPS_EVENTS,
  reducers: shipsSlice,
  routine: { choices: ['stance'] },
  check,
  procedure: shipsProcedure,
  measures: MEASURES,
  narrate,
  describe,
  upgrades(sheet) {
    const { skill, repair } = valuesOf(STATS, sheet.stats);
    return [
      { name: '1 more skill', sheet: withStats(sheet, { skill: skill + 1 }) },
      {
        name: repair === undefined ? 'a repair score of 0' : '1 more repair',
        sheet: withStats(sheet, { repair: (repair ?? -1) + 1 }),
      },
    ];
  },
});
