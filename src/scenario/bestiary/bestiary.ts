import { overlapped } from '../fields/set-own.js';
import { MAX_NAME_LENGTH, MAX_UNREAD } from '../limits.js';
import type { Origin, Path } from '../place.js';
import type { WrittenFighter } from '../stat-blocks/notes.js';
import type { Monster, Refusal } from './monster.js';

/** Some text that may hold stat blocks. */
export interface BestiaryFile {
  readonly file?: string | undefined;
  readonly content: string | Uint8Array;
  /** It was found in a folder, and so may well hold none. */
  readonly isFound?: boolean;
}

export interface Sourced {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

type Figures = 'meanHp' | 'damagePerRound';

/** A monster of a bestiary. One that a user wrote in our own format has no figures from a source. */
export interface KeptMonster extends Omit<Monster, Figures>, Partial<Pick<Monster, Figures>>, Sourced {
  /** `d20`, or the name of a preset. */
  readonly game: string;
  /** Where it was first read, in words. */
  readonly source: string;
  /** For one in our own format: where its keys are, and the comment above them. */
  readonly written?: { readonly origin: Origin; readonly path: Path; readonly comment: readonly string[] };
}

export interface Bestiary {
  /** No two of one game share a name. */
  readonly monsters: readonly KeptMonster[];
  readonly refused: readonly (Refusal & Sourced & { readonly isWholeFile?: boolean })[];
  /** What was settled for whole files, such as which way armour class runs. */
  readonly settled: readonly { readonly files: string; readonly ruling: string }[];
}

export const sourceOf = ({ file, line }: Sourced): string =>
  `${file ?? 'the text'}${line === undefined ? '' : `:${line}`}`;

/** All its keys, as a scenario of its game takes them. Those of `heading` come first. */
export function fighterOf(
  { name, keys, unread }: Pick<Monster, 'name' | 'keys' | 'unread'>,
  heading: WrittenFighter = { name },
): WrittenFighter {
  const fighter = overlapped(heading, keys);
  if (unread.length > 0)
    fighter['unread'] = unread.slice(0, MAX_UNREAD).map((each) => each.name.slice(0, MAX_NAME_LENGTH));
  return fighter;
}
