import { onceEach } from '../../base/remembering.js';
import { fold } from '../../base/spelling.js';
import { type Bounds, boundsFrom } from '../../dice/bounds.js';
import type { Dice, Formula } from '../../dice/expression.js';
import { formula } from '../../dice/parse-formula.js';
import { HP } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { type Amounts, type GameScenario } from './scenario.js';

const ANYTHING: Bounds = [-Infinity, Infinity];

const usualIn = onceEach(({ game, rules, system }: GameScenario) => {
  const defaults = [...game.scores, ...game.formulas].map((key) => [key.name, key.default] as const);
  return new Map(
    [...defaults, ...Object.entries(rules[system] as Amounts)].map(([name, value]) => [fold(name), value]),
  );
});

/**
 * The least and most that a formula can come to as a combat starts, for a fighter with these values.
 * A name that is no key or option of the game may be anything.
 */
export function spanOf(amount: Amount, scenario: GameScenario, values: Amounts): Bounds {
  const own = new Map(Object.keys(values).map((name) => [fold(name), values[name]]));
  const valueOf = (word: string): Amount | undefined =>
    word === fold('maxHp') ? (valueOf(HP) ?? 0) : (own.get(word) ?? usualIn(scenario).get(word));
  const ofAmount = (each: Amount | undefined): Bounds => {
    if (each === undefined) return ANYTHING;
    return typeof each === 'number' ? [each, each] : ofPart(formula(each));
  };
  const ofPart = (part: Formula): Bounds =>
    part.kind === 'name'
      ? ofAmount(valueOf(fold(part.name.replace(/^self\./i, ''))))
      : boundsFrom(part as Dice, ofPart);
  return ofAmount(amount);
}
