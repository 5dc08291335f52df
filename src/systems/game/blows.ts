import type { Driver } from '../../engine/driver.js';
import type { Table } from '../../engine/table.js';
import { fighterAt } from '../../reducers/selectors.js';
import type { FighterState } from '../../reducers/state.js';
import type { Figure } from './figure.js';
import type { Frame } from './frame.js';
import type { Machine } from './machine.js';

interface Blow {
  readonly attacker: Figure;
  readonly defender: Figure;
  readonly kind: 'hit' | 'critical';
}

/** What was so as an attack began. */
interface Outset {
  readonly raised: Blow | undefined;
  readonly landed: Blow | undefined;
  readonly count: number;
  readonly rolls: number;
  /** The defender's. */
  readonly health: number;
  readonly stood: boolean;
}

const weaponOf = ({ build }: Figure): string => build.attack?.name ?? '';

/**
 * Logs a game's hits and misses as the events that every system's blows have. A hit is a `hurt` of a foe in the game's
 * own steps, a `raise: hit`, or one of each in either order. Nothing here changes the state.
 */
export class BlowLog {
  /** A hit that has been raised, and has yet to do its damage. */
  private raised: Blow | undefined = undefined;
  /** A hit that has done its damage, and has yet to be raised. */
  private landed: Blow | undefined = undefined;
  /** One for each attack under way. */
  private readonly outsets: Outset[] = [];
  /** How many hits and misses it has logged. */
  private count = 0;
  /** How many throws of dice there have been. */
  rolls = 0;

  constructor(
    private readonly driver: Driver,
    private readonly machine: Machine,
    private readonly table: Table,
    private readonly healthOf: (fighter: FighterState) => number,
  ) {}

  get isHeard(): boolean {
    return this.machine.isHeard;
  }

  private open(attacker: Figure, defender: Figure, frame: Frame): Blow {
    this.close();
    this.count++;
    const kind = frame.valueOf('critical') > 0 ? 'critical' : 'hit';
    this.table.note('attack-hit', attacker, defender, kind, frame.valueOf('natural'), 0, weaponOf(attacker));
    return { attacker, defender, kind };
  }

  private land({ attacker, defender, kind }: Blow, rolled: number, dealt: number): void {
    const value = Math.max(0, dealt);
    this.table.note(
      'blow-landed',
      attacker,
      defender,
      kind,
      value,
      Math.max(rolled, value),
      weaponOf(attacker),
    );
  }

  private static isOf(blow: Blow | undefined, attacker: Figure, defender: Figure): boolean {
    return blow?.attacker.id === attacker.id && blow.defender.id === defender.id;
  }

  raiseHit(attacker: Figure, defender: Figure, frame: Frame): void {
    if (BlowLog.isOf(this.landed, attacker, defender)) this.landed = undefined;
    else this.raised = this.open(attacker, defender, frame);
  }

  miss(attacker: Figure, defender: Figure, frame: Frame): void {
    this.close();
    this.count++;
    this.table.note('attack-missed', attacker, defender, '', frame.valueOf('natural'), 0, weaponOf(attacker));
  }

  /** Gives whether the hit is still to be raised. */
  beforeHurt(attacker: Figure, defender: Figure, frame: Frame): boolean {
    const wasRaised = BlowLog.isOf(this.raised, attacker, defender);
    if (wasRaised) this.raised = undefined;
    else this.open(attacker, defender, frame);
    return !wasRaised;
  }

  afterHurt(attacker: Figure, defender: Figure, frame: Frame, rolled: number, awaitsRaising: boolean): void {
    const blow: Blow = { attacker, defender, kind: frame.valueOf('critical') > 0 ? 'critical' : 'hit' };
    this.land(blow, rolled, frame.valueOf('dealt'));
    this.landed = awaitsRaising ? blow : undefined;
  }

  /** Ends an attack. A hit that never came to a `hurt` did no damage. */
  close(): void {
    if (this.raised) this.land(this.raised, 0, 0);
    this.raised = this.landed = undefined;
  }

  beginAttack({ id }: Figure): void {
    const { raised, landed, count, rolls } = this;
    const defender = fighterAt(this.driver.state, id);
    const stood = defender.status === 'standing';
    this.outsets.push({ raised, landed, count, rolls, health: this.healthOf(defender), stood });
    this.raised = this.landed = undefined;
  }

  /** With `infers`, an attack that has logged no blow is a hit if it harmed its foe, or else a miss if it rolled. */
  endAttack(frame: Frame, infers: boolean): void {
    const [outset, { self, target }] = [this.outsets.pop(), frame];
    if (infers && target && outset?.count === this.count) {
      const now = fighterAt(this.driver.state, target.id);
      const harm = outset.health - this.healthOf(now);
      if (harm > 0 || (outset.stood && now.status !== 'standing'))
        this.land(this.open(self, target, frame), 0, harm);
      else if (this.rolls > outset.rolls) this.miss(self, target, frame);
    }
    this.close();
    [this.raised, this.landed] = [outset?.raised, outset?.landed];
  }

  /** Forgets a combat that was given up. */
  reset(): void {
    this.raised = this.landed = undefined;
    if (this.outsets.length > 0) this.outsets.length = 0;
  }
}
