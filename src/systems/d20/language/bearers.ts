import { gathered } from '../../../base/lists.js';
import { onceEach } from '../../../base/remembering.js';
import type { OptionValues } from '../../../engine/option.js';
import { nameOfRule, type WrittenRule } from '../../../language/written-rule.js';
import type { FighterSheet, Powers } from '../procedure/sheet.js';

const NONE_STATED: OptionValues = {};

/** The options with which a fighter has an ability, whatever they attack with. */
export function statedFor(rule: WrittenRule, { powers, traits }: FighterSheet): OptionValues | undefined {
  const { trait, options } = rule;
  // A built-in ability may take the place of another, whose name it then has.
  const id = trait === undefined ? rule.id : nameOfRule(rule);
  if (powers && Object.hasOwn(powers, id)) return powers[id];
  if (trait !== undefined && Object.hasOwn(traits, trait))
    return options && 'amount' in options ? { amount: traits[trait] } : NONE_STATED;
  return undefined;
}

const known = new WeakMap<FighterSheet, readonly Powers[]>();

/** Every rule asks this of every fighter. */
function powersOfGear(sheet: FighterSheet): readonly Powers[] {
  const earlier = known.get(sheet);
  if (earlier) return earlier;
  const { attackDetails = [], alternatives = [], attacks, weapon, offhand, missile } = sheet;
  const powers = [
    ...attackDetails,
    ...alternatives.flat(),
    attacks.length === 0 ? weapon : undefined,
    offhand,
    missile,
  ].flatMap((each) => (each?.powers ? [each.powers] : []));
  known.set(sheet, powers);
  return powers;
}

function onGear({ id }: WrittenRule, sheet: FighterSheet): OptionValues[] {
  const stated: OptionValues[] = [];
  for (const powers of powersOfGear(sheet))
    if (Object.hasOwn(powers, id)) stated.push(powers[id] as OptionValues);
  return stated;
}

/** The options with which the first of their attacks or weapons has it. */
export const statedOnGear = (rule: WrittenRule, sheet: FighterSheet): OptionValues | undefined =>
  onGear(rule, sheet)[0];

export function statedAnywhere(rule: WrittenRule, sheet: FighterSheet): OptionValues[] {
  const [own, gear] = [statedFor(rule, sheet), onGear(rule, sheet)];
  return own ? [own, ...gear] : gear;
}

/** Whether `statedAnywhere` would give anything. */
export const isStatedAnywhere = (rule: WrittenRule, sheet: FighterSheet): boolean =>
  statedFor(rule, sheet) !== undefined ||
  powersOfGear(sheet).some((powers) => Object.hasOwn(powers, rule.id));

/** By the id of a power: those who have it, on themselves or their gear. */
const bearersAmong = onceEach((fighters: readonly FighterSheet[]) => {
  const bearers = new Map<string, Set<FighterSheet>>();
  for (const sheet of fighters)
    for (const id of gathered([sheet.powers ?? {}, ...powersOfGear(sheet)], Object.keys))
      bearers.set(id, (bearers.get(id) ?? new Set<FighterSheet>()).add(sheet));
  return bearers;
});

/** Those who may have a rule stated for them, so that each of thousands is not asked about each of hundreds of rules. */
export const possibleBearers = (
  rule: WrittenRule,
  fighters: readonly FighterSheet[],
): readonly FighterSheet[] =>
  rule.trait === undefined ? [...(bearersAmong(fighters).get(rule.id) ?? [])] : fighters;

export const statedByAny = (rule: WrittenRule, fighters: readonly FighterSheet[]): OptionValues[] =>
  gathered(possibleBearers(rule, fighters), (sheet) => statedAnywhere(rule, sheet));
