import { isLeft, tryCatch } from 'fp-ts/lib/Either.js';
import { Setting } from '../../../analysis/rate/setting.js';
import { listPresets } from '../../../analysis/rules/list-games.js';
import { fighterAsMap, keyOf, under } from '../../../analysis/sweep/written.js';
import { orStop } from '../../../base/failure.js';
import { fold } from '../../../base/spelling.js';
import { ScenarioFile } from '../../../load/scenario-file.js';
import { BESTIARY_FORMAT } from '../../../scenario/bestiary/own-format.js';
import { BESTIARY } from '../../../scenario/library/bestiary.js';
import { DEFAULT_SYSTEM } from '../../../systems/index.js';
import { isMapping, type Mapping } from '../../state/plain-data.js';
import { labelOf } from '../../ui/words.js';
import { gameName, gameOf, type PlayedGame } from '../monsters/reading/game.js';
import type { MonsterFile } from '../monsters/reading/read-monsters.js';

/** Some monsters that can be rated. */
export interface Herd {
  readonly label: string;
  readonly size: number;
  /** The games that they are of. */
  readonly games: readonly string[];
  readonly files: readonly MonsterFile[];
}

/** What a scenario offers to be rated. */
export interface Stock {
  readonly text: string;
  /** Absent if it cannot be read. */
  readonly game?: PlayedGame;
  readonly builtIn: Herd;
  readonly foes?: Herd;
}

/** These say how a fight uses a monster, and not what it is. In another game, a rank may be a score. */
const placingIn = (game: string): string[] =>
  game === DEFAULT_SYSTEM ? ['count', 'arrives', 'rank'] : ['count'];

function herdOf(label: string, game: string, monsters: readonly object[]): Herd {
  const text = JSON.stringify({ bestiaryFormat: BESTIARY_FORMAT, game, monsters });
  return { label, size: monsters.length, games: [game], files: [{ name: label, text }] };
}

function builtInFor(game: string | undefined): Herd {
  const preset = listPresets().find(({ id }) => id === game);
  const label = (id: string): string => `Built-in monsters of ${gameName(id)}`;
  return preset?.templates[0] === undefined
    ? herdOf(label(DEFAULT_SYSTEM), DEFAULT_SYSTEM, [...BESTIARY.values()])
    : herdOf(
        label(preset.id),
        preset.id,
        preset.templates.map((like) => ({ name: labelOf(like), like })),
      );
}

const listUnder = (holder: unknown, key: string, depth?: number): unknown[] =>
  [under(holder, key, depth) ?? []].flat();

const omitting = (fighter: object, keys: readonly string[]): Mapping =>
  Object.fromEntries(Object.entries(fighter).filter(([key]) => !keys.includes(keyOf(key))));

/** One who is only like a template is given its keys, since a rating finds rank and abilities in a monster's own. */
function speltOut(fighter: Mapping, scenario: unknown, game: string): Mapping {
  const like = under(fighter, 'like');
  if (typeof like !== 'string' || Object.keys(omitting(fighter, ['like', 'name'])).length > 0) return fighter;
  const templates = [
    ...Object.entries(under(scenario, 'templates', 0) ?? {}),
    ...(game === DEFAULT_SYSTEM ? BESTIARY : []),
  ];
  const template: unknown = templates.find(([id]) => fold(id) === fold(like))?.[1];
  return isMapping(template) && under(template, 'like') === undefined
    ? omitting(template, placingIn(game))
    : fighter;
}

/** Each kind of fighter that the first side meets. They can be played only under that scenario's rules. */
function foesIn(text: string, game: string): object[] {
  const file = orStop(ScenarioFile.of(text));
  const { value } = file.source;
  const setting = new Setting(file);
  setting.checkParty();
  const fighters = [...listUnder(value, 'sides', 0).slice(1), ...listUnder(value, 'encounters', 0)]
    .flatMap((group) => ['fighters', 'foes'].flatMap((key) => listUnder(group, key)))
    .map((entry) =>
      omitting(typeof entry === 'string' ? fighterAsMap(entry) : (entry as object), placingIn(game)),
    );
  const kinds = new Map(fighters.map((each) => [JSON.stringify(each), each]));
  return [...kinds.values()].map((fighter, at) => {
    // Its name, and what of it is unread, may come from a template or a stat block.
    const read = setting.againstParty({ ...fighter, count: 1 });
    const scenario = isLeft(read) ? undefined : read.right.scenario;
    const name = scenario?.fighters.at(-1)?.name;
    const unread = scenario?.unread?.findLast((each) => name?.startsWith(each.name))?.unread;
    return {
      ...omitting(speltOut(fighter, value, game), ['name', 'unread']),
      name: name ?? `Foe ${at + 1}`,
      unread,
    };
  });
}

export function stockOf(text: string): Stock {
  const played = tryCatch(() => gameOf(text), String);
  if (isLeft(played)) return { text, builtIn: builtInFor(undefined) };
  const game = played.right;
  const id = game.id ?? game.name;
  const foes = tryCatch(() => foesIn(text, id), String);
  return {
    ...{ text, game, builtIn: builtInFor(game.id) },
    ...(!isLeft(foes) && foes.right.length > 0 && { foes: herdOf('The foes in this fight', id, foes.right) }),
  };
}
