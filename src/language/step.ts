import { RANKS } from '../events/event.js';
import type { Range } from './situation.js';

/** A whole number, or the text of a formula. */
export type Amount = number | string;

/** Names and what goes with each, in the order written. */
export type Pairs<T> = readonly (readonly [name: string, value: T])[];

export const PEOPLE = ['self', 'target', 'giver'] as const;
export const GROUPS = ['allies', 'foes'] as const;
export type Person = (typeof PEOPLE)[number];
export type Group = (typeof GROUPS)[number];

export const isGroup = (who: string | undefined): who is Group => who === 'allies' || who === 'foes';

export const WAYS_OUT = ['dead', 'down', 'helpless', 'asleep', 'fled'] as const;

export const PLACES = ['out', ...RANKS] as const;

/** What a check calls its die. */
export const ROLLED = 'rolled';

export interface Save {
  readonly save: string;
  readonly bonus?: Amount;
  readonly dc?: Amount;
}

/** It has the key of one verb, and some of the keys that go with that verb. */
export interface Step {
  readonly who?: Person | Group;
  /** A test of each one whom the step would fall on. */
  readonly where?: Amount;
  /** How many of a group it takes. */
  readonly most?: Amount;
  /** A formula by which to sort a group, lowest first. */
  readonly order?: Amount;
  /** Words for the replay. */
  readonly say?: string;
  /** What the log calls its dice or its decision, if not the rule's id. A game's `choose` writes it `tactic`. */
  readonly purpose?: string;

  readonly hurt?: Amount;
  readonly type?: string;
  readonly heal?: Amount;
  readonly drain?: Amount;
  readonly add?: Pairs<Amount>;
  readonly set?: Pairs<Amount>;
  readonly give?: string;
  readonly for?: Amount;
  readonly until?: Save;
  readonly end?: string;
  readonly save?: string;
  readonly bonus?: Amount;
  readonly fail?: readonly Step[];
  readonly pass?: readonly Step[];
  readonly out?: (typeof WAYS_OUT)[number];
  readonly attack?: 'target' | 'foe' | 'all';
  readonly damage?: Amount;
  readonly toHit?: Amount;
  readonly provoke?: 'plain' | 'advantage';
  readonly move?: (typeof PLACES)[number];
  /** An ability, which self must roll at or under. The steps inside read the kept die as `rolled`. */
  readonly check?: string;
  /** Above 0 the lower of two dice is kept, and below 0 the higher. */
  readonly advantage?: Amount;
  /** The highest die that always passes, and the lowest that always fails. */
  readonly passOn?: number;
  readonly failOn?: number;
  readonly if?: Amount;
  readonly do?: readonly Step[];
  readonly else?: readonly Step[];
  readonly roll?: Amount;
  readonly table?: readonly (readonly [Range, readonly Step[]])[];
  readonly let?: Pairs<Amount>;
  readonly repeat?: Amount;
  readonly choose?: Pairs<readonly Step[]>;

  // Only a game has these.
  readonly raise?: string;
  /** A table, and the names that its columns give. */
  readonly read?: string;
  readonly at?: Amount;
  readonly columns?: readonly string[];
  /** A type of event. Its purpose is the first whose test holds. */
  readonly log?: string;
  readonly purposes?: Pairs<Amount>;
  readonly value?: Amount;
  readonly basis?: Amount;
  /** The name under which the test of an `if` is logged. */
  readonly as?: string;
  readonly dc?: Amount;
  /** The keys that an attack has in place of the fighter's. */
  readonly with?: Pairs<Amount>;
  /** Who is the cause of the step, if not self. */
  readonly by?: Person;
  /** Tests by label. With no tactic, a choice takes the first label whose test holds. */
  readonly usually?: Pairs<Amount>;
}

/** Each verb, and the keys that go with it. `save`, `do` and `say` are verbs only when they stand alone. */
export const VERBS = {
  hurt: ['type', 'save', 'bonus', 'dc', 'by'],
  heal: [],
  drain: ['save', 'bonus'],
  add: [],
  set: [],
  give: ['for', 'until', 'save', 'bonus', 'dc', 'by'],
  end: [],
  out: ['save', 'bonus', 'dc', 'by'],
  attack: ['damage', 'toHit', 'with', 'type'],
  raise: [],
  read: ['at', 'do'],
  log: ['value', 'basis', 'by'],
  provoke: [],
  move: [],
  check: ['bonus', 'advantage', 'passOn', 'failOn', 'fail', 'pass'],
  if: ['do', 'else', 'as'],
  roll: ['table'],
  let: [],
  repeat: ['do'],
  choose: ['usually'],
  save: ['bonus', 'dc', 'fail', 'pass'],
  do: [],
  say: [],
} as const satisfies Partial<Record<keyof Step, readonly (keyof Step)[]>>;

export type Verb = keyof typeof VERBS;
export const VERB_NAMES = Object.keys(VERBS) as readonly Verb[];

/** The verb, and the keys that go with others, that only a game has. */
export const GAME_STEP_KEYS: readonly string[] = [
  'raise',
  'read',
  'at',
  'log',
  'purpose',
  'value',
  'basis',
  'as',
  'dc',
  'with',
  'by',
  'tactic',
  'usually',
];

export const verbOf = (step: Step): Verb => VERB_NAMES.find((verb) => verb in step) ?? 'say';

/** The lists of steps directly inside a step. */
export function branchesOf(step: Step): (readonly Step[])[] {
  const rows = [...(step.table ?? []), ...(step.choose ?? [])].map(([, steps]) => steps);
  return [step.fail, step.pass, step.do, step.else, ...rows].filter((steps) => steps !== undefined);
}

/** The names that a step gives to values. */
export const namesLetBy = (step: Step): string[] =>
  (step.check ?? step.read) ? [ROLLED, ...(step.columns ?? [])] : (step.let ?? []).map(([name]) => name);

/** These steps, and all that are inside them. */
export function allSteps(steps: readonly Step[] = []): Step[] {
  const found: Step[] = [];
  const visit = (step: Step): void => {
    found.push(step);
    for (const branch of branchesOf(step)) branch.forEach(visit);
  };
  steps.forEach(visit);
  return found;
}

// prettier-ignore
const AMOUNT_KEYS = [
  'where', 'most', 'order', 'hurt', 'heal', 'drain', 'for', 'bonus', 'damage', 'toHit', 'advantage', 'if', 'roll', 'repeat', 'dc', 'at', 'value', 'basis',
] as const;
const NAMED_AMOUNT_KEYS = ['add', 'set', 'let', 'usually', 'with', 'purposes'] as const;

/** A step's own numbers and formulas, each with the key that holds it. */
export function amountsOf(step: Step): (readonly [keyof Step, Amount])[] {
  const found: (readonly [keyof Step, Amount])[] = [];
  const add = (key: keyof Step, amount: Amount | undefined): void => {
    if (amount !== undefined) found.push([key, amount]);
  };
  for (const key of AMOUNT_KEYS) add(key, step[key]);
  add('until', step.until?.bonus);
  add('until', step.until?.dc);
  for (const key of NAMED_AMOUNT_KEYS) for (const [, each] of step[key] ?? []) add(key, each);
  return found;
}

/** Whom a step falls on when it does not say: those that harm on one, and those that help on the other. */
export interface Aim {
  readonly harmed: Person;
  readonly helped: Person;
}

const HELPS: readonly Verb[] = ['heal', 'add', 'set', 'end', 'move', 'log'];

/** In a group, each in turn is the target. */
export function subjectOf(step: Step, aim: Aim): Person {
  if (step.who) return isGroup(step.who) ? 'target' : step.who;
  return HELPS.includes(verbOf(step)) ? aim.helped : aim.harmed;
}

/** A step's `who` holds for the steps inside it too, except that what helps does not go to foes. */
export function aimInside(step: Step, aim: Aim): Aim {
  if (!step.who) return aim;
  const subject = subjectOf(step, aim);
  return { harmed: subject, helped: step.who === 'foes' ? 'self' : subject };
}
