import { byColumn, type ByColumn, type ColumnBuffer, type TableBuffer } from './arrow-buffer.js';

/** Past this many, a scan of what may come next is no quicker than a look-up. */
const MAX_FOLLOWERS = 24;
/** Their numbers must fit in 16 bits. */
const MAX_NUMBERS = 2 ** 16;

const [NO_ACTOR, NO_TARGET] = [2, 1];

/** Which of its fighters an event lacks, as bits. */
export const gapsOf = (actor: number, target: number): number => ((actor >>> 31) << 1) | (target >>> 31);

/** The four names of an event and its gaps, in the file that is being filled. */
interface Labels {
  /** In the list of chains. */
  readonly place: number;
  /** Of the names in their dictionaries, or -1 for none. */
  readonly indexes: readonly [type: number, rule: number, purpose: number, detail: number];
  /** For each size of die that they have come with, or 0, the number that stands for it and them. */
  readonly numbers: (number | undefined)[];
}

/** A link in the chain of labels that have been seen to follow some others. */
export interface Follower extends Labels {
  readonly type: string;
  readonly rule: string;
  readonly purpose: string;
  readonly detail: string;
  readonly gaps: number;
  times: number;
  next: Follower | undefined;
}

function listOf(first: Follower | undefined): Follower[] {
  const list = [];
  for (let each = first; each; each = each.next) list.push(each);
  return list;
}

const LABELLED = ['type', 'rule', 'purpose', 'detail', 'sides'] as const;

/**
 * Gives a number to every set of labels and die in the file that is being filled. Few can follow any one, so comparing
 * an event with those that came next before finds its number without a look-up.
 */
export class KnownLabels {
  /** By their names, and then by their gaps. */
  private readonly known = new Map<number, (Labels | undefined)[]>();
  /** What has followed the start of the file, and each set of labels. */
  private chains: (Follower | undefined)[] = [undefined];
  /** The place of the last event's labels. Storing an object would cost a call to the garbage collector. */
  last = 0;
  /** For each number, what it puts in the columns. */
  private cells: (readonly number[])[] = [];
  /** For each number, the lowest bit of a nibble for each of actor, target, purpose, detail and sides that it has. */
  private readonly present = new Int32Array(MAX_NUMBERS);
  private readonly narrowNumbers: Uint8Array;
  private readonly columns: ByColumn<'events', ColumnBuffer>;

  constructor(buffer: TableBuffer<'events'>) {
    this.columns = byColumn(buffer.columns, (column) => column);
    this.narrowNumbers = new Uint8Array(buffer.capacity);
  }

  /** Whether the numbers have run out, or some dictionary has no room for another name. */
  get full(): boolean {
    const { type, rule, purpose, detail } = this.columns;
    return (
      this.cells.length === MAX_NUMBERS || type.crowded || rule.crowded || purpose.crowded || detail.crowded
    );
  }

  /** The link for the next event's labels, if they are known to follow the last one's. */
  follower(type: string, rule: string, purpose: string, detail: string, gaps: number): Follower | undefined {
    let each = this.chains[this.last];
    for (; each !== undefined; each = each.next) {
      if (each.gaps !== gaps || each.type !== type || each.purpose !== purpose) continue;
      if (each.rule === rule && each.detail === detail) break;
    }
    return each;
  }

  /** Makes that link. It must not be `full`. */
  addFollower(type: string, rule: string, purpose: string, detail: string, gaps: number): Follower {
    const { place, indexes, numbers } = this.labelsOf(type, rule, purpose, detail, gaps);
    // prettier-ignore
    const follower: Follower = { gaps, type, purpose, rule, detail, numbers, place, times: 0, next: undefined, indexes };
    let end = this.chains[this.last];
    for (let count = 2; end?.next && count < MAX_FOLLOWERS; count++) end = end.next;
    if (end) end.next = follower;
    else this.chains[this.last] = follower;
    return follower;
  }

  /** Sees that some labels have a number with this size of die. It must not be `full`. */
  number({ indexes, gaps, numbers }: Follower, sides: number): void {
    if (numbers[sides] !== undefined) return;
    const number = this.cells.push([...indexes.map((index) => Math.max(0, index)), sides]) - 1;
    const [, , purpose, detail] = indexes;
    const has = [!(gaps & NO_ACTOR), !(gaps & NO_TARGET), purpose >= 0, detail >= 0, sides > 0];
    this.present[number] = has.reduce((bits, each, at) => bits | (Number(each) << (4 * at)), 0);
    numbers[sides] = number;
  }

  /** Moves on to an event with these labels, and returns their number. */
  follow(follower: Follower, sides: number): number {
    follower.times++;
    this.last = follower.place;
    return follower.numbers[sides] as number;
  }

  /** Puts the commoner followers first, which changes nothing but the time that it takes to find one. */
  reorder(): void {
    for (const [place, first] of this.chains.entries()) {
      const list = listOf(first).sort((a, b) => b.times - a.times);
      for (const [at, each] of list.entries()) each.next = list[at + 1];
      this.chains[place] = list[0];
    }
  }

  /** Fills their columns and marks every null, given the number of each row, and forgets them all. */
  settle(numbers: Uint16Array): void {
    this.markPresent(numbers);
    const keys = this.cells.length <= 2 ** 8 ? this.narrowed(numbers) : numbers;
    for (const [at, name] of LABELLED.entries())
      this.columns[name].derive(
        keys,
        this.cells.map((cells) => cells[at] as number),
      );
    this.known.clear();
    this.cells = [];
    this.chains = [undefined];
    this.last = 0;
  }

  private labelsOf(type: string, rule: string, purpose: string, detail: string, gaps: number): Labels {
    const { columns } = this;
    const typeIndex = columns.type.indexOf(type);
    const ruleIndex = columns.rule.indexOf(rule);
    const purposeIndex = purpose === '' ? -1 : columns.purpose.indexOf(purpose);
    const detailIndex = detail === '' ? -1 : columns.detail.indexOf(detail);
    // A type has 7 bits, and each of the rest one more value than 15 bits hold, so the key is under 2^53.
    const radix = 2 ** 15 + 1;
    const key = (((detailIndex + 1) * radix + purposeIndex + 1) * radix + ruleIndex) * 2 ** 7 + typeIndex;
    let named = this.known.get(key);
    if (!named) this.known.set(key, (named = []));
    return (named[gaps] ??= {
      place: this.chains.push(undefined) - 1,
      indexes: [typeIndex, ruleIndex, purposeIndex, detailIndex],
      numbers: new Array<number>(1),
    });
  }

  private narrowed(numbers: Uint16Array): Uint8Array {
    this.narrowNumbers.set(numbers);
    return this.narrowNumbers.subarray(0, numbers.length);
  }

  private markPresent(numbers: Uint16Array): void {
    const { present, columns } = this;
    const [actor, target, purpose] = [columns.actor.valid, columns.target.valid, columns.purpose.valid];
    const [detail, sides] = [columns.detail.valid, columns.sides.valid];
    const rows = numbers.length;
    for (let row = 0; row < rows; row += 8) {
      let low = 0;
      let high = 0;
      if (row + 8 <= rows) {
        low = nibblesAt(present, numbers, row);
        high = nibblesAt(present, numbers, row + 4);
      } else {
        for (let at = 0; row + at < rows; at++) {
          const bits = (present[numbers[row + at] as number] as number) << (at & 3);
          if (at < 4) low |= bits;
          else high |= bits;
        }
      }
      const even = (low & 0x0f0f0f) | ((high & 0x0f0f0f) << 4);
      const odd = ((low >> 4) & 0x0f0f) | (high & 0xf0f0);
      const byte = row >> 3;
      actor[byte] = even;
      target[byte] = odd;
      purpose[byte] = even >> 8;
      detail[byte] = odd >> 8;
      sides[byte] = even >> 16;
    }
  }
}

/** The validity bits of four rows, a nibble for each column. */
const nibblesAt = (present: Int32Array, numbers: Uint16Array, row: number): number =>
  (present[numbers[row] as number] as number) |
  ((present[numbers[row + 1] as number] as number) << 1) |
  ((present[numbers[row + 2] as number] as number) << 2) |
  ((present[numbers[row + 3] as number] as number) << 3);
