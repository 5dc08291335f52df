import { nthStandingOnSide, standingOnSide, type Combatant, type FighterSheet, type Table } from '../kit.js';
import { RANKS } from '../../../../events/event.js';
import { groundOf } from '../../procedure/field.js';
import type { D20Scenario } from '../../scenario.js';

/** The posts of a side that has a field. Only `front` can be struck in melee, and only while the lines touch. */
export type Rank = (typeof RANKS)[number];

/** A condition: the feet that a fighter has come forward from where their side began. It can be negative. */
export const ADVANCED = 'feet-advanced';
/** A condition on a side's first listed fighter: the most that any of those standing has advanced. */
export const LINE = 'line';
/** A condition on a side's first listed fighter: the feet between the sides at the start. */
export const DISTANCE = 'distance';
/** A condition on a side's first listed fighter: a frontage narrower than the field's, to which it has fallen back. */
export const NARROWED = 'frontage';
/** A condition, until the round ends: the feet that the fighter has moved in it. */
export const MOVED = 'feet-moved';

/** For `concerns`: whether any fight of the scenario has a distance or a frontage. */
export const hasSpace = (_: FighterSheet, { field, encounters = [] }: D20Scenario): boolean =>
  groundOf(field).isSpaced || encounters.some((encounter) => groundOf(encounter.field).isSpaced);

/** Whether the present fight has ranks and distances. If so, there are just two sides. */
export const inSpace = (fighter: Combatant): boolean => fighter.arena.ground.isSpaced;

/** The fighter who carries a side's own conditions, standing or not. */
export const bannerOf = (fighter: Combatant): Combatant => fighter.arena.banners[fighter.side] as Combatant;

const foeBannerOf = (fighter: Combatant): Combatant =>
  fighter.arena.banners[fighter.side === 0 ? 1 : 0] as Combatant;

const distanceOf = (fighter: Combatant): number =>
  (fighter.arena.banners[0] as Combatant).condition(DISTANCE);

/** The feet that are left once the one side has come `own` feet forward, and the other `theirs`. */
const feetLeft = (fighter: Combatant, own: number, theirs: number): number =>
  Math.max(0, distanceOf(fighter) - own - theirs);

const foeLineOf = (fighter: Combatant): number => foeBannerOf(fighter).condition(LINE);

/** The feet between two foes: 0 with no field. */
export function feetBetween(fighter: Combatant, foe: Combatant): number {
  const { witness } = fighter.arena.driver;
  if (witness !== undefined) return witness.ask(feetBetween, fighter.live, foe.live);
  return inSpace(fighter) ? feetLeft(fighter, fighter.condition(ADVANCED), foe.condition(ADVANCED)) : 0;
}

/** The feet from a fighter to the nearest foe: 0 with no field. */
export function feetToFoes(fighter: Combatant): number {
  return inSpace(fighter) ? feetLeft(fighter, fighter.condition(ADVANCED), foeLineOf(fighter)) : 0;
}

/** How far one of this fighter's side must have advanced to be at no distance from the nearest foe. */
export const advanceToContact = (fighter: Combatant): number => distanceOf(fighter) - foeLineOf(fighter);

/** The feet between the two sides' foremost fighters. Melee is joined at 0. */
export function gapBetweenLines(fighter: Combatant): number {
  return inSpace(fighter) ? feetLeft(fighter, bannerOf(fighter).condition(LINE), foeLineOf(fighter)) : 0;
}

/** Whether foes can strike the fighter in melee: always, with no field. */
export const isEngaged = (fighter: Combatant): boolean =>
  !inSpace(fighter) || (fighter.post === 'front' && feetToFoes(fighter) === 0);

/** How many of each side can stand in the front rank. */
export function frontageOf(fighter: Combatant): number {
  const own = bannerOf(fighter).condition(NARROWED);
  const theirs = foeBannerOf(fighter).condition(NARROWED);
  return Math.min(fighter.arena.ground.frontage ?? Infinity, own || Infinity, theirs || Infinity);
}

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
