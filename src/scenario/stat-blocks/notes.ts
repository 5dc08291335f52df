import { remembering } from '../../base/remembering.js';
import { show } from '../../base/spelling.js';
import type { Unread } from '../bestiary/monster.js';

/** Keys of a fighter, as a user would write them. */
export type WrittenFighter = Record<string, unknown>;

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/**
 * What the reading of one stat block has found so far.
 *
 * Whoever pastes a block can put it right at once, and may leave parts to a fighter's defaults. A bestiary is someone
 * else's text, so a slip in it gets the likeliest meaning, and a gap in it is never filled.
 */
export class Notes {
  readonly fighter: WrittenFighter = {};
  readonly errors: string[] = [];
  /** How each thing that is open to doubt was taken. */
  readonly doubts: string[] = [];
  /** How things that are always taken in one way were taken. */
  readonly conventions: string[] = [];
  readonly unread: Unread[] = [];
  /** Phrases that may name an ability. */
  readonly specials: string[] = [];
  readonly defences: string[] = [];

  constructor(readonly isPasted: boolean) {}

  /** Of two parts that give the same key, the first counts. */
  set(key: string, value: unknown): void {
    if (!(key in this.fighter)) {
      this.fighter[key] = value;
      return;
    }
    const [earlier, later] = [this.fighter[key], value].map((each) => JSON.stringify(each));
    if (earlier !== later) this.contradict(`The stat block gives ${key} as both ${earlier} and ${later}.`);
  }

  refuse(message: string): void {
    this.errors.push(message);
  }

  doubt(message: string): void {
    this.doubts.push(message);
  }

  follow(convention: string): void {
    this.conventions.push(convention);
  }

  /** Two things are said that cannot both be true. */
  contradict(problem: string, taken = 'The first is used.', cure = 'Keep one.'): void {
    if (this.isPasted) this.refuse(`${problem} ${cure}`);
    else this.doubt(`${problem} ${taken}`);
  }

  /** A figure that every fighter needs is not given. */
  lack(what: string, example: string, assumed: string): void {
    if (this.isPasted) this.doubt(`The stat block has no ${what}: ${assumed}.`);
    else this.refuse(`It has no ${what}. Add a line such as ${example}.`);
  }

  /** What is written after a figure, and not read. */
  passOver(rest: string, label: string): void {
    if (hasWords(rest)) this.doubt(`${show(rest.replace(/^[ ,;.]+/, ''))} in ${label} is left out.`);
  }
}

const LISTS = ['errors', 'doubts', 'conventions', 'unread', 'specials', 'defences'] as const;

/**
 * The same reader of some plain data, which reads only once what many blocks have in common. It may add to the notes'
 * lists, but must not look at them or at the fighter. What it gives is shared, and so must never be changed.
 */
export function readingOnce<Written, T>(read: (written: Written, notes: Notes) => T): typeof read {
  const readJson = remembering((json) => {
    const { written, isPasted } = JSON.parse(json) as { written: Written; isPasted: boolean };
    const notes = new Notes(isPasted);
    const answer = read(written, notes);
    return { answer, added: LISTS.some((list) => notes[list].length > 0) ? notes : undefined };
  });
  return (written, notes) => {
    const { answer, added } = readJson(JSON.stringify({ written, isPasted: notes.isPasted }));
    if (added) for (const list of LISTS) (notes[list] as unknown[]).push(...added[list]);
    return answer;
  };
}
