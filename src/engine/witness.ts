import type { Someone } from '../events/create.js';
import { type CombatEvent, type EventType, NOBODY } from '../events/event.js';
import type { Told } from '../events/tale.js';
import type { Driver, Listener } from './driver.js';

const MOST_SIDES = 100;
const MARKINGS: readonly EventType[] = ['condition-gained', 'condition-lost', 'counter-set'];

/** A number about one fighter, or about two, that is quick to find out and takes few values. It must not roll or emit. */
export type Fact<Fighter = never> = (one: Fighter, other: Fighter, name: string) => number;

/** A point at which some work could have gone another way: a die, or else a fact. */
export interface Fork {
  readonly fact: Fact | undefined;
  /** The die's purpose, or the name that the fact was asked by. */
  readonly name: string;
  readonly sides: number;
  /** 0 if it is the first fighter's, and 1 if it is the second's. */
  readonly part: number;
  readonly value: number;
}

/** Hears some work between two fighters, for as long as it turns on nothing but dice and facts. It passes every event on. */
export class Witness implements Listener {
  readonly told: Told[] = [];
  readonly forks: Fork[] = [];
  /** Those of the events that set a condition or a counter. */
  readonly changes: Told[] = [];
  musings = 0;
  private isSpoilt = false;

  constructor(
    private readonly driver: Driver,
    private readonly listener: Listener | undefined,
    private readonly pair: readonly [Someone, Someone],
  ) {}

  get isPlannable(): boolean {
    return !this.isSpoilt && !this.driver.hasLooked;
  }

  record(event: CombatEvent, rule: string, round: number): void {
    this.listener?.record(event, rule, round);
    const { type, actor, target, purpose, detail, sides, value, basis } = event;
    const [by, on] = [this.partOf(actor), this.partOf(target)];
    const isRoll = type === 'die-rolled';
    if (by === undefined || on === undefined || (isRoll && (sides > MOST_SIDES || by === NOBODY)))
      this.isSpoilt = true;
    else if (this.isPlannable) {
      const told = { type, actor: by, target: on, purpose, detail, sides, value, basis, rule };
      this.told.push(told);
      if (MARKINGS.includes(type)) this.changes.push(told);
      if (isRoll) this.forks.push({ fact: undefined, name: purpose, sides, part: by, value });
    }
  }

  /** Finds out a fact for the work. What that takes does not count as a look at the state. */
  ask<Fighter extends Someone>(fact: Fact<Fighter>, one: Fighter, other: Fighter, name = ''): number {
    const { driver, forks } = this;
    const { hasLooked } = driver;
    driver.witness = undefined;
    const value = fact(one, other, name);
    driver.witness = this;
    driver.hasLooked = hasLooked;
    const part = this.partOf(one.id);
    // A plan finds out all its facts before it makes its changes.
    const isStale = this.changes.some(({ purpose }) => name === '' || purpose === name);
    if (isStale || part === undefined || (name === '' && this.partOf(other.id) !== 1 - part))
      this.isSpoilt = true;
    else if (
      this.isPlannable &&
      !forks.some((each) => each.fact === fact && each.name === name && each.part === part)
    )
      forks.push({ fact, name, sides: 0, part, value });
    return value;
  }

  mused(): void {
    this.listener?.mused?.();
    this.musings++;
  }

  private partOf(id: number): number | undefined {
    const [first, second] = this.pair;
    return id === first.id ? 0 : id === second.id ? 1 : id === NOBODY ? id : undefined;
  }
}
