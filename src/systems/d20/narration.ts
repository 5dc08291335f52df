import { scoreIn } from '../../language/logged.js';
import { tellLanguage } from '../narration/tell-language.js';
import { TURN_SPENT } from './procedure/phases.js';
import { CASTING } from './rules/shared/casting.js';
import { FIRST_DEATH, TURNED_BACK } from './expedition/result.js';
import { REST } from './expedition/rest.js';
import { ADVANCED, DISTANCE, LINE, MOVED, NARROWED } from './rules/shared/space.js';
import { encounterName, fighterName, inWords, type Names } from '../narration/words.js';
import { RESTS } from './expedition/encounter.js';
import type { FighterState } from '../../reducers/state.js';
import type { Apart, Routine } from '../system.js';
import type { CombatEvent } from '../../events/event.js';

/** `value` is 0 for a condition that is lost. */
type Sentence = (whom: string, value: number, names: Names) => string;

const feet = (value: number): string => `${value} ${value === 1 ? 'foot' : 'feet'}`;

const fromStart = (value: number): string =>
  `${value === 0 ? 'at' : `${feet(Math.abs(value))} ${value > 0 ? 'ahead of' : 'behind'}`} the starting line`;

const CONDITIONS = new Map<string, Sentence>([
  [DISTANCE, (_, value) => `The sides begin ${feet(value)} apart.`],
  [ADVANCED, (whom, value) => `${whom} is ${fromStart(value)}.`],
  [LINE, (whom, value) => `The front of ${whom}'s side is ${fromStart(value)}.`],
  [
    MOVED,
    (whom, value) => (value ? `${whom} has moved ${feet(value)} this round.` : `${whom}'s move is over.`),
  ],
  [
    NARROWED,
    (whom, value) =>
      `${whom}'s side ${value ? `falls back to a frontage of ${value}` : 'has its full frontage again'}.`,
  ],
  [CASTING, (whom, value) => `${whom} ${value ? 'declares a spell' : 'no longer has a spell declared'}.`],
]);

const COUNTERS = new Map<string, Sentence>([
  [TURN_SPENT, (whom, value) => `${whom}'s turn ${value ? 'is used up' : 'is over'}.`],
  [
    REST,
    (whom, value) =>
      `${whom} ${value ? (RESTS[value] === 'night' ? 'rests for the night' : 'takes a short rest') : 'has rested'}.`,
  ],
  [FIRST_DEATH, (_, value, names) => `The party's first death came in ${encounterName(names, value - 1)}.`],
  [TURNED_BACK, () => 'The party turns back.'],
]);

function tellRule({ purpose, detail, actor }: CombatEvent, names: Names): string | undefined {
  if (purpose === 'casts') return `${fighterName(names, actor)} casts ${inWords(detail)}.`;
  return purpose === 'turns-aside' ? `${fighterName(names, actor)} turns the blow aside.` : undefined;
}

/** The battlefield keeps places and turns in conditions and counters, whose names mean little to a referee. */
export function tellBookkeeping(event: CombatEvent, names: Names): string | undefined {
  const { type, purpose, target, value } = event;
  const whom = fighterName(names, target);
  const told = tellLanguage(event, names);
  if (told !== undefined) return told;
  if (type === 'rule-applied') return tellRule(event, names);
  if (type === 'counter-set') return COUNTERS.get(purpose)?.(whom, value, names);
  if (type === 'condition-gained') return CONDITIONS.get(purpose)?.(whom, value, names);
  return type === 'condition-lost' ? CONDITIONS.get(purpose)?.(whom, 0, names) : undefined;
}

/** One fighter of a side carries its line, and one of all the distance, so each is a sum with a single term. */
export function apart(fighters: readonly FighterState[]): Apart {
  const carried = (name: string, by?: number): number =>
    fighters.reduce(
      (sum, { side, conditions }) => sum + (side === (by ?? side) ? (conditions[name] ?? 0) : 0),
      0,
    );
  const advances = [carried(LINE, 0), carried(LINE, 1)] as const;
  return { feet: Math.max(0, carried(DISTANCE) - advances[0] - advances[1]), advances };
}

export const ROUTINE: Routine = {
  choices: ['action', 'approach', 'change-rank', 'shoot', 'draw', 'cast'],
  memory: [ADVANCED, LINE, 'beset', 'missile-in-hand', 'shooting', 'shot-at', 'beaten-by'],
  passing: [
    DISTANCE,
    MOVED,
    NARROWED,
    CASTING,
    'surprised',
    'flanking',
    'changing-rank',
    'in-gap',
    'must-recover',
  ],
  isNews: (counter, value) =>
    counter === DISTANCE ||
    scoreIn(counter) !== undefined ||
    (value !== 0 && (counter === REST || counter === TURNED_BACK)),
};
