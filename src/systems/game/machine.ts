import { valueOf } from '../../dice/term.js';
import type { Driver } from '../../engine/driver.js';
import type { Table } from '../../engine/table.js';
import { Chain, LAPS_A_FIRING } from '../../language/chain.js';
import type { Figure } from './figure.js';
import { Frame, NO_STEPS, type Routine } from './frame.js';
import type { Lesson } from './lesson.js';

/** One fighter's go in a step, with all that it sets off. */
export class Go {
  owner = -1;
  hits = 0;
  /** Whether others have acted already in a shared step. Its owner then sees only what this go has changed. */
  isLate = false;
  /** Those changes, once there are any. */
  changes: Map<number, number> | undefined = undefined;

  become({ owner, hits, isLate, changes }: Go): this {
    this.owner = owner;
    this.hits = hits;
    this.isLate = isLate;
    this.changes = changes && new Map(changes);
    return this;
  }
}

/** Steps that wait on the agenda. */
export interface Paused {
  readonly kind: 'go-on';
  readonly top: Frame;
  readonly go: Go;
}

/** The solver tells positions apart by all the steps that wait, so the chance of going deeper than this is not followed. */
const DEEPEST = 200;

/** Runs routines. Under a driver that pauses, each task has at most one throw of dice or decision. */
export class Machine {
  readonly chain: Chain;
  readonly go = new Go();
  /** Whether the task in hand has rolled or decided anything. */
  hasBranched = false;
  /** Set while a tie is broken, which spends no use of a rule. With 0 or 1, dice show their least or most unrolled. */
  reroll: 'rolled' | 0 | 1 | undefined = undefined;
  /** There is one while steps are watched, to be planned. The machine then pauses as it would for the solver. */
  lesson: Lesson | undefined = undefined;
  private top: Frame | undefined = undefined;
  private imagined: Frame | undefined = undefined;
  /** Set once rules have gone on for too long. */
  private giveUp: (() => void) | undefined = undefined;

  constructor(private readonly driver: Driver) {
    this.chain = new Chain(driver, (giveUp) => {
      this.giveUp = giveUp;
      this.top = undefined;
    });
  }

  /** Whether a log is kept. */
  get isHeard(): boolean {
    return this.driver.listener !== undefined && this.lesson === undefined;
  }

  /** Counts towards the limit on rules that go on for ever. By default it is for a rule's firing. */
  lapped(fighter: Figure, table: Table, laps = LAPS_A_FIRING): void {
    const { driver, lesson } = this;
    const { hasLooked } = driver;
    this.chain.lapped(fighter, table, laps);
    if (lesson === undefined) return;
    driver.hasLooked = hasLooked;
    lesson.laps.push({ fighter, table, laps });
  }

  /** One who answers another's deed sees things as they are, and so do the steps that self's own such steps set off. */
  private isLive({ id }: Figure): boolean {
    const { top } = this;
    return id !== this.go.owner || (top !== undefined && top.live && top.self.id === id);
  }

  /** Has some steps run next. Of several, the last called runs first. */
  call(routine: Routine, self: Figure, target: Figure | undefined): Frame {
    const frame = new Frame(routine, self, target, this.top);
    frame.live = this.isLive(self);
    return (this.top = frame);
  }

  /** A frame as `call` would make it, for a test alone. It is good until the next is asked for. */
  imagine(self: Figure, target: Figure | undefined): Frame {
    const frame = (this.imagined ??= new Frame(NO_STEPS, self, target, undefined));
    frame.self = self;
    frame.target = target;
    frame.caller = this.top;
    frame.follow(this.top);
    frame.live = this.isLive(self);
    return frame;
  }

  /** Begins a go, with nothing yet to do. */
  begin(owner: Figure, isLate: boolean): void {
    const { go } = this;
    go.owner = owner.id;
    go.hits = 0;
    go.isLate = isLate;
    go.changes = undefined;
    this.top = this.giveUp = undefined;
    this.hasBranched = false;
    this.chain.reset();
  }

  resume({ top, go }: Paused): void {
    this.go.become(go);
    this.top = top.copy();
    this.giveUp = undefined;
    this.hasBranched = false;
  }

  /** Runs what has been called, and gives whatever of it must wait for another task. */
  run(): Paused | undefined {
    const { isHeard, lesson } = this;
    const pauses = this.driver.pauses || lesson !== undefined;
    for (let frame = this.top; frame && !this.giveUp; frame = this.top) {
      const { instructions, stops, atEnd } = frame.routine;
      const { held } = frame;
      while (this.top === frame && frame.at < instructions.length) {
        const { at } = frame;
        if (pauses && (this.hasBranched || lesson?.hasBranched) && stops.has(at)) return this.paused(frame);
        const instruction = instructions[at] as (typeof instructions)[number];
        if (typeof instruction === 'function') frame.at = instruction(frame) ?? at + 1;
        else {
          if (isHeard) instruction.logs?.(frame);
          const value = valueOf(instruction.term, frame);
          if (instruction.slot >= 0) held[instruction.slot] = value;
          frame.at = instruction.slot >= 0 || value !== 0 ? at + 1 : instruction.otherwise;
        }
      }
      if (this.top !== frame) continue;
      if (isHeard) atEnd?.(frame);
      this.top = frame.caller;
    }
    this.giveUp?.();
    return undefined;
  }

  private paused(top: Frame): Paused {
    if (framesOf(top).length > DEEPEST) this.driver.abandon();
    return { kind: 'go-on', top, go: new Go().become(this.go) };
  }
}

/** The frames that have anything left to do or to hand on, from the top. */
export function framesOf(top: Frame): Frame[] {
  const frames: Frame[] = [];
  let isHeeded = true;
  for (let frame: Frame | undefined = top; frame; frame = frame.caller) {
    const isDone = frame.routine.isDoneAt(frame.at);
    if (!isDone) isHeeded = true;
    if (isHeeded) frames.push(frame);
    if (frame.routine.standsAlone) isHeeded = false;
  }
  return frames;
}

export function describePaused({ top, go: { owner, hits, isLate, changes = new Map() } }: Paused): string {
  const frames = framesOf(top).map((frame) => {
    const { routine, self, target, at, defends, live, types, given, fallen } = frame;
    const values = JSON.stringify([routine.stillHeld(frame, frame !== top), given, types, fallen]);
    return `${routine.name} ${self.key} ${target?.key ?? '-'} at ${at}${defends ? ' defending' : ''}${live ? ' live' : ''} ${values}`;
  });
  const changed = isLate && JSON.stringify([...changes].sort(([a], [b]) => a - b));
  return `go of ${owner}, ${hits} hits${changed ? `, changing ${changed}` : ''}: ${frames.join(' in ')}`;
}
