import type { KeyedDice } from '../dice/keyed-dice.js';
import type { Dice } from '../dice/expression.js';
import { event, nobody, type Someone } from '../events/create.js';
import type { CombatEvent, EventType } from '../events/event.js';
import type { Tale } from '../events/tale.js';
import { COPIER, type Editor } from '../reducers/editor.js';
import type { LiveState } from '../reducers/live-state.js';
import { fold, type Fold } from '../reducers/reduce.js';
import { roundOfEncounter } from '../reducers/selectors.js';
import { initialState, type CombatState } from '../reducers/state.js';
import type { Witness } from './witness.js';

/** Hears every event once it has been folded in, with the rule that caused it and the round it fell in. */
export interface Listener {
  record(event: CombatEvent, rule: string, round: number): void;
  /** If it has this, it hears rolls and other events that change no state by their fields, and none need be made. */
  // prettier-ignore
  recordFields?(type: EventType, actor: number, target: number, purpose: string, detail: string, sides: number, value: number, basis: number, rule: string, round: number): void;
  /** If it has this, it hears a tale whole. `given` is the value of a `taleOfOne`, and otherwise 0. */
  recordTale?(tale: Tale, first: number, second: number, round: number, given: number): void;
  /** Tactics have asked the rules what would happen, which takes time and makes no event. */
  mused?(): void;
}

/** A choice that a fighter faces, as a driver sees it. */
export interface Choice {
  readonly purpose: string;
  readonly actor: number;
  readonly target: number;
  /** How many options there are. */
  readonly options: number;
  /** The number that the choice turns on, such as the damage that would be given up. */
  readonly stake: number;
  /** The name of an option, or the id of a fighter who can be chosen. */
  readonly nameOf: (option: number) => string | number;
}

/** What a batch gives its driver, to spare it work that only the solver and replays need. */
export interface Haste {
  /** The state is changed in place, and so is good only until the next event. */
  readonly live: LiveState;
  /** Tables roll these themselves, and do not ask the driver for a face. */
  readonly dice: KeyedDice;
  /** Whose dice each fighter has, if not their own. */
  seats: readonly number[] | undefined;
  /** How often some work is done in full before a plan is made for it. */
  readonly patience: number;
}

const MAX_ATTEMPTS = 1000;

/** What lies behind the table: the source of chance and choice, and the holder of the current state. */
export abstract class Driver {
  private current: CombatState = initialState;
  /** Whether anything has been read, since a planner cleared this, that can change or tells two who are alike apart. */
  hasLooked = false;
  /** There is one while a planner learns. */
  witness: Witness | undefined = undefined;
  listener: Listener | undefined = undefined;
  /** A system that has events of its own puts its reducer here. */
  fold: Fold = fold;
  /** Whether every task must go by way of the agenda. If not, a procedure may go straight on to the next. */
  readonly pauses: boolean = false;

  /** False for one that does each task many times over, and so never plays a turn through. */
  readonly playsInOrder: boolean = true;
  /** The side that goes first in a shared step, so that its decisions cannot use what enemies roll in it. */
  readonly leadingSide: number | undefined = undefined;

  private readonly editor: Editor;

  readonly live: LiveState | undefined;

  constructor(readonly haste?: Haste) {
    this.live = haste?.live;
    this.editor = haste?.live ?? COPIER;
  }

  get state(): CombatState {
    this.hasLooked = true;
    return this.current;
  }

  set state(state: CombatState) {
    this.current = state;
  }

  /** The live state, if no reducer of a system's own needs to see events. A table may then call their reducers itself. */
  get direct(): LiveState | undefined {
    return this.fold === fold ? this.live : undefined;
  }

  /** Something that is the same for only as long as the state is. */
  get version(): unknown {
    const { live, state } = this;
    return live ? live.version : state;
  }

  /** The same for the fighters as the shared step found them, or outside one as they are. */
  get stepVersion(): unknown {
    const { live, state } = this;
    if (!live) return state.beforeStep ?? state.fighters;
    return state.beforeStep ? live.stepVersion : live.version;
  }

  /** Goes back to before the first event of a combat. */
  restart(): void {
    this.state = this.live ? this.live.restart() : initialState;
  }

  /** The face shown by the next die that this fighter rolls for this purpose. */
  abstract face(sides: number, purpose: string, fighter: number): number;

  /** The index of the option taken. Without this, it is whatever the fighter's tactic says. */
  choose?(choice: Choice, tactic: () => number): number;

  /** The total of some dice whose faces no rule will look at. Without this, `roll` rolls them one by one. */
  total?(dice: Dice, roll: () => number): number;

  /** Groups contenders as `rankBy` does, by scores that are rolled apart and change no state. Without this, it does. */
  rank?<T>(contenders: readonly T[], score: (contender: T) => number): T[][] | undefined;

  /** The round's number within the encounter, with every round after `last` counted as the one just after it. */
  roundUpTo(last: number): number {
    return Math.min(roundOfEncounter(this.state), last + 1);
  }

  /** Tells a driver that does not play in order how far rules have gone towards the limit of a turn. */
  lapped(_laps: number): void {
    // Any other leaves the counting to the procedure.
  }

  /** A fighter's id, for a formula that reads it, and so can tell them from others who are otherwise alike. */
  singleOut(id: number): number {
    this.hasLooked = true;
    return id;
  }

  /** Tells a driver that does not play in order to follow this run of dice no further. */
  abandon(): void {
    // Any other goes on.
  }

  until<T>(attempt: () => T | undefined): T {
    for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
      const result = attempt();
      if (result !== undefined) return result;
    }
    throw new Error(`A roll was repeated ${MAX_ATTEMPTS} times without being settled.`);
  }

  apply(event: CombatEvent, rule: string): void {
    const state = this.fold(this.current, event, this.editor);
    if (state !== this.current) this.current = state;
    this.listener?.record(event, rule, state.round);
  }

  /** Passes on an event that changes no state, such as a roll. */
  note(event: CombatEvent, rule: string): void {
    this.listener?.record(event, rule, this.current.round);
  }

  /** The same by its fields, for a driver that has a listener. */
  // prettier-ignore
  noteFields(type: EventType, actor: Someone, target: Someone, purpose: string, value: number, basis: number, detail: string, sides: number, rule: string): void {
    const { listener } = this;
    if (listener?.recordFields === undefined) this.note(event(type, actor, target, purpose, value, basis, detail, sides), rule);
    else listener.recordFields(type, actor.id, target.id, purpose, detail, sides, value, basis, rule, this.current.round);
  }

  /** The same for a tale, with these two in its parts. Only a part that it lacks may be `nobody`'s. */
  tell(tale: Tale, first: Someone, second: Someone, given = 0): void {
    const { listener } = this;
    if (listener?.recordTale === undefined) this.tellInTurn(tale, first, second, given);
    else listener.recordTale(tale, first.id, Math.max(0, second.id), this.current.round, given);
  }

  private tellInTurn({ events }: Tale, first: Someone, second: Someone, given: number): void {
    for (const { type, actor, target, purpose, value, basis, detail, sides, rule } of events) {
      const by = actor === 0 ? first : actor === 1 ? second : nobody;
      const on = target === 0 ? first : target === 1 ? second : nobody;
      this.noteFields(type, by, on, purpose, value | given, basis, detail, sides, rule);
    }
  }
}

export const chosenBy = (driver: Driver, choice: Choice, tactic: () => number): number =>
  driver.choose ? driver.choose(choice, tactic) : tactic();
