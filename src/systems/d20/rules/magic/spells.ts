import {
  conditionGained,
  defineRule,
  standingFoes,
  statusChanged,
  SURPRISED,
  TURN_SPENT,
  type Blow,
  type Combatant,
  type FighterSheet,
  type Table,
} from '../kit.js';
import { CASTING } from '../shared/casting.js';
import { setCondition, setStrength } from '../shared/conditions.js';
import { setCounter } from '../../../../language/counters.js';
import { restOf } from '../../expedition/rest.js';
import { canAct } from '../../procedure/turn-moments.js';
import {
  BESET,
  chooseSpell,
  declaredBy,
  endSpell,
  HOLDING,
  INTERRUPTED,
  isBeset,
  isSilenced,
  isSpoilt,
  numberOf,
  UNPAID,
} from './declared.js';
import { listedSpells } from './listed-spells.js';
import { canAfford, changeSlots, refillSlots, slotsLeft } from './slots.js';
import { isCaster, listedOn, type Spell, spellsListedBy, spellsOf } from './spell-book.js';
import { SPELL_OPTIONS, SPELL_SETTINGS } from './spell-options.js';
import { SPELL_RULINGS } from './spell-rulings.js';
import { CAST, CAST_WORDS, favourite } from './spell-tactic.js';
import { TEND, tendWounds } from './tend-wounds.js';

function check(sheet: FighterSheet): string | undefined {
  const known = Object.keys(listedOn(sheet));
  const tactic = sheet.tactics['cast'];
  if (typeof tactic !== 'string' || known.length === 0 || [...CAST_WORDS, ...known].includes(tactic))
    return undefined;
  return `The tactic cast cannot be "${tactic}". Write one of ${[...CAST_WORDS, ...known].join(', ')}.`;
}

function declare(caster: Combatant, table: Table): void {
  const book = spellsOf(caster);
  if (book.length === 0 || caster.is(CASTING) || caster.is(SURPRISED) || isBeset(caster)) return;
  if (standingFoes(table.state, caster.side) === 0 || isSilenced(caster) || !canAct(caster.arena, caster))
    return;
  const ready: Spell[] = [];
  for (const spell of book) if (canAfford(caster, spell.level) && spell.isReady(caster)) ready.push(spell);
  if (ready.length > 0) declareOneOf(ready, caster, table);
}

function declareOneOf(ready: readonly Spell[], caster: Combatant, table: Table): void {
  const spell = chooseSpell(caster, 'cast', ready, favourite, table);
  if (!spell) return;
  table.emit(conditionGained(caster, CASTING, caster, numberOf(caster, spell)));
  if (slotsLeft(caster, spell.level) > 0) changeSlots(caster, spell.level, -1, table);
  else setCounter(caster, UNPAID, 1, table);
}

/** The spell goes off in a follow-up, and this returns false, so that `held-spells` can have its say first. */
function beginCasting(caster: Combatant, table: Table): false {
  if (declaredBy(caster)) caster.later(table, 'release');
  return false;
}

function release(caster: Combatant, table: Table): void {
  const spell = declaredBy(caster);
  if (!spell) return;
  setCounter(caster, TURN_SPENT, 1, table);
  if (isSpoilt(caster) || isBeset(caster)) endSpell(caster, 'loses', table);
  else if (caster.pending(HOLDING) === 0) {
    endSpell(caster, 'casts', table);
    spell.take(caster);
  }
}

function attacked({ defender, weapon }: Blow, table: Table): void {
  if (weapon.melee && spellsOf(defender).length > 0) setStrength(defender, BESET, 2, table);
}

function interrupt(defender: Combatant, table: Table): void {
  if (defender.is(CASTING)) setCondition(defender, INTERRUPTED, true, table);
}

function passTime(caster: Combatant, rounds: number, table: Table): void {
  setStrength(caster, BESET, Math.max(0, caster.pending(BESET) - rounds), table);
  setCondition(caster, INTERRUPTED, false, table);
}

export const spells = defineRule({
  id: 'spells',
  basic: true,
  summary:
    'A fighter with `spells` may declare one before initiative, and a hit before it goes off loses it. ' +
    'A caster who is being attacked in melee cannot cast.',
  rulings: SPELL_RULINGS,
  options: SPELL_OPTIONS,
  settings: SPELL_SETTINGS,
  tactics: CAST,
  reads: ['saves'],
  concerns: isCaster,
  onlyFor: { combatStart: isCaster, roundStart: isCaster, roundEnd: isCaster },
  check,
  embeds: listedSpells,
  spellsFirst: (_, __, { beforeMissiles }) => beforeMissiles,
  combatStart: (fighter, table) => {
    if (table.state.field.encounter === (fighter.sheet.encounter ?? 0)) refillSlots(fighter, table);
  },
  roundStart: declare,
  cast: beginCasting,
  heldAction: (fighter, table) => fighter.is(HOLDING) && beginCasting(fighter, table),
  followUp: ({ fighter, what }, table) => (what === TEND ? tendWounds : release)(fighter, table),
  afterMiss: attacked,
  insteadOfDamage: (blow, table) => {
    attacked(blow, table);
    interrupt(blow.defender, table);
    return false;
  },
  afterWound: ({ attacker, defender }, table) => {
    if (attacker.id !== defender.id) interrupt(defender, table);
  },
  roundEnd: (fighter, table) => {
    if (spellsOf(fighter).length === 0) return;
    if (!fighter.is(HOLDING) || isSpoilt(fighter) || !fighter.standing) endSpell(fighter, 'loses', table);
    passTime(fighter, 1, table);
  },
  makeCamp: (party, table) => {
    for (const fighter of party)
      if (fighter.status === 'asleep') table.emit(statusChanged(fighter, 'standing'));
    for (const fighter of party.toReversed())
      if (spellsListedBy(fighter).length > 0) fighter.later(table, TEND);
  },
  betweenEncounters: (fighter, table) => {
    passTime(fighter, Infinity, table);
    if (restOf(fighter) === 'night') refillSlots(fighter, table);
  },
});
