import type { Example } from '../../../analysis/rules/list-everything.js';
import { Stop } from '../../../base/failure.js';
import { gameIn } from '../../../scenario/game/load-game.js';
import { Findings, Place } from '../../../scenario/place.js';
import { readSource } from '../../../scenario/source/read-source.js';
import { keyIn } from '../../state/draft.js';
import { isMapping, isSame, partOf } from '../../state/plain-data.js';
import { parsed } from '../../state/rewrite/rewrite.js';
import { block } from '../../state/rewrite/yaml-text.js';
import { gameSectionOf, withBody } from './game-section.js';

/** A file with fighters of its own, or else the text of its game alone. */
export type GameFile = { readonly scenario: string } | { readonly body: string };

const NO_GAME = 'There is no game in this file. A game has "turn", "attack" or "extends".';

/** Whether a text still reads as this game once it is inside a scenario. */
function holds(body: string, game: unknown): boolean {
  const inside = withBody('game:', { linesBefore: 1, lineCount: 0, body: '' }, body);
  return isSame(parsed(inside).source?.value, { game });
}

/** Throws a `Stop` if the file holds no game. Slips within a game are left for the editor to show. */
export function readGameFile({ name, text }: Example, isGameOnly: boolean): GameFile {
  const findings = new Findings();
  const source = readSource(text, name, findings);
  if (!source || findings.errorCount > 0) throw new Stop('bad-input', findings.errors());
  const has = (holder: unknown, key: string): boolean => partOf(holder, keyIn(holder, key)) !== undefined;
  if (!isGameOnly && has(source.value, 'game') && has(source.value, 'sides')) return { scenario: text };
  const [stated, place] = gameIn(source, new Place(findings, source));
  const game = typeof stated === 'string' && place.path.length > 0 ? { extends: stated } : stated;
  if (!isMapping(game) || !['turn', 'attack', 'extends'].some((key) => has(game, key)))
    throw new Stop('bad-input', [{ file: name, message: NO_GAME }]);
  if (findings.errorCount > 0) throw new Stop('bad-input', findings.errors());
  const own =
    gameSectionOf(text)?.body ?? text.replace(/^(---|\.\.\.|```\w*|# *yaml-language-server.*) *(\n|$)/gm, '');
  return { body: holds(own, game) ? own : block(game) };
}
