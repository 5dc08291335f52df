import { gathered, joined, picked } from '../../base/lists.js';
import { fold, show, Vocabulary } from '../../base/spelling.js';
import type { OptionValues } from '../../engine/option.js';
import type { Amount } from '../../language/step.js';
import { nameOfRule, partsOfRule, stepsOfRule, usesScore } from '../../language/written-rule.js';
import { CONDITIONS } from '../../systems/d20/language/built-in-conditions.js';
import { DEFENCES } from '../../language/defences.js';
import type { Definitions } from '../definitions/read-definitions.js';
import type { WrittenRules } from '../definitions/written-rules.js';
import { NameCheck, type Words } from '../language/check-names.js';
import type { ListedAbility } from '../language/listed-abilities.js';
import { placeIn } from '../language/located.js';
import { TYPES } from '../language/types.js';
import type { Place } from '../place.js';
import type { WrittenLayer } from '../rulesets.js';
import { BUILT_IN_KINDS } from '../library/bestiary.js';
import { declared } from './declarations.js';
import type { CheckedFighter } from './fighter-field.js';
import type { ReadAttack } from './stat-fields.js';

const everyAttack = ({ attacks = [], alternatives }: CheckedFighter['values']): readonly ReadAttack[] =>
  alternatives ? joined([attacks, ...alternatives]) : attacks;

/** The lists of abilities on a fighter's attacks and weapons. */
export function abilityListsOfArms({ values }: CheckedFighter): (readonly ListedAbility[])[] {
  const arms = [...everyAttack(values), values.weapon, values.offhand, values.missile];
  return picked(arms, (each) => each?.abilities);
}

/** The same, after the fighter's own. */
export function abilityListsOf(fighter: CheckedFighter): (readonly ListedAbility[])[] {
  const { abilities } = fighter.values;
  return abilities ? [abilities, ...abilityListsOfArms(fighter)] : abilityListsOfArms(fighter);
}

/** A fighter's score that the scenario does not define starts at 0 for others, so long as some rule uses it. */
function adoptScores(written: WrittenRules, fighters: readonly CheckedFighter[]): void {
  for (const { values, places, place } of fighters) {
    for (const name of Object.keys(values.scores ?? {})) {
      const known = new Vocabulary(written.scoreNames);
      if (known.find(name) !== undefined) continue;
      if (written.all.some((rule) => usesScore(rule, name))) written.addScores({ [name]: 0 });
      else
        (places.scores ?? place)
          .at(name)
          .refuse(
            `${show(name)} is not a known score. ${known.near(name) ? known.advice(name) : 'Define it under "scores".'}`,
          );
    }
  }
}

function checkDefences({ written, tables }: Definitions, fighters: readonly CheckedFighter[]): void {
  const listedWords = gathered(fighters, ({ values }) => gathered(DEFENCES, (key) => values[key]));
  const unusual = listedWords.filter(({ word }) => !TYPES.includes(word));
  if (unusual.length === 0) return;
  const dealt = [
    ...written.all.flatMap((rule) =>
      [...partsOfRule(rule), ...stepsOfRule(rule)].flatMap(({ type }) => type ?? []),
    ),
    ...fighters.flatMap(({ values }) => everyAttack(values).flatMap(({ types = [] }) => types)),
  ];
  const words = [
    ...new Set([
      ...TYPES,
      ...dealt,
      ...[...tables.weapons.values()].flatMap(({ tags }) => tags),
      ...written.namesOf('condition'),
    ]),
  ];
  const known = new Vocabulary(words);
  for (const { word, place } of unusual.filter((each) => !words.includes(each.word))) {
    const near = known.find(word) ?? known.near(word);
    if (near !== undefined)
      place.refuse(`${show(word)} is not a known type or condition. Did you mean "${near}"?`);
    else place.warn(`No rule, attack or weapon has the type ${show(word)}, so this changes nothing.`);
  }
}

/** Checks the names that the rules of the language use, and that fighters use of them. `sides` are the sides' names. */
export function checkLanguage(
  defined: Definitions,
  fighters: readonly CheckedFighter[],
  { sides, features }: Pick<Words, 'sides' | 'features'>,
  layers: readonly WrittenLayer[],
): void {
  const { written, tables } = defined;
  adoptScores(written, fighters);
  checkDefences(defined, fighters);
  let marks: string[] | undefined;
  const words: Words = {
    sides,
    features,
    scores: written.scoreNames,
    conditions: () => written.namesOf('condition'),
    marks: () =>
      (marks ??= [
        ...new Set([
          ...[...written.namesOf('condition'), ...CONDITIONS, ...written.namesOf('ability')],
          ...Object.keys(declared(written.catalogue(), 'traits')),
          ...[...tables.classes.values()].flatMap(({ tags }) => tags),
          ...[...defined.kinds, ...BUILT_IN_KINDS, ...fighters.flatMap(({ values }) => values.kind ?? [])],
        ]),
      ]),
  };
  for (const rule of written.all) new NameCheck(rule, words).all();
  const checkOptions = (id: string, { use: _use, ...options }: OptionValues, place: Place): void => {
    if (!written.catalogue().get(id)?.written) return;
    for (const [name, value] of Object.entries(options))
      new NameCheck({ id }, words).option(value as Amount, place.at(name));
  };
  for (const abilities of new Set(fighters.flatMap(abilityListsOf)))
    for (const [id, stated] of Object.entries(written.powersOf(abilities)))
      checkOptions(id, stated, placeIn(stated));
  for (const { rules, places = {} } of layers) {
    for (const [id, place] of Object.entries(places)) {
      const stated = rules[id];
      if (place && typeof stated === 'object') checkOptions(id, stated, place);
    }
  }
  for (const rule of written.all) {
    const name = nameOfRule(rule);
    if (rule.kind === 'condition' && words.scores.some((each) => fold(each) === fold(name)))
      placeIn(rule).refuse(`${name} is both a score and a condition. Rename one.`);
  }
}
