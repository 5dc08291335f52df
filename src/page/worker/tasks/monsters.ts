import type { Enlisting } from '../../screens/monsters/reading/enlist.js';
import type { PlayedGame } from '../../screens/monsters/reading/game.js';
import type { MonsterFiles, Monsters } from '../../screens/monsters/reading/read-monsters.js';
import type { Stock } from '../../screens/rate/stock.js';

export const readMonsters = async (files: MonsterFiles): Promise<Monsters> =>
  (await import('../../screens/monsters/reading/read-monsters.js')).readMonsters(files);

export const gameOf = async (text: string): Promise<PlayedGame> =>
  (await import('../../screens/monsters/reading/game.js')).gameOf(text);

export const enlist = async (asked: Enlisting): Promise<string> =>
  (await import('../../screens/monsters/reading/enlist.js')).enlist(asked);

export const stockOf = async (text: string): Promise<Stock> =>
  (await import('../../screens/rate/stock.js')).stockOf(text);
