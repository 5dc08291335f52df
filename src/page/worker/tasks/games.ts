import type { GameListing } from '../../../analysis/rules/list-games.js';
import type { Example } from '../../../analysis/rules/list-everything.js';
import { openGame } from '../../../scenario/game/open-game.js';
import { PRESET_NAMES, PRESETS } from '../../../scenario/game/presets.js';
import { Findings } from '../../../scenario/place.js';
import type { GameFile } from '../../screens/game/game-file.js';
import { EXAMPLE_GAMES } from '../../shipped.js';

/** What a scenario's `game` offers, or nothing if it has errors, which the scenario's reading tells. */
export async function aboutGame(game: string | object): Promise<GameListing | undefined> {
  const { listOpened } = await import('../../../analysis/rules/list-games.js');
  const opened = openGame(game, new Findings());
  return opened && listOpened((typeof game === 'string' && PRESET_NAMES.find(game)) || '', opened);
}

export const presetText = (id: string): string => PRESETS.get(id) ?? '';

export const exampleGames = (): readonly Example[] => EXAMPLE_GAMES;

export const gameFile = async (input: { file: Example; isGameOnly: boolean }): Promise<GameFile> =>
  (await import('../../screens/game/game-file.js')).readGameFile(input.file, input.isGameOnly);

export const withRuleset = async (input: { scenario: string; files: readonly Example[] }): Promise<string> =>
  (await import('../../screens/game/with-ruleset.js')).withRuleset(input.scenario, input.files);
