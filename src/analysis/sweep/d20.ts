import * as E from 'fp-ts/lib/Either.js';
import { FIGHTER_KEY_SYNONYMS } from '../../scenario/d20/synonyms.js';
import { looksLikeStatBlock, parseStatBlock } from '../../scenario/stat-blocks/parse-stat-block.js';

export const FIGHTER_SYNONYMS = FIGHTER_KEY_SYNONYMS;

/** Each may be a name, or a map with the name under `type`. */
export const GEAR_KEYS = ['weapon', 'offhand', 'armour', 'shield'];

/** A fighter that was written as text, as a map to which keys can be added. */
export const fighterAsMap = (text: string): Record<string, unknown> =>
  looksLikeStatBlock(text) ? { stats: text } : { like: text };

export function nameInStatBlock(stats: unknown): unknown {
  const parsed = typeof stats === 'string' ? parseStatBlock(stats) : undefined;
  return parsed && E.isRight(parsed) ? parsed.right.fighter.name : undefined;
}
