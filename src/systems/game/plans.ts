import type { Haste } from '../../engine/driver.js';
import type { CombatEvent } from '../../events/event.js';
import type { Figure } from './figure.js';
import { Forks, NOWHERE, UNPLANNABLE } from './forks.js';
import type { Routine } from './frame.js';
import { type Lap, Lesson } from './lesson.js';
import { describePaused, framesOf, type Paused } from './machine.js';
import type { Play } from './play.js';
import { type Source, Sources } from './sources.js';

/** Things that are kept once each, and known by number. */
class Shelf<T> {
  readonly all: T[] = [];
  private readonly numbers = new Map<unknown, number>();

  numberOf(key: unknown, thing: T): number {
    let number = this.numbers.get(key);
    if (number === undefined) this.numbers.set(key, (number = this.all.push(thing) - 1));
    return number;
  }
}

/** In place of a position, once a go is over. */
const OVER = 0;

/** In place of an end: a gap that is worth a lesson, and one that is not. */
const [TO_LEARN, TO_PLAY] = [-1, 0];

/** A play's plans stop growing at this many cells of four bytes, counting the like for what they keep elsewhere. */
const MOST_KEPT = 6_000_000;
/** A go that has gone round more often than this is left to the machine, long before it could be given up. */
const MOST_LAPS = 5000;
/** A lesson costs as much as several goes, so there is one only for a gap that has been met this often. */
const GAPS_A_LESSON = 3;

/** From the second lot of this many goes on, so many must go wholly as planned. Fewer do not repay the walks. */
const [GOES_A_REVIEW, FEWEST_SERVED] = [1000, 250];

/** These are planned at once. V8 would throw away all that it had optimised without having seen a lesson. */
const FIRST_FEW = 8;

/** The start of one kind of go of one fighter's. Where too many things can happen in it, its plans are given up. */
export class Opening {
  /** It is 0 until one is needed. */
  position = 0;
  /** How many since the last review went wholly as planned. */
  served = 0;
  private goes = 0;
  private isGivenUp = false;

  /** @param wait How many go by, after the first few, before it is planned in earnest. */
  constructor(private readonly wait: number) {}

  /** Counts a go, and gives whether it is for the plans. */
  admits(): boolean {
    if (this.isGivenUp) return false;
    const goes = ++this.goes - this.wait - FIRST_FEW;
    if (goes <= 0) return this.goes <= FIRST_FEW;
    if (goes % GOES_A_REVIEW === 0) {
      this.isGivenUp = goes > GOES_A_REVIEW && this.served < FEWEST_SERVED;
      this.served = 0;
    }
    return true;
  }
}

/**
 * Remembers what the steps from each position to the next came to, for each fall of their dice and each value of what they
 * looked at. A go that is not logged need then only roll, look, and make the same changes.
 *
 * A position is where a go starts, or where the solver would pause it, with all that still matters there. Its cells are
 * the slot of its first fork, and the number of its paused steps or −1. Those of an
 * end are the next position, the total of its laps, their number, the go's hits, how many changes it makes, and the number of each.
 */
export class Plans {
  private readonly forks = new Forks();
  private readonly sources = new Sources();
  private readonly changes = new Shelf<CombatEvent>();
  private readonly laps = new Shelf<readonly Lap[]>();
  private readonly routines = new Shelf<Routine>();
  private readonly paused: Paused[] = [];
  private readonly positions = new Map<string, number>();
  private readonly ends = new Map<string, number>();
  private keptElsewhere = 0;
  /** The dice of the walk in hand, and the laps of this go that the machine has not been told of, by number. */
  private readonly rolled: number[] = [];
  private readonly untold: number[] = [];
  private untoldCount = 0;
  private lapsInAll = 0;

  constructor(
    private readonly play: Play,
    private readonly haste: Haste,
  ) {}

  /**
   * Plays a go that has begun to its end, unless that is better left to the caller.
   * @param start Gives the machine its steps.
   */
  plays(opening: Opening, who: Figure, start: (who: Figure) => void): boolean {
    if (!opening.admits()) return false;
    this.untoldCount = this.lapsInAll = 0;
    let isAsPlanned = true;
    for (let position = (opening.position ||= this.positionFor(-1)); position !== OVER;) {
      const end = this.walk(position);
      isAsPlanned &&= end > 0;
      position = end > 0 ? this.bringAbout(end) : this.pastPlan(position, end === TO_LEARN, who, start);
    }
    if (isAsPlanned) opening.served++;
    return true;
  }

  /** The more foes and conditions there are, the more there is to learn, and the longer a batch must be to repay that. */
  openingFor({ side }: Figure): Opening {
    const { cast, conditions } = this.play;
    const foes = cast.figures.length - (cast.sizes[side] ?? 0);
    const marks = [...conditions.values()].filter(({ canBeGiven }) => canBeGiven).length;
    return new Opening(Math.min(2 ** 29, this.haste.patience * foes ** 2 * (1 + marks)));
  }

  private positionFor(paused: number): number {
    return this.forks.add([0, paused]);
  }

  /** Gives the end that it comes to. If it comes to a gap, nothing has happened. */
  private walk(position: number): number {
    const { forks, rolled } = this;
    const { cells } = forks;
    const { all } = this.sources;
    let dice = 0;
    let slot = position;
    let fork = 0;
    let value = 0;
    while ((cells[slot] as number) > 0) {
      fork = cells[slot] as number;
      const source = all[cells[fork] as number] as Source;
      if (source.cup !== undefined) rolled[dice++] = source.number;
      value = source.findOut();
      slot = forks.slotOf(fork, value);
    }
    const end = 0 - (cells[slot] as number);
    if (end > -UNPLANNABLE && this.lapsInAll + (cells[end + 1] as number) <= MOST_LAPS) return end;
    while (dice > 0) {
      const { cup, second } = all[rolled[--dice] as number] as Source;
      cup?.takeBack(second);
    }
    const hasRoom = forks.size + this.keptElsewhere < MOST_KEPT && this.lapsInAll <= MOST_LAPS;
    return hasRoom && this.isWorthALesson(slot === NOWHERE ? forks.widened(fork, value) : slot)
      ? TO_LEARN
      : TO_PLAY;
  }

  private isWorthALesson(slot: number): boolean {
    const { cells } = this.forks;
    const gaps = 0 - (cells[slot] as number);
    if (slot === NOWHERE || gaps >= -UNPLANNABLE) return false;
    if (gaps >= Math.min(GAPS_A_LESSON, this.haste.patience)) return true;
    cells[slot] = -gaps - 1;
    return false;
  }

  /** Makes the changes of an end, and gives the next position. */
  private bringAbout(end: number): number {
    const { cells } = this.forks;
    const { driver, machine, table } = this.play;
    machine.go.hits = cells[end + 3] as number;
    const last = end + 4 + (cells[end + 4] as number);
    for (let at = end + 5; at <= last; at++)
      driver.apply(this.changes.all[cells[at] as number] as CombatEvent, table.rule);
    if (cells[end + 1] !== 0) {
      this.lapsInAll += cells[end + 1] as number;
      this.untold[this.untoldCount++] = cells[end + 2] as number;
    }
    return cells[end] as number;
  }

  /** Has the machine play on from a position: to the next if it can pay for a lesson, and otherwise to the end of the go. */
  private pastPlan(position: number, learns: boolean, who: Figure, start: (who: Figure) => void): number {
    const { machine } = this.play;
    for (let at = 0; at < this.untoldCount; at++)
      for (const { fighter, table, laps } of this.laps.all[this.untold[at] as number] as Lap[])
        machine.chain.lapped(fighter, table, laps);
    this.untoldCount = 0;
    if (learns) return this.learn(position, who, start);
    this.runFrom(position, who, start);
    return OVER;
  }

  private runFrom(position: number, who: Figure, start: (who: Figure) => void): Paused | undefined {
    const { machine } = this.play;
    const number = this.forks.cells[position + 1] as number;
    if (number < 0) start(who);
    else machine.resume(this.paused[number] as Paused);
    return machine.run();
  }

  private learn(position: number, who: Figure, start: (who: Figure) => void): number {
    const { driver, machine } = this.play;
    const { fold } = driver;
    const lesson = (driver.listener = machine.lesson = new Lesson(driver, this.haste, this.sources));
    driver.fold = lesson.watching(fold);
    try {
      const paused = this.runFrom(position, who, start);
      const next = paused ? this.positionOf(paused) : OVER;
      const laps = lesson.laps.reduce((sum, each) => sum + each.laps, 0);
      this.lapsInAll += laps;
      const slot = this.lapsInAll <= MOST_LAPS ? this.slotFor(lesson, position) : NOWHERE;
      if (slot !== NOWHERE)
        this.forks.put(slot, lesson.isPlannable ? -this.endOf(lesson, next, laps) : UNPLANNABLE);
      return next;
    } finally {
      driver.listener = machine.lesson = undefined;
      driver.fold = fold;
    }
  }

  private positionOf(paused: Paused): number {
    // A game may give a moment the name of one of the engine's routines.
    const key = `${describePaused(paused)} ${framesOf(paused.top)
      .map(({ routine }) => this.routines.numberOf(routine, routine))
      .join()}`;
    let position = this.positions.get(key);
    if (position === undefined) {
      this.positions.set(key, (position = this.positionFor(this.paused.push(paused) - 1)));
      this.keptElsewhere += 50 + 2 * key.length;
    }
    return position;
  }

  /** Extends a position's tree as far as a lesson leads, if there is room. */
  private slotFor({ found, values }: Lesson, position: number): number {
    let slot = position;
    for (let at = 0; at < found.length && slot !== NOWHERE; at++) {
      const [{ number, kind, first }, value] = [found[at] as Source, values[at] as number];
      slot = this.forks.slotAfter(slot, number, value, kind === 'die' ? first : Math.max(1, value));
    }
    return slot;
  }

  private endOf({ changes, laps }: Lesson, next: number, total: number): number {
    // With no log, it does not matter who or what brought a change about.
    const made = changes.map((event) =>
      this.changes.numberOf(`${event.type} ${event.target} ${event.value} ${event.purpose}`, event),
    );
    const lapped = this.laps.numberOf(laps.map((each) => `${each.fighter.id} ${each.laps}`).join(), laps);
    const cells = [next, total, lapped, this.play.machine.go.hits, made.length, ...made];
    const key = cells.join();
    let end = this.ends.get(key);
    if (end === undefined) {
      this.ends.set(key, (end = this.forks.add(cells)));
      this.keptElsewhere += 20 + key.length;
    }
    return end;
  }
}
