import { interned } from '../../base/interned.js';
import { Term, termOf } from '../../dice/term.js';
import { Program } from '../../language/program.js';
import type { Figure } from './figure.js';

/** A `let`, the ids that a loop has yet to visit, or the dice that an area has rolled. */
export type Held = number | readonly number[] | Readonly<Record<string, number>> | undefined;

export type Reading<T = number> = (frame: Frame) => T;

const NOTHING: Held[] = [];
const NO_TYPES: readonly string[] = [];

/** A list that is spelt out is made several times quicker than a copy. */
function blankOf({ size, blank }: Routine): Held[] {
  if (size === 0) return NOTHING;
  const _ = undefined;
  return size <= 4 ? [_, _, _, _] : size <= 12 ? [_, _, _, _, _, _, _, _, _, _, _, _] : blank.slice();
}

/** Some steps under way. */
export class Frame {
  at = 0;
  /** By the routine's slots. */
  held: Held[];
  /** Values from whoever set these steps off, by folded name. */
  given: Readonly<Record<string, number>> | undefined = undefined;
  /** Whether self is the defender in the blow or wound at hand. */
  defends = false;
  /** Whether formulas see things as they are, and not as a shared step found them. */
  live = false;
  /** The id of a helpless fighter at whom these steps were aimed on purpose, or −1. */
  fallen = -1;
  /** Those of the damage at hand. */
  types = NO_TYPES;

  /** @param caller What goes on once these steps are done. */
  constructor(
    readonly routine: Routine,
    public self: Figure,
    public target: Figure | undefined,
    public caller: Frame | undefined,
  ) {
    this.held = blankOf(routine);
    this.follow(caller);
  }

  /** Takes on a caller's view of the fight. */
  follow(caller: Frame | undefined): void {
    this.defends = caller !== undefined && caller.defends === (caller.self.id === this.self.id);
    this.live = caller?.live ?? false;
    this.fallen = caller?.fallen ?? -1;
    this.types = caller?.types ?? NO_TYPES;
  }

  /** For reading a formula as someone else's, with the same view of the fight. */
  turnedTo(self: Figure, target: Figure | undefined): Frame {
    return new Frame(NO_STEPS, self, target, this);
  }

  /** The value of a name that `let` gave, here or in the steps that led here. */
  valueOf(word: string): number {
    const holder = holderOf(word, this);
    return (holder?.held[foundSlot] as number | undefined) ?? holder?.given?.[word] ?? 0;
  }

  /** Sets or adds to such a name, in the nearest steps that hold it. */
  change(word: string, value: number, adds: boolean): void {
    const holder = holderOf(word, this);
    if (holder && foundSlot >= 0)
      holder.held[foundSlot] = value + (adds ? ((holder.held[foundSlot] as number | undefined) ?? 0) : 0);
  }

  /** A copy of this and its callers, which can run without changing them. */
  copy(): Frame {
    const top = alone(this);
    for (let frame = top; frame.caller; frame = frame.caller) frame.caller = alone(frame.caller);
    return top;
  }
}

function alone(frame: Frame): Frame {
  const copy = new Frame(frame.routine, frame.self, frame.target, undefined);
  for (let slot = 0; slot < frame.routine.size; slot++) copy.held[slot] = frame.held[slot];
  copy.caller = frame.caller;
  copy.at = frame.at;
  copy.given = frame.given;
  copy.defends = frame.defends;
  copy.live = frame.live;
  copy.fallen = frame.fallen;
  copy.types = frame.types;
  return copy;
}

/** The slot in which `holderOf` last found its name, or −1. It saves looking the name up twice. */
let foundSlot = -1;

/** The nearest of a frame and its callers that holds a name. An attack takes nothing from what set it off. */
export function holderOf(word: string, top: Frame): Frame | undefined {
  for (let frame: Frame | undefined = top; frame; frame = frame.caller) {
    foundSlot = frame.routine.slotOf(word);
    if ((foundSlot >= 0 && frame.held[foundSlot] !== undefined) || frame.given?.[word] !== undefined)
      return frame;
    if (frame.routine.standsAlone) break;
  }
  return undefined;
}

/** The commonest instructions, which the machine does itself: a `let`, a fork, or something for the log. */
export interface Basic {
  readonly term: Term<Frame>;
  /** Where the term's value goes, or −1. */
  readonly slot: number;
  /** Where a fork goes on from if the term is 0. */
  otherwise: number;
  /** If it has this, that is all that it does, and only when a log is kept. */
  readonly logs: ((frame: Frame) => void) | undefined;
}

const basic = (term: Term<Frame>, slot = -1, logs?: Basic['logs']): Basic => ({
  term,
  slot,
  otherwise: 0,
  logs,
});

interface Life {
  readonly born: number;
  lastRead: number;
  /** Whether steps that these set off may read it. */
  readonly isPassed: boolean;
}

/**
 * A program, with what the solver needs in order to merge positions: where it may be paused, and how long each of its
 * values matters. Each method speaks of the instruction that is added next.
 */
export class Routine extends Program<Frame, Basic> {
  readonly slots = new Map<string, number>();
  /** The instructions that roll, decide or deal damage. */
  readonly stops = new Set<number>();
  /** Whether its steps are an attack, which can read nothing of what set it off. */
  standsAlone = false;
  /** For the log alone, so that it keeps no frame from being done with. */
  atEnd: ((frame: Frame) => void) | undefined = undefined;
  /** How many slots it has. */
  size = 0;
  /** The values of the names that are sure to have only one. */
  readonly constants = new Map<string, number>();
  /** A value for each slot, before any is given. A copy of it is quicker to read than a list with holes. */
  readonly blank: Held[] = [];
  /** The name of each slot, or else empty. */
  private readonly words: string[] = [];
  private readonly lives: Life[] = [];
  /** The instructions that only jump over an `else`, and where to. */
  private readonly leaps = new Map<number, number>();
  private lastCall = -1;

  /** @param rule The id of the rule whose steps it holds, unless they are the game's own. */
  constructor(
    name: string,
    readonly rule?: string,
  ) {
    super(name);
  }

  /** The slot of a name. Without a name, a new slot. */
  slot(word?: string, isPassed = false, born = this.instructions.length): number {
    const known = word === undefined ? undefined : this.slots.get(word);
    if (known !== undefined) return known;
    const slot = this.lives.push({ born, lastRead: -1, isPassed }) - 1;
    this.size = this.blank.push(undefined);
    this.words.push(interned(word ?? ''));
    if (word !== undefined) this.slots.set(word, slot);
    return slot;
  }

  /** It is −1 for a name that has none. With an interned name, this is quicker than `slots`. */
  slotOf(word: string): number {
    const { words } = this;
    for (let slot = 0; slot < words.length; slot++) if (words[slot] === word) return slot;
    return -1;
  }

  reads(slot: number): void {
    (this.lives[slot] as Life).lastRead = this.instructions.length;
  }

  stop(): void {
    this.stops.add(this.instructions.length);
  }

  /** It sets off other steps, or reads formulas that are written elsewhere. */
  calls(): void {
    this.lastCall = this.instructions.length;
  }

  /** Unlike `add`, it costs no call of its own, and so what it is given must return nothing. */
  put(act: (frame: Frame) => undefined): void {
    this.instructions.push(act);
  }

  /** For what does nothing unless a log is kept. */
  log(logs: (frame: Frame) => void): void {
    this.instructions.push(basic(Term.constant(1), -1, logs));
  }

  let(slot: number, value: Reading | number): void {
    this.instructions.push(basic(termOf(value), slot));
  }

  /** Runs one arm if a test holds, and the other if it is 0. */
  fork(test: Reading, ifTrue: () => void, ifFalse?: () => void): void {
    const { instructions } = this;
    const [parting, over] = [basic(termOf(test)), basic(Term.constant(0))];
    instructions.push(parting);
    ifTrue();
    const leap = instructions.length;
    if (ifFalse) instructions.push(over);
    parting.otherwise = instructions.length;
    ifFalse?.();
    over.otherwise = instructions.length;
    if (ifFalse) this.leaps.set(leap, over.otherwise);
  }

  override onlyIf(test: Reading<boolean>, body: () => void): void {
    const { instructions } = this;
    const end = { at: 0 };
    instructions.push((frame) => (test(frame) ? undefined : end.at));
    body();
    end.at = instructions.length;
  }

  /** Whether nothing is left to do from a place. */
  isDoneAt(at: number): boolean {
    const next = this.leaps.get(at);
    return next === undefined ? at >= this.instructions.length : this.isDoneAt(next);
  }

  get hasCalls(): boolean {
    return this.lastCall >= 0;
  }

  /** Each lap begins without the values that the last one named. */
  override loop(advance: Reading<boolean>, body: () => void): void {
    const [top, first] = [this.instructions.length, this.lives.length];
    let end = first;
    super.loop((frame) => {
      const goesOn = advance(frame);
      if (goesOn) for (let slot = first; slot < end; slot++) frame.held[slot] = undefined;
      return goesOn;
    }, body);
    end = this.lives.length;
    const bottom = this.instructions.length - 1;
    for (const life of this.lives.slice(0, first)) if (life.lastRead >= top) life.lastRead = bottom;
    if (this.lastCall >= top) this.lastCall = bottom;
  }

  /** The values of a frame that can still be read. `isCalling` is whether it waits for other steps. */
  stillHeld({ held, at }: Frame, isCalling: boolean): [number, Held][] {
    return this.lives.flatMap(({ born, lastRead, isPassed }, slot): [number, Held][] => {
      const matters = at <= lastRead || (isPassed && at - Number(isCalling) <= this.lastCall);
      return matters && born < at && held[slot] !== undefined ? [[slot, held[slot]]] : [];
    });
  }
}

export const NO_STEPS = new Routine('');
