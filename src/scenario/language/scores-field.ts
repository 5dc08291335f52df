import { fold, Vocabulary } from '../../base/spelling.js';
import type { Amount } from '../../language/step.js';
import { namesInAmount } from '../../language/written-rule.js';
import { ABILITIES } from '../../systems/d20/procedure/sheet.js';
import type { CheckedFighter } from '../d20/fighter-field.js';
import { type Field, isMapValue, refined, withSchema } from '../fields/field.js';
import { Findings, Place } from '../place.js';
import { placeIn } from './located.js';
import { namedAmounts } from './part-field.js';

/** The names that the language has given a meaning for good. A score may take any other. */
const RESERVED = [
  'hp',
  'maxHp',
  'level',
  'round',
  'allies',
  'foes',
  'natural',
  'critical',
  'dealt',
  'hits',
  ...ABILITIES.flatMap((each) => [each, `${each}Mod`]),
];

export const isReserved = (name: string): boolean => RESERVED.some((each) => fold(each) === fold(name));

/** Where each score starts: a number, or dice rolled for each combat. */
export const scoresField: Field<Record<string, Amount>> = refined(namedAmounts('score'), (scores) => {
  for (const [name, start] of Object.entries(scores)) {
    const place = placeIn(scores, name);
    if (isReserved(name)) place.refuse(`Formulas have a name ${name} already. Choose another for the score.`);
    if (namesInAmount(start).length > 0)
      place.refuse(
        `A score starts at a number or at dice. To work ${name} out from other names, set it in a rule with "on: combat-start".`,
      );
  }
  return scores;
});

/** Lets a fighter give a score as a key of their own, unless a fighter has such a key already. */
export function withBareScores(
  fighter: Field<CheckedFighter>,
  scores: readonly string[],
): Field<CheckedFighter> {
  const isFightersKey = (key: string): boolean =>
    Object.keys(fighter.read({ [key]: null }, new Place(new Findings(), {}))?.places ?? {}).length > 0;
  const names = new Vocabulary(scores.filter((score) => !isFightersKey(score)));
  return withSchema(
    () => fighter.schema,
    (value, place) => {
      if (names.words.length === 0) return fighter.read(value, place);
      const entries = isMapValue(value) ? Object.entries(value) : [];
      const bare = entries.filter(([key]) => names.find(key) !== undefined);
      if (bare.length === 0) return fighter.read(value, place);
      const checked = fighter.read(
        Object.fromEntries(entries.filter((entry) => !bare.includes(entry))),
        place,
      );
      const scores = { ...checked?.values.scores, ...scoresField.read(Object.fromEntries(bare), place) };
      return checked && { ...checked, values: { ...checked.values, scores } };
    },
  );
}
