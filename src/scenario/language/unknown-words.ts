import { CONDITIONS } from '../../systems/d20/language/built-in-conditions.js';
import type { FighterSheet } from '../../systems/d20/procedure/sheet.js';
import { wardOf } from '../../systems/d20/rules/magic/listed-spells.js';
import { listedOn } from '../../systems/d20/rules/magic/spell-book.js';
import type { Place } from '../place.js';
import { gathered, picked } from '../../base/lists.js';
import { show, Vocabulary } from '../../base/spelling.js';
import { BUILT_IN_KINDS } from '../library/bestiary.js';
import type { Mention } from './words.js';

export interface Cast {
  readonly fighters: readonly FighterSheet[];
  /** Where the fighter with this id was written. */
  readonly placeOf: (id: number) => Place;
  /** The ids of the classes, and the kinds of the templates, whether or not anyone here has them. */
  readonly definedKinds: readonly string[];
  /** The conditions of the rule language that something can give. */
  readonly conditions: readonly string[];
  /** A plugin may give any condition. */
  readonly hasPlugin: boolean;
}

/** A spell that wards its caster leaves a condition named after it. */
const wardsOf = (sheet: FighterSheet): string[] => Object.keys(listedOn(sheet)).map(wardOf);

const slainBy = ({ fighters, placeOf }: Cast): Mention[] =>
  gathered(fighters, ({ id, weapon, offhand, missile }) =>
    picked(
      [weapon, offhand, missile],
      (held): Mention | undefined => held?.slays && { noun: 'kind', id: held.slays.kind, place: placeOf(id) },
    ),
  );

/** Warns of each kind or condition that nothing could have, if a house rule tests it or a weapon slays it. */
export function warnOfUnknownWords(tested: readonly Mention[], cast: Cast): void {
  const mentions = [
    ...tested
      .filter(({ place }) => !place.origin.borrowed)
      .map((each) => ({ ...each, result: 'this test is never true' })),
    ...slainBy(cast).map((each) => ({ ...each, result: 'this weapon slays nobody' })),
  ];
  if (mentions.length === 0) return;
  const { fighters, definedKinds, hasPlugin } = cast;
  const known = {
    kind: new Set([...fighters.flatMap(({ kinds = [] }) => kinds), ...BUILT_IN_KINDS, ...definedKinds]),
    condition: new Set([...CONDITIONS, ...cast.conditions, ...fighters.flatMap(wardsOf)]),
  };
  const spellings = {
    kind: new Vocabulary([...known.kind]),
    condition: new Vocabulary([...known.condition]),
  };
  for (const { noun, id, place, result } of mentions) {
    if (known[noun].has(id)) continue;
    if (noun === 'condition' && (hasPlugin || /^locked-with-\d+$/.test(id))) continue;
    const lack = noun === 'kind' ? 'No fighter is of the kind' : 'No rule gives the condition';
    place.warn(`${lack} ${show(id)}, so ${result}. ${place.advice(spellings[noun], id)}`);
  }
}
