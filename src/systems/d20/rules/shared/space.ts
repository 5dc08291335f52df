import { nthStandingOnSide, standingOnSide, type Combatant, type FighterSheet, type Table } from '../kit.js';
import { RANKS } from '../../../../events/event.js';
import { anySpace } from '../../procedure/field.js';
import type { Lines } from '../../procedure/lines.js';
import type { D20Scenario } from '../../scenario.js';

export { DISTANCE, LINE, NARROWED } from '../../procedure/lines.js';

/** The posts of a side that has a field. Only `front` can be struck in melee, and only while the lines touch. */
export type Rank = (typeof RANKS)[number];

/** A condition: the feet that a fighter has come forward from where their side began. It can be negative. */
export const ADVANCED = 'feet-advanced';
/** A condition, until the round ends: the feet that the fighter has moved in it. */
export const MOVED = 'feet-moved';
/** A condition, until the round ends, that keeps a fighter from filling a gap in the front. */
export const DRIVEN_BACK = 'driven-back';

/** For `concerns`: whether any fight of the scenario has a distance or a frontage. */
export const hasSpace = (_: FighterSheet, scenario: D20Scenario): boolean => anySpace(scenario);

/** Whether the present fight has ranks and distances. If so, there are just two sides. */
export const inSpace = ({ arena }: Combatant): boolean =>
  arena.hasSpace === true && arena.ground.isSpaced === true;

/** The fighter who carries a side's own conditions, standing or not. */
export const bannerOf = (fighter: Combatant): Combatant => fighter.arena.banners[fighter.side] as Combatant;

/** Undefined outside a fight with ranks and distances. */
function linesOf({ arena, side }: Combatant): Lines | undefined {
  if (arena.hasSpace === false) return undefined;
  const lines = arena.linesOf(side);
  return lines.isSpaced === true ? lines : undefined;
}

/** The feet between two foes: 0 with no field. */
export function feetBetween(fighter: Combatant, foe: Combatant): number {
  const { witness } = fighter.arena.driver;
  if (witness !== undefined) return witness.ask(feetBetween, fighter.live, foe.live);
  const lines = linesOf(fighter);
  return lines === undefined
    ? 0
    : Math.max(0, lines.distance - fighter.condition(ADVANCED) - foe.condition(ADVANCED));
}

/** The feet from a fighter to the nearest foe: 0 with no field. */
export function feetToFoes(fighter: Combatant): number {
  const lines = linesOf(fighter);
  return lines === undefined ? 0 : Math.max(0, lines.contact - fighter.condition(ADVANCED));
}

/** How far one of this fighter's side must have advanced to be at no distance from the nearest foe. */
export const advanceToContact = ({ arena, side }: Combatant): number => arena.linesOf(side).contact;

/** The feet between the two sides' foremost fighters. Melee is joined at 0. */
export function gapBetweenLines(fighter: Combatant): number {
  const lines = linesOf(fighter);
  return lines === undefined ? 0 : Math.max(0, lines.contact - lines.line);
}

/** Whether foes can strike the fighter in melee: always, with no field. */
export const isEngaged = (fighter: Combatant): boolean =>
  !inSpace(fighter) || (fighter.post === 'front' && feetToFoes(fighter) === 0);

/** How many of each side can stand in the front rank. */
export const frontageOf = ({ arena, side }: Combatant): number => arena.linesOf(side).frontage ?? Infinity;

/** Up to `most` of the standing fighters of a side, in listing order: those at a rank, or all of them. */
export function standingIn(
  fighter: Combatant,
  side: number,
  rank: Rank | undefined,
  table: Table,
  most = Infinity,
): Combatant[] {
  const count = Math.min(most, standingOnSide(table.state, side, rank));
  const found: Combatant[] = [];
  for (let index = 0; index < count; index++)
    found.push(fighter.other(nthStandingOnSide(table.state, side, index, rank)));
  return found;
}
