import { withSidesShuffled } from '../../../engine/ranking.js';
import type { Arena } from './arena.js';
import type { Step } from './stages.js';

/**
 * With three or more sides standing, whoever strikes first in a shared step changes whom the others can pick, so they
 * draw lots. A driver may have one of two sides go first. That changes no odds, except under the rules that `byLot` serves.
 */
export const inTurnOrder = (arena: Arena, step: Step): Step =>
  arena.sides.length <= 2 && arena.driver.leadingSide === undefined ? step : reordered(arena, step);

function reordered(arena: Arena, step: Step): Step {
  const { leadingSide, state } = arena.driver;
  const crowded = arena.sides.length > 2 && state.standing.sides > 2;
  if (leadingSide === undefined) return crowded ? withSidesShuffled(step, arena.core) : step;
  const leaders = step.filter((fighter) => fighter.side === leadingSide);
  if (!crowded) return [...leaders, ...step.filter((fighter) => fighter.side !== leadingSide)];
  if (leaders.length === 0 || leaders.length === step.length) return withSidesShuffled(step, arena.core);
  throw new Error(
    'with three or more sides, best play needs an initiative rule that shares no step, such as ties: reroll.',
  );
}

/** Some rules can come out differently by which foe's runs first in a shared step, so under them two sides draw lots too. */
export const byLot = (arena: Arena, step: Step): Step =>
  arena.watched.order && arena.driver.leadingSide === undefined ? withSidesShuffled(step, arena.core) : step;
