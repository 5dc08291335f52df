import { meanOf } from '../../../../dice/mean.js';
import { actionsOf } from '../../procedure/actions.js';
import { worthOfAttacking } from '../../procedure/threat.js';
import { dice, option, standingFoes, standingOnSide, type Combatant, type Table } from '../kit.js';
import { isEngaged } from '../shared/space.js';
import { friendsInSight, mayStray } from './aim-spell.js';
import { fightsAhead, isAllButWon, priceOfSlot } from './saving-slots.js';
import { slotsLeft } from './slots.js';
import type { Spell } from './spell-book.js';
import { magicOf } from './spell-options.js';

export const CAST_WORDS = ['sensibly', 'always', 'never'] as const;

export const CAST = {
  cast: option.either(
    option.word(
      CAST_WORDS,
      'When to declare a spell: when one is worth it; whenever one has a target; never; or, given the name of a spell, that one whenever it has a target.',
    ),
    option.text('The name of a spell.'),
  ),
};

export const castsSensibly = (caster: Combatant): boolean => caster.tactic(CAST, 'cast') === 'sensibly';

export const isInDanger = ({ acting: { status, hp, startingHp } }: Combatant): boolean =>
  hp * 2 <= startingHp && status !== 'dead' && status !== 'fled';

/** What the spell is worth now, or 0 if a sensible caster would not cast it whatever else they could do. */
export function worthOfCasting(caster: Combatant, spell: Spell, table: Table): number {
  const { aim, level } = spell;
  const ahead = fightsAhead(caster);
  // Healing that can wait for the end of the fight costs no turn, and cannot be lost.
  if (ahead > 0 && aim === 'healing' && !friendsInSight(caster).some(isInDanger)) return 0;
  if (!spell.hasTarget(caster)) return 0;
  const isHostile = aim === 'foe' || aim === 'foes';
  if (isHostile && mayStray(caster) && standingOnSide(table.state, caster.side) > 1) return 0;
  const canWait = ahead > 0 && aim !== 'healing' && slotsLeft(caster, level) <= ahead && isAllButWon(caster);
  return canWait ? 0 : spell.worth(caster);
}

/** A caster within reach of the foe acts after them half of the time. */
function chanceToKeep(caster: Combatant, { state }: Table): number {
  if (!isEngaged(caster)) return 1;
  return 1 - Math.min(1, standingFoes(state, caster.side) / standingOnSide(state, caster.side)) / 2;
}

/** Under `blood-magic` a sensible caster pays no price that would fell them on an average roll. */
function canBear(caster: Combatant, { level }: Spell): boolean {
  const cost = magicOf(caster).bloodMagic?.['cost'];
  return typeof cost !== 'string' || caster.hp > meanOf(dice(cost)) * level;
}

/** The best of attacking and the caster's other actions. No spell beats one that is always to be used. */
function worthOfNotCasting(caster: Combatant): number {
  let most = worthOfAttacking(caster);
  for (const action of actionsOf(caster)) {
    const worth = action.level === undefined && action.use !== 'never' ? action.worth(caster) : 0;
    most = Math.max(most, worth > 0 && action.use === 'always' ? Infinity : worth);
  }
  return most;
}

function best(caster: Combatant, spells: readonly Spell[], table: Table): Spell | undefined {
  let found: Spell | undefined;
  let most: number | undefined;
  for (const spell of spells) {
    const worth = canBear(caster, spell) ? worthOfCasting(caster, spell, table) : 0;
    if (worth <= 0) continue;
    const gain = worth * chanceToKeep(caster, table) - priceOfSlot(caster, spell);
    most ??= worthOfNotCasting(caster);
    if (gain > most) [found, most] = [spell, gain];
  }
  return found;
}

/** Healing comes first and other help last. Between them, the higher level, and then whatever catches several. */
function priority({ aim, level }: Spell): number {
  if (aim === 'healing') return 100 + level;
  return aim === 'friends' ? level : 10 + 2 * level + Number(aim === 'foes');
}

/** The spell that the fighter's `cast` tactic picks from those that they can afford. */
export function favourite(caster: Combatant, spells: readonly Spell[], table: Table): Spell | undefined {
  const tactic = caster.tactic(CAST, 'cast');
  const isSensible = tactic === 'sensibly';
  const isEager = ({ name, use }: Spell): boolean =>
    tactic === 'always' || tactic === name || (isSensible && use === 'always');
  const eager = spells.some(isEager)
    ? spells
        .filter(isEager)
        .sort((a, b) => priority(b) - priority(a))
        .find((spell) => spell.hasTarget(caster))
    : undefined;
  return eager ?? (isSensible ? best(caster, spells, table) : undefined);
}
