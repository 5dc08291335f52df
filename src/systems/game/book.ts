import { gathered } from '../../base/lists.js';
import { fold } from '../../base/spelling.js';
import { bySide } from '../../engine/ranking.js';
import { AMOUNT, DAMAGE, DEALT, type Game, type Key, stepsOfGame } from '../../language/game.js';
import {
  allSteps,
  type Amount,
  amountsOf,
  branchesOf,
  isGroup,
  namesLetBy,
  type Step,
} from '../../language/step.js';
import {
  momentOf,
  nameOfRule,
  namesChangedIn,
  namesInAmount,
  type Part,
  partsOfRule,
  situationsOf,
  splitName,
  stepsOfRule,
  type WrittenRule,
} from '../../language/written-rule.js';
import { Glossary } from './glossary.js';
import { type Amounts, type GameScenario, loadoutsOfSheet } from './scenario.js';

/** With a number after it, the name under which an `attack` step hands on a key that it has worked out. */
export const GIVEN = 'givenkey';
/** The name under which a save hands on the number of its kind, from 1. */
export const SAVE_KIND = 'save kind';

const wordsIn = (amounts: readonly (Amount | undefined)[]): string[] =>
  amounts.flatMap(namesInAmount).map((name) => fold(splitName(name).word));

const wordsReadIn = (step: Step): string[] => wordsIn(amountsOf(step).map(([, amount]) => amount));

/** The formulas of a part that are outside its steps. */
const gatesOf = (part: Part): (Amount | undefined)[] => [
  ...situationsOf(part).map(({ formula }) => formula),
  ...[...(part.modifiers ?? []), ...(part.cost ?? [])].map(([, amount]) => amount),
  ...[part.uses, part.chance?.most, part.targets?.most],
];

/** The words that some steps may read before they have named them. `hurt` names `dealt`, except in the game's own. */
function freeWordsOf(steps: readonly Step[] = [], outer: readonly string[] = [], isHurt = false): string[] {
  const named = [...outer];
  return steps.flatMap((step) => {
    const free = wordsIn(amountsOf({ ...step, let: undefined }).map(([, amount]) => amount));
    const inside = branchesOf(step).flatMap((branch) =>
      freeWordsOf(
        branch,
        step.read === undefined ? named : [...named, ...namesLetBy(step).map(fold)],
        isHurt,
      ),
    );
    const own = step.hurt === undefined || isHurt ? [] : [DEALT];
    if (step.read !== undefined) own.push(...namesLetBy(step).map(fold));
    for (const [name, amount] of step.let ?? []) {
      free.push(...wordsIn([amount]).filter((word) => !own.includes(word)));
      own.push(fold(name));
    }
    const unnamed = [...free.filter((word) => !named.includes(word)), ...inside];
    // A step that may be passed over names nothing for certain.
    if (step.where === undefined && !isGroup(step.who)) named.push(...own);
    return unnamed;
  });
}

/** What is known of a game and its rules before any combat. Its sets hold folded words. */
export class Book {
  readonly game: Game;
  readonly rules: readonly WrittenRule[];
  readonly options: Amounts;
  readonly glossary: Glossary;
  /** How many each side begins with. */
  readonly sizes: readonly number[];
  /** Every step of the game and of the rules in force. */
  readonly steps: readonly Step[];
  /** The scores that something can change. */
  readonly changed: ReadonlySet<string>;
  /** The words that are read anywhere but in `hurt` and `out`, which see things as they are. */
  readonly watched: ReadonlySet<string>;
  /** The words that some steps take from those that set them off. */
  readonly passed: ReadonlySet<string>;
  /** The words on which `out` turns. */
  readonly vital: ReadonlySet<string>;
  /** The keys that some `attack` step gives. */
  readonly lent: ReadonlySet<string>;
  readonly raised: ReadonlySet<string>;
  /** The moments at which the game or a rule has steps. */
  readonly heard: ReadonlySet<string>;

  private elsewhere: ReadonlySet<string> | undefined = undefined;
  private readonly lets: ReadonlySet<string>;

  /** @param carried In a campaign, the scores that fighters may bring with them. Who takes the field then varies too. */
  constructor(
    readonly scenario: GameScenario,
    readonly carried?: readonly string[],
  ) {
    const { game, fighters } = scenario;
    const rules = (scenario.houseRules ?? []).filter(({ id }) => id in scenario.rules);
    const named = (kind: WrittenRule['kind']): string[] =>
      rules.filter((rule) => rule.kind === kind).map(nameOfRule);
    this.game = game;
    this.rules = rules;
    this.sizes = bySide(fighters).map((side) => side.length);
    this.options = (scenario.rules[scenario.system] ?? {}) as Amounts;
    this.glossary = new Glossary(game, {
      options: Object.keys(this.options),
      conditions: named('condition'),
      marks: [...named('ability'), ...new Set(gathered(fighters, ({ kinds }) => kinds))],
    });
    this.steps = [...stepsOfGame(game), ...rules.flatMap(stepsOfRule)];

    const parts = rules.flatMap(partsOfRule);
    const loadouts = gathered(fighters, loadoutsOfSheet);
    const given = new Map<string, Set<Amount>>();
    for (const { values } of loadouts)
      for (const name of Object.keys(values)) {
        const amount = values[name] as Amount;
        if (!given.get(name)?.add(amount)) given.set(name, new Set([amount]));
      }
    const valuesOf = ({ name, default: usual }: Key): Amount[] => [usual, ...(given.get(name) ?? [])];
    const stated = [
      ...Object.values(scenario.rules),
      ...gathered(loadouts, ({ abilities }) => abilities && Object.values(abilities)),
    ];
    const outsideSteps = wordsIn([
      ...parts.flatMap(gatesOf),
      ...game.formulas.flatMap(valuesOf),
      ...game.saves.map(([, test]) => test),
      ...new Set(stated.flatMap((options) => Object.values(options as Amounts))),
    ]);
    const own = [game.turn, game.attack, ...game.moments.map(([, steps]) => steps)];
    const bodies = [...own, ...parts.map(({ before = [], do: steps = [] }) => [...before, ...steps])];
    const paid = parts.flatMap(({ cost = [] }) => cost.map(([name]) => fold(name)));

    this.lets = new Set([AMOUNT, DEALT, 'dc', 'bonus', ...this.steps.flatMap(namesLetBy).map(fold)]);
    const lent = this.steps.flatMap((step) => [
      ...(step.with ?? []).map(([name]) => name),
      ...(step.damage === undefined ? [] : [DAMAGE]),
    ]);
    this.lent = new Set(lent.map(fold));
    this.changed = new Set([...this.steps.flatMap(namesChangedIn), ...paid, ...(carried ?? []).map(fold)]);
    this.watched = new Set([
      ...outsideSteps,
      ...bodies
        .flatMap(allSteps)
        .flatMap((step) => [...wordsReadIn(step), ...namesChangedIn({ set: step.set })]),
    ]);
    this.passed = new Set([
      ...outsideSteps,
      ...bodies.flatMap((steps) => freeWordsOf(steps)),
      ...freeWordsOf(game.hurt, [AMOUNT], true),
    ]);
    const vital = new Set(wordsIn(game.out.map(([, test]) => test)));
    for (const word of vital) {
      const key = game.formulas.find(({ name }) => fold(name) === word);
      if (key) for (const inner of wordsIn(valuesOf(key))) vital.add(inner);
    }
    this.vital = vital;
    this.raised = new Set(this.steps.flatMap(({ raise }) => raise ?? []));
    this.heard = new Set([
      ...game.moments.map(([name]) => name),
      ...parts.flatMap((part) => momentOf(part) ?? []),
    ]);
  }

  /** Whether a step that is sure to be taken in the game's turn or attack is all that gives a name a value there. */
  isNamedOnce(step: Step, name: string): boolean {
    const steps = [this.game.turn, this.game.attack ?? []].find((each) => each.includes(step)) ?? [];
    const namings = allSteps(steps)
      .flatMap(namesLetBy)
      .filter((each) => fold(each) === fold(name));
    return (
      namings.length === 1 &&
      !(step.who ?? step.where !== undefined) &&
      !this.changed.has(fold(name)) &&
      fold(name) !== DEALT
    );
  }

  /** Whether the game has blows to log. */
  get strikes(): boolean {
    return this.steps.some(({ hurt, raise }) => hurt !== undefined || raise === 'hit');
  }

  /** Whether any steps can give a word a value for others to read. */
  isHandedOn(word: string): boolean {
    return this.lets.has(word) || word.startsWith(GIVEN);
  }

  /** Whether a moment of a wound is heard, and comes by itself because no step raises it. */
  follows(moment: 'falling' | 'wounded' | 'kill'): boolean {
    return this.heard.has(moment) && !this.raised.has(moment);
  }

  /** Whether any formula of the game or its rules reads a word. */
  reads(word: string): boolean {
    const { order, scores, hurt } = this.game;
    this.elsewhere ??= new Set([
      ...wordsIn([order.by, ...scores.map((key) => key.default)]),
      ...wordsIn([...new Set(gathered(this.scenario.fighters, ({ values }) => Object.values(values)))]),
      ...allSteps(hurt).flatMap(wordsReadIn),
    ]);
    return this.watched.has(word) || this.vital.has(word) || this.elsewhere.has(word);
  }
}
