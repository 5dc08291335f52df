import type { Status } from '../events/event.js';

/** The words in which a system's results are told. Each noun takes an s in the plural. */
export interface SystemWords {
  /** What one combat is called, such as `chase`. */
  readonly combat: string;
  readonly round: string;
  /** What one combatant is called. */
  readonly member: string;
  /** What each side does by winning, to follow its name or "should". The last serves any further sides. */
  readonly victories?: readonly { readonly past: string; readonly plain: string }[];
  /** The name of a result that no side wins. */
  readonly draw: string;
  /** What a status means, where that is not its name. */
  readonly statuses: Readonly<Partial<Record<Status, string>>>;
  /** Whether its combatants are people whose deaths are the cost to tell of. */
  readonly mortal: boolean;
  /** Otherwise, what being dead or down amounts to, after "the chance of being". Without it no cost is told. */
  readonly lost?: string;
}

/** A result carries the words of a system that has its own, so that it can be told without that system's code. */
export interface WithWords {
  readonly words?: SystemWords;
}

const OF_FIGHTS: SystemWords = {
  combat: 'fight',
  round: 'round',
  member: 'fighter',
  draw: 'Draw',
  statuses: {},
  mortal: true,
};

export const wordsOf = ({ words }: WithWords): SystemWords => words ?? OF_FIGHTS;

/** Undefined where a side simply wins. */
export const victoryOf = (
  { victories }: SystemWords,
  side: number,
): { readonly past: string; readonly plain: string } | undefined => victories?.[side] ?? victories?.at(-1);

/** The name of the result in which this side wins. */
export function victoryLabel(words: SystemWords, name: string, side: number): string {
  const victory = victoryOf(words, side);
  return victory ? `${name} ${victory.past}` : `Won by ${name}`;
}

export const statusIn = ({ statuses }: SystemWords, status: Status): string => statuses[status] ?? status;
