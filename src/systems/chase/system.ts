import { withStats, valuesOf, type SystemProblem, type SystemScenario } from '../declared.js';
import { readChance } from './chance.js';
import { moveOf } from './course.js';
import { FIELD, MAX_MOVE, OPTIONS, STATS, TABLES, TACTICS, TRAITS } from './keys.js';
import { MEASURES } from './measures.js';
import { describe, narrate } from './narration.js';
import { chaseProcedure } from './procedure.js';
import { defineSystem } from '../define-system.js';
import { CHASE_EVENTS, chaseSlice } from './events.js';
import { OWN_WORDS } from '../system-words.js';

/** Each runner weighs every move against every foe. */
const MAX_RUNNERS = 50;

function check(scenario: SystemScenario): SystemProblem[] {
  const { clutter, segments } = valuesOf(FIELD, scenario.ground);
  const problems: SystemProblem[] = [];
  if (!readChance(clutter))
    problems.push({
      message:
        'field.clutter must be a chance from 0 to 1, such as 1/3, 0.25 or 50%, and no finer than thousandths.',
    });
  if (segments > scenario.maxRounds) {
    const message = `field.segments is ${segments} but maxRounds is ${scenario.maxRounds}, so a long chase ends unresolved.`;
    problems.push({ message, warning: true });
  }
  for (const { id, position, stats } of scenario.fighters) {
    if (position === MAX_RUNNERS)
      problems.push({ fighter: id, message: `A side in a chase has at most ${MAX_RUNNERS} runners.` });
    if (stats.move !== undefined && stats.encumbrance !== 'none')
      problems.push({
        fighter: id,
        message: 'move is given, so encumbrance changes nothing.',
        warning: true,
      });
  }
  return problems;
}

declare module '../../events/event.js' {
  interface EventTypes {
    readonly chase: keyof typeof CHASE_EVENTS;
  }
}

export const chase = defineSystem({
  id: 'chase',
  summary: 'The first side pursues the second across a grid, through flung clutter.',
  member: OWN_WORDS.chase.member,
  rulings: [
    'A segment is a round: clutter is flung, the quarry moves, the pursuers move, and shots come last.',
    'All start facing east, each side on one square. Runners never block one another, and a diagonal is one square of distance.',
    'A runner turns at most once before each square, and goes at least a square after each turn.',
    'Of equally good moves, a runner takes one that does not stop, then the one with the least turning, then the cheapest, then the one that ends farthest ahead, and then the one farthest to their left.',
    'A runner who could have paid for another square has stopped. The move is chosen before the skid, which never takes them past their allowance.',
    'Clutter is flung at the nearest foe, by all at once, as the segment begins. It is rolled for only when a foe is in range.',
    'A runner who is knocked down neither moves nor shoots in that segment, and keeps their heading. Two hurdles in a segment gain no more than one.',
    'A bow shoots in segments 5, 10, 15 and so on, and a crossbow in 1, 11, 21 and so on, at the nearest foe and at any range.',
    'A shot hits as clutter does. As runners have no hit points, a hit is only counted, unless shotsFell is on.',
    'The lead is the least distance between a pursuer and one of the quarry, so catching any one wins. A catch in the last segment counts.',
  ],
  symmetric: false,
  maxSides: 2,
  stats: STATS,
  tactics: TACTICS,
  traits: TRAITS,
  field: FIELD,
  options: OPTIONS,
  tables: TABLES,
  events: CHASE_EVENTS,
  reducers: chaseSlice,
  routine: { choices: ['fling'] },
  check,
  procedure: chaseProcedure,
  measures: MEASURES,
  narrate,
  describe,
  upgrades(sheet, scenario) {
    const move = moveOf(sheet, scenario) + 1;
    return move > MAX_MOVE ? [] : [{ name: '1 more square of movement', sheet: withStats(sheet, { move }) }];
  },
});
