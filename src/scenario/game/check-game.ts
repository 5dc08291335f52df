import { wordOptionsOf } from '../../language/word-options.js';
import { groupBy } from '../../base/group-by.js';
import { gathered } from '../../base/lists.js';
import { fold, listed, show, Vocabulary } from '../../base/spelling.js';
import { formula } from '../../dice/parse-formula.js';
import { rollsDice } from '../../dice/parts.js';
import { DEALT, raisedWith, roleAt, UNRAISED } from '../../language/game.js';
import { allSteps, type Amount, amountsOf, namesLetBy } from '../../language/step.js';
import {
  momentOf,
  type Part,
  partsOfRule,
  situationsOf,
  type WrittenRule,
} from '../../language/written-rule.js';
import { Glossary } from '../../systems/game/glossary.js';
import { SAVE_NAMES, usualSave } from '../../systems/game/saves.js';
import { has, refuseUnknown } from '../language/known-words.js';
import { placeIn } from '../language/located.js';
import type { Place } from '../place.js';
import { type Body, keyOfBody, namesHandedOn, wordsInAmount } from './bodies.js';
import { statedOptions, valuesIn } from './cast.js';
import { checkCycles } from './check-cycles.js';
import { ALONE, FACING, FormulaCheck, type Point } from './check-formulas.js';
import { checkGrowth } from './check-growth.js';
import { checkEvents, checkMeasures } from './check-reports.js';
import { StepCheck, type Surroundings } from './check-steps.js';
import { BUILT_IN_MOMENTS } from './dialect.js';
import type { Draft } from './draft.js';
import type { WrittenFighter } from './fighter-field.js';
import type { Placed } from './game-file.js';
import type { Switched } from './switches.js';

const isWorkedOut = ({ amount }: Placed): boolean => typeof amount === 'string';

/** What a scenario brings to its game. */
export interface Company {
  /** Those who fight, and the templates. */
  readonly fighters: readonly WrittenFighter[];
  readonly sides: readonly string[];
  readonly switched: Switched;
}

export const gatesOf = (part: Part): Amount[] =>
  [...situationsOf(part).map((test) => test.formula), part.uses, part.chance?.most].filter(
    (each) => each !== undefined,
  );

/** Refuses every name in a game and its rules that is unknown, or that cannot be known where it is used. */
export class GameCheck {
  readonly glossary: Glossary;
  /** The test of each kind of save: those that the game states, and the usual one for each score. */
  readonly saves: ReadonlyMap<string, Amount>;
  /** By folded name: the words that each score's start, formula, option and modifier reads, for anyone. */
  readonly reads = new Map<string, string[]>();
  readonly raised: ReadonlySet<string>;
  private readonly values: (readonly [name: string, Placed])[];
  private readonly formulas: FormulaCheck;
  /** The names that `let` has given by the time that each body runs, or each formula is read. */
  readonly handed: ReadonlyMap<string, ReadonlySet<string>>;
  private readonly rolled: ReadonlySet<string>;
  private readonly lets: readonly string[];
  private readonly stated: ReturnType<typeof statedOptions>;

  constructor(
    private readonly draft: Draft,
    private readonly bodies: readonly Body[],
    private readonly company: Company,
  ) {
    const { fighters, switched } = company;
    this.stated = statedOptions(draft, fighters, switched);
    const steps = bodies.flatMap((body) => allSteps(body.steps));
    this.glossary = new Glossary(
      { scores: draft.scores, formulas: draft.formulas, modifiers: draft.modifiers.map(({ word }) => word) },
      {
        options: draft.options.map(({ name }) => name),
        conditions: draft.namesOf('condition'),
        marks: [
          ...draft.namesOf('ability'),
          ...draft.kinds.map(({ word }) => word),
          ...new Set(gathered(fighters, ({ values }) => values.kinds)),
        ],
      },
    );
    this.values = [
      ...[...draft.scores, ...draft.formulas].map(
        ({ name, default: amount, place }) => [name, { amount, place }] as const,
      ),
      ...Object.entries(switched.options),
      ...valuesIn(fighters, isWorkedOut),
    ].filter(([, value]) => isWorkedOut(value));
    const link = (name: string, amounts: readonly Amount[]): void =>
      void this.reads.set(fold(name), [
        ...new Set([...(this.reads.get(fold(name)) ?? []), ...amounts.flatMap(wordsInAmount)]),
      ]);
    for (const [name, values] of groupBy(this.values, ([name]) => name))
      link(name, [...new Set(values.map(([, { amount }]) => amount))]);
    for (const rule of draft.rules) {
      const own = Object.keys(rule.options ?? {}).map(fold);
      for (const part of partsOfRule(rule)) {
        for (const [name, amount] of part.modifiers ?? []) {
          const words = [amount, ...gatesOf(part)].flatMap(wordsInAmount);
          link(name, [
            ...words.filter((word) => !own.includes(word)),
            ...this.optionsOf(rule).map((each) => each.amount),
          ]);
        }
      }
    }
    this.saves = this.savesOf();
    link(
      '(save)',
      draft.saves.map(([, { amount }]) => amount),
    );
    this.raised = new Set(steps.flatMap(({ raise }) => raise ?? []));
    this.lets = [...new Set([DEALT, ...steps.flatMap(namesLetBy)])];
    this.handed = namesHandedOn(bodies, this.raised, this.reads);
    this.rolled = this.rolling();
    this.formulas = new FormulaCheck(
      this.glossary,
      this.lets,
      this.rolled,
      [...this.saves.keys()],
      draft.worded,
    );
  }

  isLet(word: string): boolean {
    return has(this.lets, word);
  }

  /** Whether an amount is one word that is no name, nor a slip for one. */
  private isStrayWord(amount: Amount): boolean {
    const parsed = formula(String(amount));
    const names = new Vocabulary([...this.glossary.words, ...this.lets]);
    return parsed.kind === 'name' && !parsed.name.includes('.') && names.near(parsed.name) === undefined;
  }

  /** Whether some dice or a formula roll when they are read, for anyone. */
  rolls(word: string): boolean {
    return !this.isLet(word) && this.rolled.has(fold(word));
  }

  /** The folded words that anything written reads, whether or not it is in force. */
  wordsRead(): Set<string> {
    const { draft, bodies, reads } = this;
    const amounts = [
      draft.nearest('order')?.by,
      ...[...draft.out, ...draft.growth].map(([, { amount }]) => amount),
      ...draft.rules.flatMap(partsOfRule).flatMap(gatesOf),
      ...bodies.flatMap(({ steps }) => allSteps(steps).flatMap(amountsOf)).map(([, amount]) => amount),
    ];
    return new Set([...amounts.flatMap(wordsInAmount), ...[...reads.values()].flat()]);
  }

  private savesOf(): Map<string, Amount> {
    const { saves, scores } = this.draft;
    const stated = (kind: Amount): Amount | undefined =>
      saves.find(([each]) => fold(each) === fold(String(kind)))?.[1].amount;
    return new Map([
      ...saves.map(([kind, { amount }]) => [kind, stated(amount) ?? amount] as const),
      ...(saves.length > 0 ? [] : scores.map(({ name }) => [name, usualSave(name)] as const)),
    ]);
  }

  /** Every number or formula that a rule's options have for anyone. */
  private optionsOf(rule: WrittenRule): Placed[] {
    const words = ['use', ...wordOptionsOf(rule)];
    return this.stated(rule).flatMap(([name, value]) => (words.includes(name) ? [] : [value]));
  }

  /** The folded names that roll dice when they are read. */
  private rolling(): Set<string> {
    const isScore = (word: string): boolean => this.glossary.find(word)?.kind === 'score';
    const rolling = new Set(
      this.values
        .filter(([name, { amount }]) => !isScore(name) && rollsDice(formula(String(amount))))
        .map(([name]) => fold(name)),
    );
    for (const word of rolling)
      for (const [outer, inner] of this.reads)
        if (!isScore(outer) && inner.includes(word)) rolling.add(outer);
    return rolling;
  }

  all(): void {
    const { draft, formulas, lets } = this;
    const anywhere: Point = { where: 'here', owners: FACING, names: lets };
    for (const [name, { amount, place }] of this.values) {
      const kind = this.glossary.find(name)?.kind;
      const isScore = kind === 'score';
      if (kind === 'option' && this.isStrayWord(amount)) {
        place.refuse(
          `${show(amount)} is not a known name. An option is a number, unless it has "words", as in { default: easy, words: { easy: 1, hard: 2 } }.`,
        );
        continue;
      }
      formulas.amount(
        amount,
        place,
        isScore ? { where: 'as the combat starts', owners: ALONE, names: [] } : anywhere,
      );
    }
    for (const [kind, { amount, place }] of draft.saves)
      if (this.saves.get(kind) === amount)
        formulas.amount(amount, place, { ...anywhere, names: [...lets, ...SAVE_NAMES] });
    for (const [, { amount, place }] of draft.out)
      formulas.amount(amount, place, {
        where: 'in "out"',
        owners: ALONE,
        names: [],
        noDice: 'is tested after every change',
      });
    const order = draft.nearest('order');
    if (order)
      formulas.amount(order.by, placeIn(order, 'by'), { where: 'in "order"', owners: ALONE, names: [] });
    for (const { word, place } of draft.nearest('shows') ?? [])
      refuseUnknown(
        'score',
        word,
        draft.scores.map(({ name }) => name),
        place,
      );
    for (const rule of draft.rules) {
      for (const { amount, place } of this.optionsOf(rule)) formulas.amount(amount, place, anywhere);
      for (const part of partsOfRule(rule)) this.standingParts(rule, part);
    }
    checkMeasures(draft, formulas, this.glossary);
    checkEvents(draft);
    checkGrowth(draft, formulas, this.glossary, this.reads);
    for (const body of this.bodies) this.body(body);
    checkCycles(this.reads, this.glossary, (folded) => this.placeOfName(folded));
    this.idleModifiers();
  }

  private pointOf(
    rule: WrittenRule | undefined,
    where: string,
    owners: readonly string[],
    handed: Iterable<string> = [],
  ): Point {
    const options = Object.keys(rule?.options ?? {}).filter(
      (name) => name !== 'use' && !(rule && wordOptionsOf(rule).includes(name)),
    );
    return {
      where,
      owners: rule?.kind === 'condition' ? [...owners, 'giver'] : owners,
      names: [...options, ...handed],
    };
  }

  /** Whether a moment ever comes, having said so if it does not. */
  private comes(moment: string, place: Place): boolean {
    const raised = [...this.raised].flatMap((each) => raisedWith(each, this.raised));
    if (UNRAISED.includes(moment) || raised.includes(moment)) return true;
    const near = new Vocabulary([...BUILT_IN_MOMENTS.words, ...raised]).near(moment);
    if (BUILT_IN_MOMENTS.words.includes(moment))
      place.warn(
        `This game never raises ${moment}, so these steps are never taken.${raised.length > 0 ? ` It raises ${listed(raised, 'and')}.` : ''}`,
      );
    else
      place.refuse(
        `${show(moment)} is not a known moment. ${near ? `Did you mean "${near}"?` : 'A moment of your own comes when a step raises it.'}`,
      );
    return false;
  }

  private body(body: Body): void {
    const { draft, glossary, formulas, saves } = this;
    const { name, isMoment, rule, part, steps } = body;
    const place = part ? placeIn(part, 'on') : (draft.placeOf('moments') ?? draft.home).at(name);
    const comes = !isMoment || this.comes(name, place);
    if (name === 'action' && isMoment && !part)
      place.refuse('An action is a rule. Put it under "abilities" or "rules".');
    const role = isMoment ? roleAt(name) : undefined;
    const isAlone = isMoment && !role && name !== 'action' && BUILT_IN_MOMENTS.words.includes(name);
    const handed = comes
      ? [...(this.handed.get(keyOfBody(body)) ?? []), ...(role ? [DEALT] : [])]
      : this.lets;
    const point = this.pointOf(
      rule,
      isMoment ? `at the moment ${name}` : `in "${name}"`,
      isAlone ? ALONE : FACING,
      handed,
    );
    if (part) this.gate(part, point, name === 'action' ? 'is read for every possible target' : undefined);
    const game: Surroundings = {
      draft,
      glossary,
      formulas,
      saves,
      stated: this.stated,
      heard: new Set(this.bodies.map((each) => each.name)),
    };
    new StepCheck(game, body, handed).steps(steps, point);
  }

  private gate(part: Part, point: Point, noDice?: string): void {
    const { formulas, draft, company } = this;
    const steady = { ...point, noDice: 'may be read many times in a turn' };
    for (const test of situationsOf(part)) {
      formulas.amount(test.formula, placeIn(test), { ...point, noDice });
      for (const side of test.side ?? []) refuseUnknown('side', side, company.sides, placeIn(test, 'side'));
    }
    formulas.amount(part.uses, placeIn(part, 'uses'), steady);
    formulas.amount(part.chance?.most, placeIn(part, 'chance'), point);
    if (part.targets) formulas.amount(part.targets.most, placeIn(part.targets), steady);
    for (const [name, amount] of part.cost ?? []) {
      refuseUnknown(
        'score',
        name,
        draft.scores.map((key) => key.name),
        placeIn(part, 'cost'),
        'Define it under "scores".',
      );
      formulas.amount(amount, placeIn(part, 'cost'), steady);
    }
  }

  private standingParts(rule: WrittenRule, part: Part): void {
    const { modifiers = [], skipsTurn } = part;
    if (skipsTurn) this.gate(part, this.pointOf(rule, 'for skipsTurn', ALONE), 'is read before the turn');
    if (modifiers.length > 0 && momentOf(part))
      placeIn(part, 'then').refuse(
        'In a game, "then" and "on" go in separate parts. Make the rule a list of two.',
      );
    if (modifiers.length > 1 && (part.uses ?? part.chance ?? part.recharge ?? part.cost) !== undefined)
      placeIn(part, 'then').refuse(
        'Each modifier is read by itself, so a part with a chance or a limit can give only one.',
      );
    for (const [name, amount] of modifiers) {
      const point = this.pointOf(
        rule,
        `when the game reads ${name}`,
        FACING,
        this.handed.get(`= ${fold(name)}`),
      );
      this.gate(part, point);
      this.formulas.amount(amount, placeIn(modifiers, name), point);
    }
  }

  private placeOfName(folded: string): Place {
    return (
      this.values.findLast(([name]) => fold(name) === folded)?.[1].place ??
      this.draft.formulas.find(({ name }) => fold(name) === folded)?.place ??
      this.draft.modifiers.find(({ word }) => fold(word) === folded)?.place ??
      this.draft.home
    );
  }

  private idleModifiers(): void {
    const read = this.wordsRead();
    for (const { word, place } of this.draft.modifiers)
      if (!read.has(fold(word)))
        place.warn(`No formula reads the modifier ${word}, so a rule that gives it changes nothing.`);
  }
}
