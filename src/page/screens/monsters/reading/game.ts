import { listPresets } from '../../../../analysis/rules/list-games.js';
import { under } from '../../../../analysis/sweep/written.js';
import { Stop } from '../../../../base/failure.js';
import { fold } from '../../../../base/spelling.js';
import { loadGame } from '../../../../scenario/game/load-game.js';
import { Findings, Place } from '../../../../scenario/place.js';
import { DEFAULT_SYSTEM } from '../../../../systems/index.js';
import { parsed } from '../../../state/rewrite/rewrite.js';
import { labelOf } from '../../../ui/words.js';

export interface PlayedGame {
  /** Whose monsters it takes. A game that extends no preset has none, and takes any that fit it. */
  readonly id: string | undefined;
  readonly name: string;
}

export function gameName(id: string): string {
  if (fold(id) === DEFAULT_SYSTEM) return 'Old-school d20';
  return listPresets().find((each) => each.id === id)?.name ?? labelOf(id);
}

/** The game of a scenario, even of one with mistakes elsewhere. It throws a `Stop`. */
export function gameOf(text: string): PlayedGame {
  const { source, problems } = parsed(text);
  if (!source || problems.length > 0)
    throw new Stop('bad-input', 'The scenario cannot be read. Mend it under Text first.');
  const named = under(source.value, 'game', 0);
  if (named === undefined) {
    const system = under(source.value, 'system', 0);
    const id = typeof system === 'string' ? system.toLowerCase() : DEFAULT_SYSTEM;
    return { id, name: gameName(id) };
  }
  const loaded = loadGame(named, new Place(new Findings(), source, ['game']), undefined);
  if (!loaded) throw new Stop('bad-input', "The scenario's game cannot be read. Mend it under Game first.");
  const id = loaded.preset;
  return { id, name: id === undefined ? (loaded.name ?? 'a game of your own') : gameName(id) };
}
