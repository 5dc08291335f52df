import { listed } from '../../base/spelling.js';
import type { Interval } from '../../stats/interval.js';
import type { Losses } from '../losses.js';
import { type WithSystem, wordsOf } from '../system-words.js';

/** How to tell a chance, which may be sampled or exact. */
export interface ChanceFormat<Chance> {
  readonly value: (chance: Chance) => number;
  readonly interval?: (chance: Chance) => Interval;
  readonly brief: (chance: Chance) => string;
  /** With its interval, if it has one. */
  readonly full: (chance: Chance) => string;
  /** What the heading of a table says of `full`. */
  readonly note: string;
}

export interface SideLosses<Chance> extends Losses<Chance> {
  readonly name: string;
  /** How many it has. */
  readonly fighters: number;
}

/** With more members a side is an army, in which some death is taken for granted. */
const LARGEST_PARTY = 12;

/** Whether a first side of this size is one whose every member matters to the reader. */
export const isParty = (fighters: number): boolean => fighters > 1 && fighters <= LARGEST_PARTY;

/** Whether anyone is ever left helpless, so that deaths alone understate the cost. */
export const leavesHelpless = <Chance>(losses: Losses<Chance>, { value }: ChanceFormat<Chance>): boolean =>
  value(losses.wipeOut) > value(losses.totalKill) || value(losses.anyLoss) > value(losses.anyDeath);

/** The chance that anyone dies, out of all the combats, which are each called a `noun`. */
export function deathSentence<Chance>(
  { name, fighters, anyDeath }: SideLosses<Chance>,
  noun: string,
  { brief }: ChanceFormat<Chance>,
): string {
  return `${fighters > 1 ? `At least one member of ${name}` : name} dies in ${brief(anyDeath)} of ${noun}s.`;
}

/** What is worse than one death, and what deaths leave out. */
export function worstSentence<Chance>(side: SideLosses<Chance>, format: ChanceFormat<Chance>): string {
  const { name, fighters, anyLoss, totalKill, wipeOut } = side;
  const { brief } = format;
  if (!leavesHelpless(side, format))
    return fighters > 1 ? `Every member of ${name} dies in ${brief(totalKill)}.` : '';
  return fighters > 1
    ? `At least one member of ${name} is killed or left helpless in ${brief(anyLoss)}, and every member in ${brief(wipeOut)}.`
    : `${name} is killed or left helpless in ${brief(anyLoss)}.`;
}

/** The sentences on who wins, with what that costs each side. For a party the chance that anyone dies comes first. */
export function withLosses<Chance>(
  whoWins: string,
  result: WithSystem & { readonly sides: readonly SideLosses<Chance>[] },
  format: ChanceFormat<Chance>,
): string {
  const { sides } = result;
  const [first, ...others] = sides;
  const { mortal, lost, combat } = wordsOf(result);
  if (!first || sides.every(({ anyLoss }) => format.value(anyLoss) === 0)) return whoWins;
  const chances = (of: readonly SideLosses<Chance>[], kind: keyof Losses<Chance>): string =>
    listed(
      of.map((side) => `${format.brief(side[kind])} for ${side.name}`),
      'and',
    );
  if (!mortal)
    return lost ? `${whoWins} The chance of being ${lost} is ${chances(sides, 'anyLoss')}.` : whoWins;
  if (sides.every(({ fighters }) => fighters === 1)) {
    const helpless = sides.some((side) => leavesHelpless(side, format));
    return `${whoWins} The chance of ${helpless ? 'being killed or left helpless' : 'dying'} is ${chances(sides, 'anyLoss')}.`;
  }
  const [death, worst] = [deathSentence(first, combat, format), worstSentence(first, format)];
  const rest = `The chance that anyone dies is ${chances(others, 'anyDeath')}.`;
  return (isParty(first.fighters) ? [death, whoWins, worst] : [whoWins, death, worst, rest])
    .filter(Boolean)
    .join(' ');
}
