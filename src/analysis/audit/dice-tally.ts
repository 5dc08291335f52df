import type { CombatEvent } from '../../events/event.js';

/** Pairs of rolls are compared by the sixth of the die that each fell in. */
export const BANDS = 6;

/** `serial` pairs a die with the one before it in the combat, and `repeat` with that fighter's last of the same kind. */
const TESTS = ['uniform', 'serial', 'repeat'] as const;
export type DiceTestKind = (typeof TESTS)[number];

export interface Cell {
  readonly test: DiceTestKind;
  readonly purpose: string;
  readonly sides: number;
  /** The earlier die's band, and 0 for `uniform`. */
  readonly earlier: number;
  /** From 0: the face for `uniform`, and otherwise the band. */
  readonly shown: number;
  readonly rolls: number;
}

/** One size of die, rolled for one purpose. */
interface Die {
  /** The rolls of each test, by `earlier` and then by `shown`. */
  readonly counts: Record<DiceTestKind, Map<number, Map<number, number>>>;
  /** The band of each fighter's last roll of it in this combat. */
  readonly last: Map<number, number>;
}

function within<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

const newMap = <Key, Value>(): Map<Key, Value> => new Map();
const newDie = (): Die => ({
  counts: { uniform: new Map(), serial: new Map(), repeat: new Map() },
  last: new Map(),
});

const inOrder = <Key, Value>(map: ReadonlyMap<Key, Value>): [Key, Value][] =>
  [...map].sort(([a], [b]) => (a < b ? -1 : 1));

function add({ counts }: Die, test: DiceTestKind, earlier: number, shown: number, rolls = 1): void {
  const row = within(counts[test], earlier, newMap<number, number>);
  row.set(shown, (row.get(shown) ?? 0) + rolls);
}

/** Counts the dice among events, which come in order, a combat at a time. */
export class DiceTally {
  private readonly dice = new Map<string, Map<number, Die>>();
  private last: number | undefined;

  beginCombat(): void {
    this.last = undefined;
    for (const bySides of this.dice.values()) for (const { last } of bySides.values()) last.clear();
  }

  record({ type, actor, purpose, sides, value }: CombatEvent): void {
    if (type !== 'die-rolled' || sides <= 1) return;
    const die = this.dieOf(purpose, sides);
    const band = Math.floor(((value - 1) * BANDS) / sides);
    const own = die.last.get(actor);
    add(die, 'uniform', 0, value - 1);
    if (this.last !== undefined) add(die, 'serial', this.last, band);
    if (own !== undefined) add(die, 'repeat', own, band);
    die.last.set(actor, (this.last = band));
  }

  /** Takes in the counts of other combats. */
  merge(cells: readonly Cell[]): void {
    for (const { test, purpose, sides, earlier, shown, rolls } of cells)
      add(this.dieOf(purpose, sides), test, earlier, shown, rolls);
  }

  /** In one order, however the combats were shared out. */
  get cells(): Cell[] {
    return inOrder(this.dice).flatMap(([purpose, bySides]) =>
      inOrder(bySides).flatMap(([sides, { counts }]) =>
        TESTS.flatMap((test) =>
          inOrder(counts[test]).flatMap(([earlier, row]) =>
            inOrder(row).map(([shown, rolls]) => ({ test, purpose, sides, earlier, shown, rolls })),
          ),
        ),
      ),
    );
  }

  private dieOf(purpose: string, sides: number): Die {
    return within(within(this.dice, purpose, newMap<number, Die>), sides, newDie);
  }
}
