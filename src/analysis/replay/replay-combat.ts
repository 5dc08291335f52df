import type * as E from 'fp-ts/lib/Either.js';
import type { Failure } from '../../base/failure.js';
import { readCombat } from '../../store/combats/read-combat.js';
import { withRun } from '../../store/run/stored-run.js';
import type { Effort } from './odds/fight-odds.js';
import { type CombatReplay, type ReplayPart, tellCombat } from './tell-combat.js';

/** Reads a combat of a stored run, and tells it. */
export const replayCombat = (
  directory: string,
  combat: number,
  part: ReplayPart = {},
  effort?: Effort,
): Promise<E.Either<Failure, CombatReplay>> =>
  withRun(directory, async (run) =>
    tellCombat(run.manifest, combat, await readCombat(run, combat), part, effort),
  )();
