import { fold } from '../../../base/spelling.js';
import { boundsOf } from '../../../dice/bounds.js';
import type { Dice } from '../../../dice/expression.js';
import { formula } from '../../../dice/parse-formula.js';
import { rollsDice, unexploded } from '../../../dice/parts.js';
import { whileUnchanged } from '../../../engine/while-unchanged.js';
import { RANKS } from '../../../events/event.js';
import type { Amount } from '../../../language/step.js';
import { namesInAmount } from '../../../language/written-rule.js';
import { standingOnSide } from '../../../reducers/selectors.js';
import type { Arena } from '../procedure/arena.js';
import { BlowInProgress } from '../procedure/blow.js';
import { abilityModifier, type Combatant } from '../procedure/combatant.js';
import { diceFor } from '../procedure/damage.js';
import { RULE_HARM } from '../procedure/defences.js';
import { FOES_LEFT, HIT_POINTS, OwnChanges, STANDING } from '../procedure/shared-step.js';
import { ABILITIES, type Ability, SHIELD_SIZES, SIZES } from '../procedure/sheet.js';
import { ATTACKED } from '../procedure/strike.js';
import { HITS } from '../procedure/turn-moments.js';
import { isA } from '../procedure/weapon.js';
import { feetBetween, feetToFoes, isEngaged } from '../rules/shared/space.js';
import { CONDITIONS } from './built-in-conditions.js';
import type { Frame, Reading } from './frame.js';

/** A number of one fighter, as a rule sees it. */
export type Figure = (frame: Frame, subject: Combatant) => number;

export const ABILITY_CHANGES = Object.fromEntries(
  ABILITIES.map((each) => [each, new OwnChanges(each)]),
) as Record<Ability, OwnChanges>;

/** One who is falling must see the wound that brought them to it, whoever dealt it. */
export const hitPointsSeen: Figure = (frame, subject) =>
  frame.moment === 'falling' && subject.id === frame.self.id
    ? subject.live.hp
    : subject.acting.hp + HIT_POINTS.of(frame, subject);

export const abilitySeen = (frame: Frame, subject: Combatant, ability: Ability): number =>
  subject.score(ability) + ABILITY_CHANGES[ability].of(frame, subject);

/** What every fighter has, by the name that a formula gives it. */
export const FIGURES: Readonly<Record<string, Figure>> = {
  hp: hitPointsSeen,
  maxHp: (_, subject) => subject.startingHp,
  level: (_, subject) => subject.level,
  hd: (_, subject) => Math.floor(subject.sheet.hd?.dice ?? Math.max(1, subject.level)),
  hdPlus: (_, subject) => subject.sheet.hd?.plus ?? 0,
  caster: (_, subject) => Number('spells' in subject.sheet.settings),
  ac: (_, subject) => subject.armourClass,
  size: (_, subject) => SIZES.indexOf(subject.sheet.size),
  id: (_, subject) => subject.arena.driver.singleOut(subject.id) + 1,
  standing: (frame, subject) => Number(Number(subject.acting.standing) + STANDING.of(frame, subject) > 0),
  rank: (_, { acting }) => RANKS.findIndex((rank) => rank === acting.post) + 1,
  shieldSize: ({ self, reacting }, subject) => {
    const { shield } = reacting && subject.id === self.id ? subject.live : subject.acting;
    return SHIELD_SIZES.findIndex((size) => size === shield?.size) + 1;
  },
  timesAttacked: ({ self, reacting }, subject) =>
    subject.id === self.id && !reacting ? self.counterAsStepBegan(ATTACKED) : subject.counter(ATTACKED),
  engaged: (_, subject) => Number(isEngaged(subject)),
  ...Object.fromEntries(
    ABILITIES.flatMap((ability): [string, Figure][] => [
      [ability, (frame, subject) => abilitySeen(frame, subject, ability)],
      [`${ability}Mod`, (frame, subject) => abilityModifier(abilitySeen(frame, subject, ability))],
    ]),
  ),
};

// One count serves all who act in a shared step.
const countsOfStep = whileUnchanged(({ sides }: Arena) =>
  sides.map((side) => side.filter(({ acting }) => acting.standing).length),
);

function standingAsStepBegan({ table: { state }, self: { arena } }: Frame): readonly number[] {
  return state.beforeStep
    ? countsOfStep(arena, arena.driver.stepVersion)
    : arena.sides.map((_, side) => standingOnSide(state, side));
}

/** The name that rolls the dice of the blow's weapon, or else of self's. */
export const WEAPON_DICE = 'weaponDice';

export function weaponDice({ self, attacker = self, defender = self, weapon }: Frame): Dice {
  const held = weapon && !isA(weapon, RULE_HARM) ? weapon : attacker.weapon;
  return diceFor(new BlowInProgress(self.arena, attacker, defender, held));
}

/** The names that belong to no fighter, but for `round`. */
export const CIRCUMSTANCES: Readonly<Record<string, Reading>> = {
  allies: (frame) => (standingAsStepBegan(frame)[frame.self.side] ?? 0) - Number(frame.self.acting.standing),
  foes: (frame) =>
    standingAsStepBegan(frame).reduce(
      (sum, count, side) => (side === frame.self.side ? sum : sum + count),
      FOES_LEFT.of(frame, frame.self),
    ),
  feet: ({ self, target }) =>
    target && target.side !== self.side ? feetBetween(self, target) : feetToFoes(self),
  natural: (frame) => frame.natural,
  critical: (frame) => Number(frame.blow?.critical ?? frame.critical),
  dealt: (frame) => frame.dealt,
  landed: (frame) => Number(frame.landed),
  margin: (frame) => frame.margin,
  hits: ({ self, reacting }) => (reacting ? 0 : self.counter(HITS)),
  weaponPlus: ({ self, attacker = self, weapon = attacker.weapon }) =>
    isA(weapon, RULE_HARM) ? 0 : weapon.magic,
  weaponMax: (frame) => boundsOf(unexploded(weaponDice(frame)))[1],
};

/** The names of a blow that is under way. Steps can change them, and `critical` too. */
export const OF_THE_BLOW: Readonly<Record<string, Reading>> = {
  hit: ({ self, estimating }) => Number(estimating || !self.arena.blow.turnedAside),
  damage: ({ blow }) => blow?.damage ?? 0,
};

export const OWNERS = ['self', 'target', 'attacker', 'defender', 'giver'] as const;

/** The entry of a table for a name, however it is spelt. */
export function entryFor<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  const folded = fold(name);
  return Object.entries(table).find(([key]) => fold(key) === folded)?.[1];
}

/** 1 or 0 for a built-in condition, a trait, a kind, a class or an ability. */
export function markNamed(name: string): Figure {
  const folded = fold(name);
  const isIt = (word: string): boolean => fold(word) === folded;
  const mark = CONDITIONS.find(isIt) ?? name.toLowerCase();
  const bySheet: boolean[] = [];
  return (_, subject) => {
    const { traits, kinds = [], class: type, powers = {} } = subject.sheet;
    const abilities = (): string[] => Object.keys(powers).map((id) => id.replace(/-ability$/, ''));
    const has = (bySheet[subject.role] ??= [
      ...Object.keys(traits),
      ...kinds,
      ...type.tags,
      ...abilities(),
    ].some(isIt));
    return Number(has || subject.is(mark));
  };
}

export const rollsAny = (amount: Amount | undefined): boolean =>
  typeof amount === 'string' &&
  (rollsDice(formula(amount)) || namesInAmount(amount).some((name) => fold(name) === fold(WEAPON_DICE)));
