import { type BestiaryImport, importResult } from '../../../../analysis/import/import-result.js';
import { under } from '../../../../analysis/sweep/written.js';
import { orStop } from '../../../../base/failure.js';
import { groupBy } from '../../../../base/group-by.js';
import type { KeptMonster } from '../../../../scenario/bestiary/bestiary.js';
import type { Scale } from '../../../../scenario/bestiary/game-reader.js';
import { ListedMonsters } from '../../../../scenario/bestiary/listed-monsters.js';
import { readBestiary } from '../../../../scenario/bestiary/read-bestiary.js';
import { MAX_LIKE_DEPTH } from '../../../../scenario/limits.js';
import { Findings, Place } from '../../../../scenario/place.js';
import type { WrittenFighter } from '../../../../scenario/stat-blocks/notes.js';
import { type Card, cardOf } from './card.js';

export interface MonsterFile {
  readonly name: string;
  readonly text: string;
  /** It was found in a folder, and so may well hold no stat block. */
  readonly isFound?: boolean;
}

export interface MonsterFiles {
  readonly files: readonly MonsterFile[];
  readonly ac?: Scale | undefined;
}

export interface Monsters extends Pick<BestiaryImport, 'refused' | 'settled'> {
  readonly cards: readonly Card[];
  /** As `import` writes it. */
  readonly bestiary: string;
  /** The files of folders in which there was no stat block. */
  readonly passedOver: readonly string[];
}

/** Follows `like` through the bestiary, until that leads out of it or back to a monster already met. */
function basesOf({ name, keys }: KeptMonster, listed: ListedMonsters): WrittenFighter[] {
  const lineage: WrittenFighter[] = [{ name, ...keys }];
  while (lineage.length <= MAX_LIKE_DEPTH) {
    const like = under(lineage.at(-1), 'like');
    const base = typeof like === 'string' && listed.summon(like, new Place(new Findings(), {}))?.fighter;
    if (!base || lineage.some((each) => each['name'] === base['name'])) break;
    lineage.push(base);
  }
  return lineage.slice(1);
}

/** What `import` makes of some files, with each monster's keys, which its result leaves out. It throws a `Stop`. */
export function readMonsters({ files, ac }: MonsterFiles): Monsters {
  const given = files.map(({ name, text, isFound }) => ({ file: name, content: text, isFound }));
  const read = orStop(readBestiary(given, { scale: ac }));
  const { monsters, refused, bestiary } = importResult(read);
  const sound = new Set(monsters.map(({ game, name }) => `${game} ${name}`));
  const lists = new Map(
    [...groupBy(read.monsters, ({ game }) => game).keys()].map((game) => [
      game,
      new ListedMonsters(read, game),
    ]),
  );
  const fruitful = new Set([...read.monsters, ...read.refused].map(({ file }) => file));
  return {
    cards: read.monsters
      .filter(({ game, name }) => sound.has(`${game} ${name}`))
      .map((each) => cardOf(each, basesOf(each, lists.get(each.game) as ListedMonsters))),
    ...{ refused, settled: read.settled, bestiary },
    passedOver: files.filter(({ name, isFound }) => isFound && !fruitful.has(name)).map(({ name }) => name),
  };
}
