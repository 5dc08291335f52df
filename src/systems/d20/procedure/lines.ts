import type { LiveFighter } from '../../../reducers/live-fighter.js';
import type { LiveState } from '../../../reducers/live-state.js';
import type { MarkList } from '../../../reducers/mark-list.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';

/** A condition on a side's first listed fighter: the most that any of those standing has advanced. */
export const LINE = 'line';
/** A condition on the first side's first listed fighter: the feet between the sides at the start. */
export const DISTANCE = 'distance';
/** A condition on a side's first listed fighter: a frontage narrower than the field's, to which it has fallen back. */
export const NARROWED = 'frontage';

/** How the two sides of a field stand, as one of them sees it. */
export interface Lines {
  /** Whether the present fight has ranks and distances. */
  readonly isSpaced: boolean;
  readonly distance: number;
  /** How far one of the side must have advanced to be at no distance from the nearest foe. */
  readonly contact: number;
  /** How far its foremost fighter has advanced. */
  readonly line: number;
  /** How many of each side can stand in the front rank, if there is a limit. */
  readonly frontage: number | undefined;
}

/** It reads only what it is asked, since the solver must tell apart whatever has been read. */
export class LinesAsAsked implements Lines {
  constructor(
    private readonly arena: Arena,
    private readonly side: number,
  ) {}

  private of(side: number, name: string): number {
    return (this.arena.banners[side] as Combatant).condition(name);
  }

  get isSpaced(): boolean {
    return this.arena.ground.isSpaced;
  }

  get distance(): number {
    return this.of(0, DISTANCE);
  }

  get contact(): number {
    return this.distance - this.of(this.side === 0 ? 1 : 0, LINE);
  }

  get line(): number {
    return this.of(this.side, LINE);
  }

  get frontage(): number | undefined {
    return narrower(narrower(this.arena.ground.frontage, this.of(0, NARROWED)), this.of(1, NARROWED));
  }
}

const narrower = (frontage: number | undefined, to: number): number | undefined =>
  to === 0 ? frontage : Math.min(frontage ?? to, to);

/** A batch's copy. */
class CopiedLines implements Lines {
  isSpaced = false;
  distance = 0;
  contact = 0;
  line = 0;
  frontage: number | undefined = undefined;

  copy(from: Lines): void {
    this.isSpaced = from.isSpaced;
    this.distance = from.distance;
    this.contact = from.contact;
    this.line = from.line;
    this.frontage = from.frontage;
  }
}

/** Keeps both sides' lines for as long as the ground and the conditions of the two who carry them are the same. */
export class KeptLines {
  private readonly ours = new CopiedLines();
  private readonly theirs = new CopiedLines();
  private encounter = -1;
  private readonly firstBearer: LiveFighter;
  private secondBearer: LiveFighter;
  private first: MarkList = null;
  private second: MarkList = null;

  constructor(
    private readonly arena: Arena,
    private readonly live: LiveState,
  ) {
    this.firstBearer = this.secondBearer = live.fighterAt(0);
  }

  /** For a new line-up. */
  follow(banners: readonly Combatant[]): void {
    this.secondBearer = this.live.fighterAt(banners[1]?.id ?? 0);
    this.encounter = -1;
  }

  of(side: number): Lines {
    if (
      this.firstBearer.asStepBegan.conditionList !== this.first ||
      this.secondBearer.asStepBegan.conditionList !== this.second ||
      this.arena.driver.state.field.encounter !== this.encounter
    )
      this.renew();
    return side === 0 ? this.ours : this.theirs;
  }

  private renew(): void {
    this.encounter = this.live.state.field.encounter;
    this.first = this.firstBearer.asStepBegan.conditionList;
    this.second = this.secondBearer.asStepBegan.conditionList;
    this.ours.copy(new LinesAsAsked(this.arena, 0));
    this.theirs.copy(new LinesAsAsked(this.arena, 1));
  }
}
