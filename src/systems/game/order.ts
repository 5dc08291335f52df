import { joined } from '../../base/lists.js';
import { rankBy } from '../../engine/ranking.js';
import type { Figure } from './figure.js';
import { lazilyFrom } from './likeness.js';
import type { Play } from './play.js';
import { Scope } from './scope.js';

/** Those who act at once. */
export type Step = readonly Figure[];

/** A reroll has dice of its own, so that it leaves later rounds' as they were. */
const PURPOSES = ['initiative', 'initiative-tie'] as const;

/** Fighters who are in listing order, a side at a time. */
function sidesOf(fighters: Step): Step[] {
  const sides: Figure[][] = [];
  let side: Figure[] = [];
  for (const each of fighters) {
    if (side[0]?.side === each.side) side.push(each);
    else sides.push((side = [each]));
  }
  return sides;
}

/** Until someone falls, each round begins with the same list. */
function keepingLast(sort: (fighters: Step) => Step[]): (fighters: Step) => Step[] {
  let last: Step | undefined;
  let sorted: Step[] = [];
  return (fighters) => {
    if (fighters !== last) sorted = sort((last = fighters));
    return sorted;
  };
}

/** Makes the function that sorts some fighters into steps by the game's `order`. */
export function ordering(play: Play): (fighters: Step) => Step[] {
  const { by, together, first, per, ties, apart } = play.book.game.order;
  const { table, cast, machine } = play;
  const scoring = lazilyFrom(play, [by ?? 0], (build) => {
    const scope = new Scope(play, build);
    return PURPOSES.map((purpose) => scope.amount(by ?? 0, { purpose }));
  });
  const rank = (figure: Figure, purpose: string): number => {
    const value = scoring(figure.build)[purpose === PURPOSES[0] ? 0 : 1]?.(figure.alone) ?? 0;
    return first === 'lowest' ? -value : value;
  };
  const score = (id: number, purpose: string): number => rank(cast.at(id), purpose);
  const lot = (id: number, purpose: string): number => table.roll(6, purpose, cast.at(id));

  const inGroups = <T>(
    all: readonly T[],
    scoreOf: (each: T, purpose: string) => number,
    purpose: string,
  ): T[][] => play.driver.rank?.(all, (each) => scoreOf(each, purpose)) ?? rankBy(all, scoreOf, purpose);

  /** Those who tie roll again. If that could not part them, as when nothing is rolled, they draw lots. */
  const parted = (tied: number[]): number[][] => {
    if (tied.length === 1) return [tied];
    const extremes = new Set<number>();
    for (const end of [0, 1] as const) {
      machine.reroll = end;
      for (const id of tied) extremes.add(score(id, PURPOSES[1]));
    }
    machine.reroll = 'rolled';
    try {
      const split = table.until(() => {
        const ranked = inGroups(tied, extremes.size > 1 ? score : lot, PURPOSES[1]);
        return ranked.length > 1 ? ranked : undefined;
      });
      return joined(split.map(parted));
    } finally {
      machine.reroll = undefined;
    }
  };

  const ranked = (fighters: Step): Step[] => {
    const groups = inGroups(fighters, rank, PURPOSES[0]);
    if (ties !== 'reroll' || groups.length === fighters.length) return groups;
    const alone = (tied: Step): Step[] =>
      // The solver keeps what a reroll comes to, which must therefore be plain data.
      tied.length === 1
        ? [tied]
        : parted(tied.map(({ id }) => id)).map((ids) => ids.map((id) => cast.at(id)));
    return joined(groups.map(alone));
  };

  const sidesIn = keepingLast(sidesOf);
  const steps = (fighters: Step): Step[] => {
    if (by === undefined) return together ? [fighters] : sidesIn(fighters);
    if (per !== 'side') return ranked(fighters);
    const sides = sidesIn(fighters);
    if (sides.length === fighters.length) return ranked(fighters);
    const leaders = sides.map(
      (members) => (members.find((each) => play.board.stands(each)) ?? members[0]) as Figure,
    );
    return ranked(leaders).map((tied) =>
      joined(sides.filter((_, index) => tied.includes(leaders[index] as Figure))),
    );
  };
  if (!apart) return steps;
  const split = (step: Step): Step[] => {
    if (step[0]?.side === step[step.length - 1]?.side) return step.map((each) => [each]);
    const sides = sidesOf(step);
    const places: Figure[][] = [];
    for (const side of sides) {
      for (let place = 0; place < side.length; place++) {
        if (place < places.length) places[place]?.push(side[place] as Figure);
        else places.push([side[place] as Figure]);
      }
    }
    return places;
  };
  const oneByOne = (fighters: Step): Step[] => {
    const whole = steps(fighters);
    return whole.length === fighters.length ? whole : joined(whole.map(split));
  };
  return by === undefined ? keepingLast(oneByOne) : oneByOne;
}
