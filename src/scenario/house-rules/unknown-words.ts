import type { FighterSheet } from '../../engine/d20/sheet.js';
import { listedOn } from '../../rules/magic/spell-book.js';
import { show, Vocabulary } from '../spelling.js';
import { BESTIARY } from '../stat-blocks/bestiary.js';
import { CONDITIONS } from './conditions.js';
import type { Mention } from './words.js';

export interface Cast {
  readonly fighters: readonly FighterSheet[];
  /** The ids of the classes, and the kinds of the templates, whether or not anyone here has them. */
  readonly definedKinds: readonly string[];
  /** A plugin may give any condition. */
  readonly hasPlugin: boolean;
}

/** A spell that wards its caster leaves a condition named after it. */
const wardsOf = (sheet: FighterSheet): string[] =>
  Object.keys(listedOn(sheet)).map((name) => `${name}-spell`);

/** Warns of each kind or condition that a house rule tests and nothing could have. */
export function warnOfUnknownWords(mentions: readonly Mention[], cast: Cast): void {
  if (mentions.length === 0) return;
  const { fighters, definedKinds, hasPlugin } = cast;
  const builtInKinds = [...BESTIARY.values()].map(({ kind }) => String(kind));
  const known = {
    kind: new Set([...fighters.flatMap(({ kinds = [] }) => kinds), ...builtInKinds, ...definedKinds]),
    condition: new Set([...CONDITIONS, ...fighters.flatMap(wardsOf)]),
  };
  const spellings = {
    kind: new Vocabulary([...known.kind]),
    condition: new Vocabulary([...known.condition]),
  };
  for (const { noun, id, place } of mentions) {
    if (known[noun].has(id)) continue;
    if (noun === 'condition' && (hasPlugin || /^locked-with-\d+$/.test(id))) continue;
    const lack = noun === 'kind' ? 'No fighter is of the kind' : 'No rule gives the condition';
    place.warn(`${lack} ${show(id)}, so this test is never true. ${place.advice(spellings[noun], id)}`);
  }
}
