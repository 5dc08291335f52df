import { sideNames } from '../../../../base/names.js';
import { fold } from '../../../../base/spelling.js';
import { describeRule } from '../../../../language/describe-rule.js';
import { nameOfRule } from '../../../../language/written-rule.js';
import { keyAmong } from '../../../../scenario/campaign/read-party.js';
import { foesName } from '../../../../scenario/d20/encounters.js';
import { asText } from '../../../../scenario/fields/scalars.js';
import { KEY_SYNONYMS } from '../../../../scenario/key-synonyms.js';
import { placeIn } from '../../../../scenario/language/located.js';
import { Findings, Place } from '../../../../scenario/place.js';
import { readSource } from '../../../../scenario/source/read-source.js';
import { DEFAULT_SYSTEM } from '../../../../systems/index.js';
import { isList, partOf } from '../../../state/plain-data.js';
import { type Menus, type Section, SECTIONS } from '../menus.js';
import { d20Dialect } from './d20-dialect.js';
import { gameDialect } from './game-dialect.js';

/** A rule that the scenario writes itself, whether or not it is in force. */
export interface OwnRule {
  readonly section: Section;
  /** Its key in that section, as it was typed. */
  readonly key: string;
  /** What `rules` and the log call it. */
  readonly id: string;
  readonly words: string;
  readonly summary: string | undefined;
}

export interface OwnRules {
  readonly text: string;
  readonly rules: readonly OwnRule[];
  /** The names that are not free for a new rule or score. */
  readonly taken: readonly string[];
  readonly sides: readonly string[];
  /** Absent if the game cannot be read, or has no rule language. */
  readonly menus?: Menus;
}

const under = (map: unknown, ...keys: readonly string[]): unknown =>
  partOf(map, keyAmong(map, ...keys) ?? '');

function sidesOf(value: unknown): string[] {
  const sides = under(value, 'sides', ...KEY_SYNONYMS.sides);
  const names = sideNames((isList(sides) ? sides : []).map((side) => asText(under(side, 'name'))));
  return under(value, 'encounters') === undefined ? names : [...names, foesName(names[0] ?? '')];
}

/** It reads only the definitions, so that the menus stay up while something else in the scenario is wrong. */
export function readOwnRules(text: string): OwnRules {
  const findings = new Findings();
  const source = readSource(text, undefined, findings) ?? { value: undefined };
  const [{ value }, root] = [source, new Place(findings, source)];
  const [game, sides] = [under(value, 'game'), sidesOf(value)];
  const isD20 = fold(asText(under(value, 'system')) ?? DEFAULT_SYSTEM) === DEFAULT_SYSTEM;
  const dialect =
    game === undefined ? isD20 && d20Dialect(value, root, sides) : gameDialect(value, game, root, sides);
  if (!dialect) return { text, rules: [], taken: [], sides };

  const rules = dialect.rules.flatMap((rule): OwnRule[] => {
    const { origin, path } = placeIn(rule);
    const section = SECTIONS.find((each) => fold(each) === fold(String(path[0])));
    if (origin.borrowed || !section) return [];
    return [{ section, key: String(path[1]), id: rule.id, words: describeRule(rule), summary: rule.summary }];
  });
  const hasCampaign = under(value, 'campaign') !== undefined;
  const moments = dialect.menus.moments.filter(({ id }) => hasCampaign || id !== 'downtime');
  const taken = [...dialect.taken, ...dialect.rules.flatMap((rule) => [rule.id, nameOfRule(rule)])];
  return { text, rules, taken, sides, menus: { ...dialect.menus, moments } };
}
