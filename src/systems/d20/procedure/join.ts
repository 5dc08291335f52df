import { dice } from '../../../dice/parse-dice.js';
import type { Carried } from '../../../engine/troupe.js';
import { hitPointsLost, statusChanged } from '../../../events/create.js';
import { OLD_WOUNDS } from '../../../language/logged.js';
import { hitPointsOfLevel } from '../rules/hit-points/of-level.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';

function enter(arena: Arena, fighter: Combatant, carried: Carried | undefined): void {
  const { core, hitPoints: slot } = arena;
  const { sheet } = fighter;
  if (carried?.full !== undefined) {
    const gain = carried.hasRisen
      ? core.rollTotal(hitPointsOfLevel(sheet, arena.scenario), 'hit-points', fighter)
      : 0;
    core.join(fighter, fighter.side, carried.full + gain);
    return;
  }
  const { hp } = fighter.makeup;
  const table = hp === undefined ? slot.table : core;
  const total =
    hp === undefined ? slot.run(fighter, table, slot.options) : table.rollTotal(hp, 'hit-points', fighter);
  table.join(fighter, fighter.side, Math.max(1, total) + (sheet.hpBonus ?? 0));
}

function setScores({ core, scores }: Arena, fighter: Combatant, carried: Carried | undefined): void {
  for (const { name, usual, counter } of scores) {
    const value =
      carried?.counters[counter] ??
      core.rollTotal(dice(fighter.sheet.scores?.[name] ?? usual), counter, fighter);
    if (value !== 0) core.setCounter(fighter, counter, value);
  }
}

/** Brings a fighter into the combat, with their hit points and scores. */
export function join(arena: Arena, fighter: Combatant): void {
  const { core } = arena;
  const carried = arena.players?.[fighter.id]?.carried;
  enter(arena, fighter, carried);
  if (carried?.wounds) core.emit(hitPointsLost(fighter, carried.wounds, OLD_WOUNDS));
  if (arena.scores.length > 0) setScores(arena, fighter, carried);
  if (fighter.sheet.encounter) core.emit(statusChanged(fighter, 'waiting'));
}

export function joinAll(arena: Arena): void {
  const { fighters } = arena;
  for (let id = 0; id < fighters.length; id++) join(arena, fighters[id] as Combatant);
}
