// A rule in the language is plain JSON, and stored runs keep it.

import { onceEach, remembering } from '../base/remembering.js';
import { fold } from '../base/spelling.js';
import { formula, namesIn } from '../dice/formula.js';
import { UNRAISED } from './game.js';
import { MOMENTS, type Moment } from './moments.js';
import type { Range, Situation } from './situation.js';
import { allSteps, amountsOf, type Aim, type Amount, type Pairs, type Step } from './step.js';

/** Standing changes. */
export interface Effects {
  readonly initiative?: Amount;
  readonly toHit?: Amount;
  /** Above 0 makes the defender harder to hit. */
  readonly acBonus?: Amount;
  readonly edge?: 'advantage' | 'disadvantage';
  /** In place of the usual dice. */
  readonly damageDice?: string;
  readonly dieStep?: Amount;
  /** Each damage die is rolled again on its highest face. */
  readonly explode?: true;
  readonly damage?: Amount;
  readonly extraDamage?: string;
  readonly multiplier?: Amount;
  readonly reduction?: Amount;
  /** The blow does nothing, and nor does damage that its weapon passes on. */
  readonly harmless?: true;
  readonly saves?: Amount;
  readonly morale?: Amount;
  /** Attacks added to each turn, or below 0 taken from it. */
  readonly attacks?: Amount;
}

/** The effects that change self, and no blow. */
export const OWN_EFFECTS = ['initiative', 'saves', 'morale', 'attacks'] as const;
/** The effects on a blow that are settled before its die is rolled. */
export const EARLY_EFFECTS = ['toHit', 'acBonus', 'edge'] as const;

export const PERIODS = ['encounter', 'round', 'day', 'expedition'] as const;
export const TARGETS = ['foe', 'ally', 'self', 'foes', 'allies'] as const;
export const USES = ['sensibly', 'always', 'never'] as const;

export interface Targets {
  readonly kind: (typeof TARGETS)[number];
  readonly most?: Amount;
  /** In feet. */
  readonly range?: Amount;
  readonly where?: readonly Situation[];
}

export interface Part {
  /** Without it the part always applies. */
  readonly when?: readonly Situation[];
  readonly unless?: readonly Situation[];
  /** Written `then` in a file. An object with that key is too easily taken for a promise. */
  readonly effects?: Effects;
  readonly as?: 'attacker' | 'defender';
  readonly skipsTurn?: boolean;
  /** For a condition: self closes with whoever gave it, and attacks them if they are in reach. */
  readonly chargesGiver?: boolean;
  readonly on?: Moment;
  readonly do?: readonly Step[];
  /** It fires on `most` or less of a die with `sides`. */
  readonly chance?: { readonly most: Amount; readonly sides: number };
  readonly uses?: Amount;
  readonly per?: (typeof PERIODS)[number];
  readonly recharge?: Range;
  readonly type?: string;
  readonly targets?: Targets;
  /** Makes an action a spell. */
  readonly level?: number;

  // Only a game's rules have these.
  /** What `then` gives to the game's modifiers. */
  readonly modifiers?: Pairs<Amount>;
  /** In place of `on`, a moment that d20 lacks. */
  readonly onOwn?: string;
  /** What firing takes from self's scores. It cannot fire without them. */
  readonly cost?: Pairs<Amount>;
  /** Steps that an action takes once, ahead of those for each target. */
  readonly before?: readonly Step[];
}

/** A rule of one part holds that part's keys itself. */
export interface WrittenRule extends Part {
  readonly id: string;
  /** Without it, a house rule, which is for everyone. */
  readonly kind?: 'ability' | 'condition';
  /** What users call it, if a rule of another kind had that name first. */
  readonly name?: string;
  readonly summary?: string;
  readonly rulings?: readonly string[];
  /** The default of each option. `use` is one, in a rule with an action. */
  readonly options?: Readonly<Record<string, Amount>>;
  /** For a condition that outlasts its encounter. */
  readonly lasts?: 'expedition';
  /** For a built-in ability: the trait that gives it. The trait's number is its option `amount`. */
  readonly trait?: string;
  /** It came from the library with a built-in monster or with another rule, so its silence is no fault of the user's. */
  readonly unasked?: true;
  readonly parts?: readonly Part[];
}

export const nameOfRule = (rule: WrittenRule): string => rule.name ?? rule.id;
export const partsOfRule = (rule: WrittenRule): readonly Part[] => rule.parts ?? [rule];
export const momentOf = ({ on, onOwn }: Part): string | undefined => on ?? onOwn;
export const stepsOfPart = ({ before = [], do: steps = [] }: Part): Step[] => allSteps([...before, ...steps]);
export const stepsOfRule = (rule: WrittenRule): Step[] => partsOfRule(rule).flatMap(stepsOfPart);

/** The words by which `immune` and the like can name a condition. */
export const typesOfCondition = (rule: WrittenRule): string[] => [
  nameOfRule(rule),
  ...partsOfRule(rule).flatMap(({ type }) => type ?? []),
];

export const situationsOf = ({ when = [], unless = [], targets }: Part): Situation[] => [
  ...when,
  ...unless,
  ...(targets?.where ?? []),
];

const namesInText = remembering((text) => namesIn(formula(text)));

export const namesInAmount = (amount: Amount | undefined): readonly string[] =>
  typeof amount === 'string' ? namesInText(amount) : [];

/** Every name that the rule's formulas read, such as `target.hp`. */
export const namesReadBy = onceEach((rule: WrittenRule): readonly string[] => {
  const { use: _use, ...options } = rule.options ?? {};
  const amounts = partsOfRule(rule).flatMap((part) => {
    const { edge: _edge, harmless: _harmless, explode: _explode, ...effects } = part.effects ?? {};
    return [
      ...Object.values<Amount>(effects),
      ...situationsOf(part).map((situation) => situation.formula),
      ...[...stepsOfPart(part).flatMap(amountsOf), ...(part.modifiers ?? []), ...(part.cost ?? [])].map(
        ([, amount]) => amount,
      ),
      ...[part.uses, part.chance?.most, part.targets?.most, part.targets?.range],
    ];
  });
  return [...new Set([...amounts, ...Object.values(options)].flatMap(namesInAmount))];
});

export const namesChangedIn = ({ add = [], set = [] }: Step): string[] =>
  [...add, ...set].map(([name]) => fold(name));

/** The names that the rule's steps add to or set, folded. */
export const namesChangedBy = (rule: WrittenRule): string[] => stepsOfRule(rule).flatMap(namesChangedIn);

export const usesScore = (rule: WrittenRule, score: string): boolean =>
  [...namesChangedBy(rule), ...namesReadBy(rule).map((name) => fold(splitName(name).word))].includes(
    fold(score),
  );

export const hasTarget = ({ on, onOwn }: Part): boolean =>
  on ? on === 'action' || 'role' in MOMENTS[on] : onOwn !== undefined && !UNRAISED.includes(onOwn);

export function aimOf(part: Part): Aim {
  const isFriendly = part.targets?.kind === 'ally' || part.targets?.kind === 'allies';
  return { harmed: hasTarget(part) ? 'target' : 'self', helped: isFriendly ? 'target' : 'self' };
}

/** `target.hp` as its two halves. A bare name has no owner. */
export function splitName(name: string): { readonly owner: string | undefined; readonly word: string } {
  const dot = name.indexOf('.');
  return { owner: dot < 0 ? undefined : name.slice(0, dot).toLowerCase(), word: name.slice(dot + 1) };
}
