// The least and most that a formula can come to, before anything has happened.
import { type Bounds, boundsFrom } from '../../dice/bounds.js';
import type { Dice, Formula } from '../../dice/expression.js';
import { formula } from '../../dice/parse-formula.js';
import { HP, type Key } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { splitName } from '../../language/written-rule.js';
import type { Glossary } from '../../systems/game/glossary.js';
import type { Draft } from './draft.js';
import type { WrittenFighter } from './fighter-field.js';
import type { Stated } from './switches.js';

export const ANY: Bounds = [-Infinity, Infinity];

export function boundsWith(amount: Amount, ofName: (word: string) => Bounds): Bounds {
  const of = (part: Formula): Bounds =>
    part.kind === 'name' ? ofName(splitName(part.name).word) : boundsFrom(part as Dice, of);
  return of(formula(String(amount)));
}

/** Makes a function that gives the bounds of each of a fighter's names. */
export function startsOf(
  { values }: WrittenFighter,
  draft: Draft,
  options: Stated,
  glossary: Glossary,
  /** Gathers the keys that are looked for. */
  read?: Set<string>,
): (word: string) => Bounds {
  const known = new Map<string, Bounds>();
  const ofName = (word: string): Bounds => {
    const meaning = glossary.find(word);
    if (meaning?.kind === 'condition' || meaning?.name === 'round') return [0, 0];
    const name = meaning?.name === 'maxHp' ? HP : (meaning?.name ?? '');
    read?.add(name);
    const isNamed = (key: Key): boolean => key.name === name;
    const usual = (draft.scores.find(isNamed) ?? draft.formulas.find(isNamed))?.default;
    const amount = [values.keys, options].find((each) => Object.hasOwn(each, name))?.[name]?.amount ?? usual;
    if (amount === undefined || known.has(word)) return known.get(word) ?? ANY;
    // Until it is known, so that a formula that reads itself ends.
    known.set(word, ANY);
    known.set(word, boundsWith(amount, ofName));
    return ofName(word);
  };
  return ofName;
}

/** Makes a function that gives the bounds of one formula for any fighter. It is worked out once for those who agree in all that it reads. */
export function startingBounds(
  amount: Amount,
  draft: Draft,
  options: Stated,
  glossary: Glossary,
): (fighter: WrittenFighter) => Bounds {
  const read = new Set<string>();
  const known = new Map<string, Bounds>();
  return (fighter) => {
    const { keys } = fighter.values;
    const likeness = (): string => JSON.stringify([...read].map((name) => keys[name]?.amount));
    const earlier = known.get(likeness());
    if (earlier) return earlier;
    const bounds = boundsWith(amount, startsOf(fighter, draft, options, glossary, read));
    known.set(likeness(), bounds);
    return bounds;
  };
}
