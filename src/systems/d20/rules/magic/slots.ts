import { SheetFact } from '../../procedure/sheet-fact.js';
import { interned } from '../../../../base/interned.js';
import type { Combatant, Table } from '../kit.js';
import { setCounter } from '../../../../language/counters.js';
import { hasFixedBook, listedOn, spellsListedBy, spellsOf } from './spell-book.js';
import { magicOf, SPELL_LEVELS, SPELL_SETTINGS } from './spell-options.js';

const byLevel = (what: string): ((level: number) => string) => {
  const names = SPELL_LEVELS.map((level) => interned(`level-${level}-${what}`));
  return (level) => names[level - 1] as string;
};

const slotCounter = byLevel('slots');

/** A counter, set while all the slots of a level are the pieces of a higher one. */
export const splitCounter = byLevel('slots-are-pieces');

export const slotsLeft = (caster: Combatant, level: number): number => caster.counter(slotCounter(level));

export function changeSlots(caster: Combatant, level: number, by: number, table: Table): void {
  setCounter(caster, slotCounter(level), slotsLeft(caster, level) + by, table);
}

/** The slots of a level that a rested caster has. */
export function fullSlots(caster: Combatant, level: number): number {
  return Math.max(0, statedSlots(caster, level) + (caster.sheet.slotsGained?.[level - 1] ?? 0));
}

function statedSlots(caster: Combatant, level: number): number {
  const stated = caster.setting(SPELL_SETTINGS, 'slots');
  if (stated) return stated[level] ?? 0;
  const listed = listedOn(caster.sheet);
  return spellsOf(caster).reduce(
    (sum, each) => sum + (each.level === level ? (listed[each.name] ?? 0) : 0),
    0,
  );
}

/** False under `blood-magic`. */
export const usesSlots = (caster: Combatant): boolean => magicOf(caster).bloodMagic === undefined;

const allFullSlots = (caster: Combatant): number[] => SPELL_LEVELS.map((level) => fullSlots(caster, level));

const fixedSlots = new SheetFact(allFullSlots);

export function refillSlots(caster: Combatant, table: Table): void {
  if (spellsListedBy(caster).length === 0 || !usesSlots(caster)) return;
  const full = hasFixedBook(caster) ? fixedSlots.of(caster) : allFullSlots(caster);
  for (const level of SPELL_LEVELS) {
    setCounter(caster, slotCounter(level), full[level - 1] as number, table);
    setCounter(caster, splitCounter(level), 0, table);
  }
}

/** Under `down-casting`, the level of the lowest slot that can be split to give one of this level. */
export function slotToSplit(caster: Combatant, level: number): number | undefined {
  const options = magicOf(caster).downCasting;
  return options && lowestToSplit(caster, level, options['once'] === true);
}

function lowestToSplit(caster: Combatant, level: number, once: boolean): number | undefined {
  const source = SPELL_LEVELS.find((higher) => higher > level && slotsLeft(caster, higher) > 0);
  if (source === undefined || !once) return source;
  return source === level + 1 && caster.counter(splitCounter(source)) === 0 ? source : undefined;
}

export const canAfford = (caster: Combatant, level: number): boolean =>
  !usesSlots(caster) || slotsLeft(caster, level) > 0 || slotToSplit(caster, level) !== undefined;
