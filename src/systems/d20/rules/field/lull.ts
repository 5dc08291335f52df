import type { Ground } from '../../procedure/field.js';
import type { Combatant } from '../kit.js';
import { shotsLeft } from '../shared/prefers-range.js';

/** No built-in rule gives ammunition back, so this changes whenever anyone runs out. */
function countShooters({ arena: { shooters } }: Combatant): number {
  let count = 0;
  for (let index = 0; index < shooters.length; index++)
    if (shotsLeft(shooters[index] as Combatant) > 0) count++;
  return count;
}

/**
 * A time in which some work on the ranks would do nothing, since it has just done nothing and no status or post
 * has changed, nor any condition that it reads. Only a batch without plugins has one.
 */
export class Lull {
  /** No two arenas share one. */
  private ground: Ground | undefined = undefined;
  private version = 0;
  private shooters = 0;

  /** @param mindsAmmunition Whether the work also asks who has any left. */
  constructor(
    private readonly conditions: readonly string[],
    private readonly mindsAmmunition: boolean,
  ) {}

  begin(anyone: Combatant): void {
    const { ground, driver, planner } = anyone.arena;
    if (planner === undefined || driver.state.beforeStep !== null) return;
    this.ground = ground;
    this.version = driver.live?.version ?? 0;
    if (this.mindsAmmunition === true) this.shooters = countShooters(anyone);
  }

  lasts(anyone: Combatant): boolean {
    const { conditions, version } = this;
    const { live } = anyone.arena.driver;
    if (live === undefined || live.stationVersion > version || this.ground !== anyone.arena.ground)
      return false;
    for (let index = 0; index < conditions.length; index++)
      if (live.mayHaveChanged(conditions[index] as string, version)) return false;
    return this.mindsAmmunition === false || this.shooters === countShooters(anyone);
  }
}
