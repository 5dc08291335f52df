import { fold } from '../../base/spelling.js';
import { stepsOfGame } from '../../language/game.js';
import type { Step } from '../../language/step.js';
import { Timer } from '../../language/timer.js';
import { nameOfRule, stepsOfRule, typesOfCondition, type WrittenRule } from '../../language/written-rule.js';
import type { Board } from './board.js';
import type { Book } from './book.js';
import type { Build, Figure } from './figure.js';
import { Gauge } from './gauge.js';

export class Condition extends Gauge {
  readonly timer: Timer<Figure>;
  readonly types: readonly string[];
  /** Whether `out` turns on it. */
  readonly isVital: boolean;

  /** @param canBeGiven False if no step that these fighters could take gives it, so that it need never be looked for. */
  constructor(
    readonly rule: WrittenRule,
    readonly canBeGiven: boolean,
    { vital, game, rules }: Book,
    board: Board,
  ) {
    const timer = new Timer<Figure>(rule, board);
    super('condition', timer.id, game.scores.length + rules.indexOf(rule), true);
    this.timer = timer;
    this.types = typesOfCondition(rule);
    this.isVital = vital.has(fold(nameOfRule(rule)));
  }
}

const wordFor = (rule: WrittenRule): string => fold(nameOfRule(rule));
const givenIn = (steps: readonly Step[]): string[] =>
  steps.flatMap(({ give }) => (give === undefined ? [] : [fold(give)]));

/** The conditions that are in force, by folded name. */
export function conditionsOf(book: Book, builds: readonly Build[], board: Board): Map<string, Condition> {
  const rules = [...new Set(builds.flatMap((build) => build.rules.map(([rule]) => rule)))];
  const always = rules.filter(({ kind }) => kind !== 'condition');
  const given = new Set(givenIn([...stepsOfGame(book.game), ...always.flatMap(stepsOfRule)]));
  const ofConditions = rules.filter(({ kind }) => kind === 'condition');
  // One condition's steps may give another.
  for (const word of given)
    for (const rule of ofConditions.filter((each) => wordFor(each) === word))
      for (const next of givenIn(stepsOfRule(rule))) given.add(next);
  return new Map(
    book.rules
      .filter(({ kind }) => kind === 'condition')
      .map((rule) => [wordFor(rule), new Condition(rule, given.has(wordFor(rule)), book, board)]),
  );
}
