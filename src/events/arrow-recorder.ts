import type { ColumnBuffer, TableBuffer } from './arrow-buffer.js';
import { gapsOf, KnownLabels, type Follower } from './arrow-event-labels.js';
import { Runs } from './arrow-runs.js';
import type { Integers } from './arrow-types.js';
import type { CombatEvent, EventType } from './event.js';
import { playerOf, type Tale } from './tale.js';

const MAX_EVENTS = 2 ** 32 - 1;
/** By this row of a file, it is fairly clear which labels are common. */
const FIRST_PAUSE = 2 ** 12;

const impossible = (type: EventType, rule: string): RangeError =>
  new RangeError(`The rule ${rule} made a ${type} event with a fighter or a die that cannot exist.`);

/** How far to shift the ids of a tale's two fighters, 16 bits to each, to get the one in this part, or else 0. */
const shiftFor = (part: number): number => playerOf(part, 0, 16) & 31;

/** The bits that no number in the column has, once a negative one is inverted. */
const spareBitsOf = ({ width }: ColumnBuffer): number => ~width.most;

/** Puts events into columns. One number stands for an event's labels until its file is full. */
export class EventRecorder {
  private combat = 0;
  /** The current combat's first row that has no `combat` or `seq` yet, and how many events it had before that. */
  private start = 0;
  private earlier = 0;
  /** The row at which to stop and reorder the labels, or to spill. */
  private pause = 0;
  /** Stands for the file that is being filled. */
  private file = {};
  private readonly combats = new Runs(0);
  private readonly seqs = new Runs(1);
  private readonly rounds = new Runs(0);
  /** The round of the rows that are not yet in those runs. */
  private round = 0;
  private readonly known: KnownLabels;
  private readonly labels: Uint16Array;
  private numbers: NumberColumns;
  private readonly columns;

  constructor(private readonly buffer: TableBuffer<'events'>) {
    this.known = new KnownLabels(buffer);
    this.labels = new Uint16Array(buffer.capacity);
    this.columns = {
      combat: buffer.column('combat'),
      seq: buffer.column('seq'),
      round: buffer.column('round'),
    };
    this.numbers = new NumberColumns(buffer);
  }

  /** How many events the current combat has had. */
  get seq(): number {
    return this.earlier + this.buffer.rows - this.start;
  }

  begin(combat: number): void {
    this.numberRows();
    this.combat = combat;
    this.earlier = 0;
  }

  record(
    { type, actor, target, purpose, detail, sides, value, basis }: CombatEvent,
    rule: string,
    round: number,
  ): void {
    this.recordFields(type, actor, target, purpose, detail, sides, value, basis, rule, round);
  }

  // prettier-ignore
  recordFields(type: EventType, actor: number, target: number, purpose: string, detail: string, sides: number, value: number, basis: number, rule: string, round: number): void {
    const { buffer } = this;
    if (buffer.rows === this.pause) this.takeStock();
    const { known } = this;
    const gaps = gapsOf(actor, target);
    let follower = known.follower(type, rule, purpose, detail, gaps);
    if (follower === undefined || follower.numbers[sides] === undefined) follower = this.lookUp(type, rule, purpose, detail, gaps, sides, follower);
    // Sign bits turn NOBODY into a 0 without a branch, which the processor could not predict.
    const actorCell = actor + (actor >>> 31);
    const targetCell = target + (target >>> 31);
    let { numbers } = this;
    const spilt =
      ((actorCell | targetCell) & numbers.spareOfFighters) |
      ((value ^ (value >> 31)) & numbers.spareOfValue) |
      ((basis ^ (basis >> 31)) & numbers.spareOfBasis);
    if (spilt !== 0 || (value | 0) !== value || (basis | 0) !== basis) {
      if ((actorCell | targetCell) >>> 15 !== 0) throw impossible(type, rule);
      numbers = this.widenFor({ actor: actorCell, target: targetCell, value, basis });
    }
    if (round !== this.round) this.turnTo(round);
    const row = buffer.rows++;
    this.labels[row] = known.follow(follower, sides);
    numbers.actor[row] = actorCell;
    numbers.target[row] = targetCell;
    numbers.value[row] = value;
    numbers.basis[row] = basis;
  }

  /** Once a tale has been recorded in a file, its cells are known, and known to fit. */
  recordTale(tale: Tale, first: number, second: number, round: number, given: number): void {
    const { buffer, numbers, labels } = this;
    const { cells } = tale;
    let row = buffer.rows;
    const end = row + (cells.length >> 2);
    const spilt = ((first | second) & numbers.spareOfFighters) | (given & numbers.spareOfValue);
    if (tale.file !== this.file || end > this.pause || spilt !== 0) {
      this.learnTale(tale, first, second, round, given);
      return;
    }
    const { actor, target, value, basis } = numbers;
    if (round !== this.round && end > row) this.turnTo(round);
    const ids = first | (second << 16);
    for (let at = 1; row < end; row++, at += 4) {
      const shifts = cells[at + 1] as number;
      labels[row] = cells[at] as number;
      actor[row] = (ids >> shifts) & 0xffff;
      target[row] = (ids >> (shifts >> 8)) & 0xffff;
      value[row] = (cells[at + 2] as number) | given;
      basis[row] = cells[at + 3] as number;
    }
    buffer.rows = end;
    this.known.last = cells[0] as number;
  }

  /** Spills what is held. The next file starts its dictionaries and widths afresh. */
  flush(): void {
    this.numberRows();
    this.known.settle(this.labels.subarray(0, this.buffer.rows));
    this.columns.combat.setRuns(this.combats);
    this.columns.seq.setRuns(this.seqs);
    this.closeRound();
    this.columns.round.setRuns(this.rounds);
    this.buffer.flush();
    this.round = 0;
    for (const runs of [this.combats, this.seqs, this.rounds]) runs.clear();
    this.file = {};
    this.start = 0;
    this.pause = 0;
    this.numbers = new NumberColumns(this.buffer);
  }

  private turnTo(round: number): void {
    this.closeRound();
    this.columns.round.makeRoomFor(round);
    this.round = round;
  }

  private closeRound(): void {
    const length = this.buffer.rows - this.rounds.rows;
    if (length > 0) this.rounds.add(this.round, length);
  }

  private numberRows(): void {
    const { start, earlier, seq: events, columns } = this;
    const end = this.buffer.rows;
    if (end === start) return;
    if (events > MAX_EVENTS) throw new RangeError('A log holds at most 4 billion events for one combat.');
    columns.seq.makeRoomFor(events - 1);
    columns.combat.makeRoomFor(this.combat);
    this.combats.add(this.combat, end - start);
    this.seqs.add(earlier, end - start);
    this.start = end;
    this.earlier = events;
  }

  private learnTale(tale: Tale, first: number, second: number, round: number, given: number): void {
    const { file } = this;
    const cells = [0];
    for (const { type, actor, target, purpose, detail, sides, value, basis, rule } of tale.events) {
      const [by, on] = [playerOf(actor, first, second), playerOf(target, first, second)];
      this.recordFields(type, by, on, purpose, detail, sides, value | given, basis, rule, round);
      cells.push(
        this.labels[this.buffer.rows - 1] as number,
        shiftFor(actor) | (shiftFor(target) << 8),
        value,
        basis,
      );
    }
    cells[0] = this.known.last;
    tale.cells = cells;
    tale.file = file;
  }

  private takeStock(): void {
    const { buffer } = this;
    if (buffer.rows === buffer.capacity) this.flush();
    this.known.reorder();
    this.pause = Math.min(buffer.capacity, Math.max(FIRST_PAUSE, 16 * buffer.rows));
  }

  // prettier-ignore
  private lookUp(type: EventType, rule: string, purpose: string, detail: string, gaps: number, sides: number, found: Follower | undefined): Follower {
    const { known } = this;
    if (sides >>> 15 !== 0) throw impossible(type, rule);
    const { full } = known;
    if (full) {
      this.flush();
      this.takeStock();
    }
    const follower = found && !full ? found : known.addFollower(type, rule, purpose, detail, gaps);
    known.number(follower, sides);
    return follower;
  }

  private widenFor(cells: Readonly<Record<NumberColumn, number>>): NumberColumns {
    for (const [name, cell] of Object.entries(cells))
      this.buffer.column(name as NumberColumn).makeRoomFor(cell);
    return (this.numbers = new NumberColumns(this.buffer));
  }
}

type NumberColumn = 'actor' | 'target' | 'value' | 'basis';

/** Each column under a name of its own, so that every store to one meets a single kind of array. */
class NumberColumns {
  readonly actor: Integers;
  readonly target: Integers;
  readonly value: Integers;
  readonly basis: Integers;
  readonly spareOfFighters: number;
  readonly spareOfValue: number;
  readonly spareOfBasis: number;
  constructor(buffer: TableBuffer<'events'>) {
    this.actor = buffer.column('actor').values;
    this.target = buffer.column('target').values;
    this.value = buffer.column('value').values;
    this.basis = buffer.column('basis').values;
    this.spareOfFighters = spareBitsOf(buffer.column('actor')) | spareBitsOf(buffer.column('target'));
    this.spareOfValue = spareBitsOf(buffer.column('value'));
    this.spareOfBasis = spareBitsOf(buffer.column('basis'));
  }
}
