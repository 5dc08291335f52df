import type { TableBuffer } from './arrow-buffer.js';
import { EventArrays } from './arrow-event-arrays.js';
import type { CombatEvent } from './event.js';

/** The four names of an event with their dictionary indexes, and the wordings that have been seen to follow it. */
class Wording {
  readonly next: Wording[] = [];
  /** Its part of `EventRecorder.present`. */
  readonly present: number;

  constructor(
    readonly type = '',
    readonly rule = '',
    readonly purpose = '',
    readonly detail = '',
    readonly typeIndex = 0,
    readonly ruleIndex = 0,
    readonly purposeIndex = 0,
    readonly detailIndex = 0,
  ) {
    this.present = (purpose === '' ? 0 : 1 << 16) | (detail === '' ? 0 : 1 << 24);
  }
}

/** Past this many, a scan of what may come next is no quicker than the dictionaries. */
const MAX_FOLLOWERS = 12;
const MAX_SEQ = 2 ** 32 - 1;

/**
 * Puts events straight into columns. Few kinds of event can follow any one, so comparing an event with
 * those that came next before finds its four dictionary indexes without a lookup.
 */
export class EventRecorder {
  /** How many events the current combat has had. */
  seq = 0;
  private combat = 0;
  /** Validity bits of the last eight rows, a byte each for actor, target, purpose and detail. */
  private present = 0;
  /** The same for sides. */
  private rolled = 0;
  private last = new Wording();
  private readonly wordings = new Map<string, Wording>();
  private readonly arrays: EventArrays;

  constructor(private readonly buffer: TableBuffer<'events'>) {
    this.arrays = new EventArrays(buffer);
  }

  begin(combat: number): void {
    this.combat = combat;
    this.seq = 0;
  }

  record(event: CombatEvent, rule: string, round: number): void {
    const { buffer, arrays } = this;
    const { actor, target, sides } = event;
    if (((actor + 1) | (target + 1) | sides) >>> 15 !== 0 || this.seq === MAX_SEQ)
      throw this.unfit(event, rule);
    if (buffer.rows === buffer.capacity) this.flush();
    const wording = (this.last = this.wordingOf(event, rule));
    const row = buffer.rows++;
    arrays.combat[row] = this.combat;
    arrays.seq[row] = this.seq++;
    arrays.round[row] = round;
    arrays.type[row] = wording.typeIndex;
    // Sign bits turn NOBODY into a 0 and a null without a branch, which the processor could not predict.
    arrays.actor[row] = actor + (actor >>> 31);
    arrays.target[row] = target + (target >>> 31);
    arrays.rule[row] = wording.ruleIndex;
    arrays.purpose[row] = wording.purposeIndex;
    arrays.detail[row] = wording.detailIndex;
    arrays.sides[row] = sides;
    arrays.value[row] = event.value;
    arrays.basis[row] = event.basis;
    this.present |= (wording.present | (~actor >>> 31) | ((~target >>> 31) << 8)) << (row & 7);
    this.rolled |= ((0 - sides) >>> 31) << (row & 7);
    if ((row & 7) === 7) this.storeValidity(row >> 3);
  }

  /** Spills what is held. The next file starts its dictionaries afresh. */
  flush(): void {
    if (this.buffer.rows & 7) this.storeValidity(this.buffer.rows >> 3);
    this.buffer.flush();
    this.wordings.clear();
    this.last = new Wording();
  }

  private storeValidity(byte: number): void {
    const { arrays, present } = this;
    arrays.hasActor[byte] = present;
    arrays.hasTarget[byte] = present >> 8;
    arrays.hasPurpose[byte] = present >> 16;
    arrays.hasDetail[byte] = present >> 24;
    arrays.hasSides[byte] = this.rolled;
    this.present = this.rolled = 0;
  }

  private wordingOf(event: CombatEvent, rule: string): Wording {
    const { next } = this.last;
    for (let i = 0; i < next.length; i++) {
      const seen = next[i] as Wording;
      if (seen.type !== event.type || seen.purpose !== event.purpose) continue;
      if (seen.rule === rule && seen.detail === event.detail) return seen;
    }
    return this.lookUp(event, rule);
  }

  private lookUp({ type, purpose, detail }: CombatEvent, rule: string): Wording {
    const { buffer } = this;
    if (buffer.columns.some((column) => column.crowded)) this.flush();
    const indexes = [
      buffer.column('type').indexOf(type),
      buffer.column('rule').indexOf(rule),
      purpose === '' ? 0 : buffer.column('purpose').indexOf(purpose),
      detail === '' ? 0 : buffer.column('detail').indexOf(detail),
    ] as const;
    const key = `${indexes.join()},${purpose === ''},${detail === ''}`;
    const wording = this.wordings.get(key) ?? new Wording(type, rule, purpose, detail, ...indexes);
    this.wordings.set(key, wording);
    if (this.last.next.length < MAX_FOLLOWERS) this.last.next.push(wording);
    return wording;
  }

  private unfit({ type }: CombatEvent, rule: string): RangeError {
    return new RangeError(
      this.seq === MAX_SEQ
        ? 'A log holds at most 4 billion events for one combat.'
        : `The rule ${rule} made a ${type} event with a fighter or a die that cannot exist.`,
    );
  }
}
