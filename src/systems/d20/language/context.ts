import { interned } from '../../../base/interned.js';
import { fold } from '../../../base/spelling.js';
import { compileFormula } from '../../../dice/compile-formula.js';
import { constant, type Dice } from '../../../dice/expression.js';
import { likelyTotal } from '../../../dice/likely-totals.js';
import { formula } from '../../../dice/parse-formula.js';
import { isDice } from '../../../dice/parts.js';
import { lastRoundThatMatters } from '../../../language/last-round.js';
import { MOMENTS } from '../../../language/moments.js';
import { allSteps, type Amount, namesLetBy } from '../../../language/step.js';
import {
  nameOfRule,
  namesInAmount,
  type Part,
  splitName,
  type WrittenRule,
} from '../../../language/written-rule.js';
import type { Combatant } from '../procedure/combatant.js';
import { hasFeature } from '../procedure/field.js';
import type { Frame, Reading } from './frame.js';
import {
  CIRCUMSTANCES,
  entryFor,
  type Figure,
  FIGURES,
  markNamed,
  OF_THE_BLOW,
  OWNERS,
  rollsAny,
  WEAPON_DICE,
  weaponDice,
} from './names.js';
import type { Rulebook } from './rulebook.js';
import { numberIn } from './values.js';

export interface RollOptions {
  /** What the log calls the dice. The default is the rule's id. */
  readonly purpose?: string | undefined;
  /** Stands between the formula and the table, and may answer without rolling. */
  readonly through?: (frame: Frame, dice: Dice, roll: () => number) => number;
}

const PEOPLE: Record<'self' | 'target' | 'attacker' | 'defender', Reading<Combatant | undefined>> = {
  self: ({ self }) => self,
  target: ({ target }) => target,
  attacker: ({ attacker }) => attacker,
  defender: ({ defender }) => defender,
};

/** Where `let` keeps a value. */
export const letKey = (name: string): string => interned(`let ${fold(name)}`);

/** Compiles the formulas of one part of a rule, for one set of values of its options. */
export class Context {
  private readonly lets: ReadonlySet<string>;

  constructor(
    readonly book: Rulebook,
    readonly rule: WrittenRule,
    readonly part: Part,
    private readonly options: Readonly<Record<string, Amount>>,
  ) {
    this.lets = new Set(allSteps(part.do).flatMap(namesLetBy).map(letKey));
  }

  /** An amount that is only the name of an option stands for that option's value. */
  private spelledOut(amount: Amount): Amount {
    return typeof amount === 'string' ? (entryFor(this.options, amount) ?? amount) : amount;
  }

  amount(amount: Amount, rolling: RollOptions = {}): Reading {
    if (typeof amount === 'number') return () => amount;
    const parsed = formula(amount);
    const { through } = rolling;
    const purpose = interned(rolling.purpose ?? this.rule.id);
    const roll = (dice: Dice, { table, self, target }: Frame): number =>
      table.rollTotal(dice, purpose, self, target);
    const fixed = (name: string): number | undefined => {
      const value = this.spelledOut(name);
      return typeof value === 'number' ? value : undefined;
    };
    const total = (dice: Dice, frame: Frame): number => {
      if (frame.estimating) return likelyTotal(dice);
      return through ? through(frame, dice, () => roll(dice, frame)) : roll(dice, frame);
    };
    return compileFormula<Frame>(parsed, {
      name: (name) => {
        if (fold(name) === fold(WEAPON_DICE)) return (frame) => total(weaponDice(frame), frame);
        if (fold(name) !== 'round') return this.name(name, rolling);
        const last = lastRoundThatMatters(parsed, fixed);
        return ({ table }) => table.roundUpTo(last);
      },
      roller: () => total,
    });
  }

  /** Dice that others can roll and change, as a critical does. With names in them they are worked out here and now. */
  dice(amount: Amount, purpose: string): Reading<Dice> {
    const parsed = formula(String(this.spelledOut(amount)));
    if (isDice(parsed)) return () => parsed;
    const read = this.amount(amount, { purpose });
    return (frame) => constant(read(frame));
  }

  rollsDice(amount: Amount | undefined): boolean {
    if (typeof amount !== 'string') return false;
    const inOptions = namesInAmount(amount).map((name) => entryFor(this.options, name));
    return [amount, ...inOptions].some((each) => rollsAny(each));
  }

  /** Undefined where there is nobody in that part. */
  person(who: string): Reading<Combatant | undefined> {
    const own = this.rule.kind === 'condition' ? this.book.condition(nameOfRule(this.rule)) : undefined;
    if (who === 'giver') return ({ self }) => own?.giverTo(self);
    const role = OWNERS.find((each) => each !== 'giver' && each === who) as Exclude<
      (typeof OWNERS)[number],
      'giver'
    >;
    return PEOPLE[role];
  }

  figure(word: string): Figure {
    const [score, condition] = [this.book.score(word), this.book.condition(word)];
    if (score) return (frame, subject) => score.seen(frame, subject);
    if (condition) return (frame, subject) => Number(condition.isOn(frame, subject));
    return entryFor(FIGURES, word) ?? markNamed(word);
  }

  /** Whether this is the name of something that the part's steps can change of a blow. */
  changesBlow(word: string): boolean {
    return (this.part.on && MOMENTS[this.part.on].changes?.includes(fold(word))) ?? false;
  }

  private name(name: string, rolling: RollOptions): Reading {
    const { owner, word } = splitName(name);
    if (owner === 'field') return ({ self }) => Number(hasFeature(self.field, word));
    const bare = owner === undefined ? this.bareName(word, rolling) : undefined;
    if (bare) return bare;
    const [person, figure] = [this.person(owner ?? 'self'), this.figure(word)];
    return (frame) => {
      const subject = person(frame);
      return subject ? figure(frame, subject) : 0;
    };
  }

  private bareName(word: string, rolling: RollOptions): Reading | undefined {
    const key = letKey(word);
    if (this.lets.has(key)) return ({ values }) => numberIn(values, key) ?? 0;
    const ofTheBlow = this.changesBlow(word) ? entryFor(OF_THE_BLOW, word) : undefined;
    const option = entryFor(this.options, word);
    if (ofTheBlow) return ofTheBlow;
    if (option === undefined) return this.book.score(word) ? undefined : entryFor(CIRCUMSTANCES, word);
    return new Context(this.book, this.rule, {}, {}).amount(option, rolling);
  }
}
