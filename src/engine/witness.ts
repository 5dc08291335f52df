import { type CombatEvent, NOBODY } from '../events/event.js';
import type { Told } from '../events/tale.js';
import { type Driver, type Listener, WHOSE } from './driver.js';

const MOST_SIDES = 100;

/** Hears some work between two fighters, for as long as it turns on nothing but its dice. It passes every event on. */
export class Witness implements Listener {
  readonly told: Told[] = [];
  private isSpoilt = false;

  constructor(
    private readonly driver: Driver,
    private readonly listener: Listener | undefined,
    private readonly first: number,
    private readonly second: number,
  ) {}

  get isPlannable(): boolean {
    return !this.isSpoilt && !this.driver.hasLooked && this.driver.marksRead < WHOSE.another;
  }

  record(event: CombatEvent, rule: string, round: number): void {
    this.listener?.record(event, rule, round);
    const { type, actor, target, purpose, detail, sides, value, basis } = event;
    const [by, on] = [this.partOf(actor), this.partOf(target)];
    const isOdd =
      type === 'decision-made' || (type === 'die-rolled' && (sides > MOST_SIDES || by === NOBODY));
    if (by === undefined || on === undefined || isOdd) this.isSpoilt = true;
    else if (this.isPlannable)
      this.told.push({ type, actor: by, target: on, purpose, detail, sides, value, basis, rule });
  }

  mused(): void {
    this.listener?.mused?.();
    this.isSpoilt = true;
  }

  private partOf(id: number): number | undefined {
    return id === this.first ? 0 : id === this.second ? 1 : id === NOBODY ? id : undefined;
  }
}
