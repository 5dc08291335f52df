import type { Status } from '../../../events/event.js';
import type { Apart } from '../../../systems/system.js';
import type { SystemWords } from '../../../systems/system-words.js';
import type { Timeline } from './timeline.js';

/** How a fighter stands, as a referee would note it. */
export interface Look {
  readonly status: Status;
  /** Their rank, or empty. */
  readonly post: string;
  /** What is left of the score that harm takes away, if the system has one. */
  readonly health?: { readonly left: number; readonly full: number };
  /** Their other scores, conditions and supplies, in words. */
  readonly notes: readonly string[];
}

export interface Player {
  readonly id: number;
  readonly name: string;
  readonly side: number;
  /** In an expedition, the one encounter that they are in. */
  readonly encounter?: number;
  readonly looks: Timeline<Look>;
}

export interface Scene {
  readonly encounter: number;
  /** Left out of a fight in which the sides are never apart. `widest` is the most feet in this encounter. */
  readonly apart?: Apart & { readonly widest: number };
}

export interface Line {
  readonly seq: number;
  readonly text: string;
  /** The round that it falls in, in words. */
  readonly heading: string;
  readonly actor: number;
  readonly target: number;
  /** False for the working: dice, modifiers and bookkeeping. */
  readonly isTold: boolean;
  /** The rule that caused it, unless that is the procedure itself. */
  readonly rule?: string;
}

/** One fight as plain data, in which any moment can be looked up without folding a log. */
export interface Film {
  readonly sides: readonly string[];
  /** The names of its encounters, if it has any. */
  readonly encounters: readonly string[];
  /** What the score in `health` is called. */
  readonly health: string;
  readonly words: SystemWords;
  /** What it is called when one does something to another. */
  readonly blow: 'blow' | 'clash';
  readonly players: readonly Player[];
  readonly scenes: Timeline<Scene>;
  /** One for each event. */
  readonly lines: readonly Line[];
  /** The seq at which all have taken their places. */
  readonly opening: number;
  /** The seqs at which a blow has had its effect, and at which a round is over. */
  readonly blows: readonly number[];
  readonly rounds: readonly number[];
}
