import { whileUnchanged } from '../../../../engine/while-unchanged.js';
import { PARTY } from '../../procedure/ending.js';
import { damagePerTurn } from '../../procedure/threat.js';
import type { Combatant } from '../kit.js';
import { foesInSight, friendsInSight } from './aim-spell.js';
import { slotsLeft, usesSlots } from './slots.js';
import type { Spell } from './spell-book.js';

/** What a slot is likely to be worth in a later fight, for each of its levels, in the hit points of foes. */
const WORTH_LATER = 3;
/** Enough to put the lower of two equal spells first. */
const WORTH_TO_SPARE = 0.01;
/** A fight that weapons should end in so many rounds needs no spell. */
const ROUNDS_TO_MOP_UP = 2;

/** The later encounters that the caster's slots must last through. */
export function fightsAhead({ side, scenario: { encounters }, arena }: Combatant): number {
  if (!encounters || side !== PARTY) return 0;
  const now = arena.driver.state.field.encounter;
  let last = now;
  while (last < encounters.length - 1 && encounters[last]?.rest !== 'night') last++;
  return last - now;
}

const friendsOf = (caster: Combatant): Combatant[] =>
  friendsInSight(caster).filter(({ standing }) => standing);

/** The rounds in which the weapons of some would fell the others. */
function roundsToFell(attackers: readonly Combatant[], defenders: readonly Combatant[]): number {
  const first = defenders[0];
  if (first === undefined) return 0;
  let life = 0;
  let damage = 0;
  for (const { hp } of defenders) life += Math.max(1, hp);
  for (const attacker of attackers) damage += damagePerTurn(attacker, first);
  return life / damage;
}

/** The rounds in which each side's weapons would fell the other, as a caster sees them. */
interface Race {
  ours: number | undefined;
  theirs: number | undefined;
}

// It is asked for each of a caster's spells, and takes longer than all the rest of the choice.
const races = whileUnchanged<Combatant, Race>(() => ({ ours: undefined, theirs: undefined }));

const raceOf = (caster: Combatant): Race => races(caster, caster.arena.driver.version);

const roundsToWin = (caster: Combatant): number =>
  (raceOf(caster).ours ??= roundsToFell(friendsOf(caster), foesInSight(caster)));

const roundsToLose = (caster: Combatant): number =>
  (raceOf(caster).theirs ??= roundsToFell(foesInSight(caster), friendsOf(caster)));

export const isAllButWon = (caster: Combatant): boolean => roundsToWin(caster) <= ROUNDS_TO_MOP_UP;

/** What is given up by spending a slot now. That is nothing in a fight that weapons alone might lose, or for healing. */
export function priceOfSlot(caster: Combatant, { level, aim }: Spell): number {
  const ahead = aim === 'healing' || !usesSlots(caster) ? 0 : fightsAhead(caster);
  if (ahead === 0) return level * WORTH_TO_SPARE;
  const ease = 1 - (roundsToWin(caster) / roundsToLose(caster) || 0);
  const scarcity = Math.min(1, ahead / Math.max(1, slotsLeft(caster, level)));
  return level * Math.max(WORTH_TO_SPARE, WORTH_LATER * scarcity * ease);
}
