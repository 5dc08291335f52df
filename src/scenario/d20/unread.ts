import type { Optional, RuleFacts } from '../../systems/d20/procedure/rule.js';
import { CORE_TACTICS } from '../../systems/d20/procedure/targeting.js';
import type { Option } from '../../engine/option.js';
import { optionField } from '../fields/option-field.js';
import type { Place } from '../place.js';
import { printable } from '../../base/printable.js';
import { remembering } from '../../base/remembering.js';
import { listed } from '../../base/spelling.js';
import { declarers, type Section } from './declarations.js';
import { isSetting, type CheckedFighter, type CheckedOptions } from './fighter-field.js';
import type { Catalogue } from '../../systems/catalogue.js';

/** The rules that exist, and which of them are in force. */
export interface Readers {
  readonly catalogue: Catalogue;
  readonly active: ReadonlySet<string>;
  /** What matters to another fighter, whatever the rules. */
  readonly alsoRead?: readonly Optional[];
  /** Gathers what goes unread in one fighter's stat block. */
  readonly idle?: string[];
}

function warnUnlessRead(
  what: string,
  readers: readonly RuleFacts[],
  { active, idle }: Readers,
  place?: Place,
): void {
  if (readers.some((rule) => active.has(rule.id))) return;
  const cure = readers.length > 0 ? ` It would be read by ${listed(readers.map((rule) => rule.id))}.` : '';
  const part = what.replace(/^The/, 'the');
  if (place?.origin.borrowed === 'stat-block') idle?.push(part);
  else
    place?.warn(
      `${place.origin.borrowed ? `In this built-in template, ${part}` : what} has no effect: no active rule reads it.${cure}`,
    );
}

/** Warns of tactics, traits or settings that no rule in force declares. */
export function checkDeclared(section: Section, stated: CheckedOptions | undefined, readers: Readers): void {
  if (!stated) return;
  for (const key of Object.keys(stated.values)) {
    if (section === 'settings' && !isSetting(key)) continue;
    const [value, place] = [stated.values[key], stated.places[key]];
    if (!place) continue;
    if (section === 'tactics' && Object.hasOwn(CORE_TACTICS, key)) continue;
    const rules = declarers(readers.catalogue, section, key);
    const what = { tactics: `The tactic ${key}`, traits: `The trait ${key}`, settings: key }[section];
    warnUnlessRead(what, rules, readers, place);
    if (rules.length < 2 || (section === 'traits' && typeof value === 'boolean')) continue;
    // The value suited one of the rules that share this key, but perhaps none of those in force.
    const inForce = rules.filter((rule) => readers.active.has(rule.id));
    const [only, another] = new Set(inForce.map((rule): Option | undefined => rule[section]?.[key]));
    if (only && !another) fieldOf(key, only).read(value, place);
  }
}

const fields = new WeakMap<Option, ReturnType<typeof optionField>>();

function fieldOf(key: string, option: Option): ReturnType<typeof optionField> {
  const field = fields.get(option) ?? optionField(key, option);
  fields.set(option, field);
  return field;
}

const SCORES = ['str', 'dex', 'con'] as const;
const HANDS = ['weapon', 'offhand', 'missile'] as const;
const GEAR = ['weapon', 'armour', 'shield'] as const;

/** Visits what a referee expects to count. Saves, and the scores of the mind, matter only when a rule calls for them. */
function eachStatedPart(
  { values, places }: CheckedFighter,
  visit: (part: Optional, place: Place | undefined) => void,
): void {
  SCORES.forEach((key) => {
    const score = values[key] ?? 10;
    if (score < 9 || score > 12) visit(key, places[key]);
  });
  if ('size' in values && values.size !== 'human' && !places.size?.origin.borrowed)
    visit('size', places.size);
  // Morale 12 is never checked, with the rule or without.
  if ('morale' in values && values.morale !== 12) visit('morale', places.morale);
  if ('ac' in values) visit('ac', places.ac);
  if (values.aac !== undefined && values.ac === undefined) visit('ac', places.aac);
  HANDS.forEach((hand) => {
    if (values[hand]?.silver) visit('weapon.silver', places[hand]);
    if (values[hand]?.slays) visit('weapon.slays', places[hand]);
  });
  GEAR.forEach((key) => {
    if (values[key]?.magic) visit(`${key}.magic`, places[key]);
  });
  if (values.armour && values.armour.id !== 'none') visit('armour', places.armour);
  if (values.offhand && values.offhand.id !== 'fists') visit('offhand', places.offhand);
}

/** Gives the way to find the rules that read a part of a fighter. `tactics` are all that the scenario states. */
export function rulesReading(
  catalogue: Catalogue,
  tactics: ReadonlySet<string>,
): (part: Optional) => RuleFacts[] {
  return remembering((part) =>
    [...catalogue.values()].filter(
      (rule) =>
        rule.reads?.includes(part) &&
        (rule.readsWithTactic === undefined || tactics.has(rule.readsWithTactic)),
    ),
  );
}

const wordsFor = remembering((part) => part.replace(/(.*)\.(.*)/, "The $1's $2").replace('slays', 'slaying'));

/** Warns of everything stated about a fighter that no rule in force reads. */
export function checkUnread(
  fighter: CheckedFighter,
  rulebook: Readers,
  readersOf: (part: Optional) => RuleFacts[],
): void {
  const idle: string[] = [];
  const readers = { idle, ...rulebook };
  eachStatedPart(fighter, (part, place) => {
    if (!readers.alsoRead?.includes(part)) warnUnlessRead(wordsFor(part), readersOf(part), readers, place);
  });
  checkDeclared('tactics', fighter.values.tactics, readers);
  checkDeclared('traits', fighter.values.traits, readers);
  checkDeclared('settings', fighter as CheckedOptions, readers);
  const { statBlocks = [] } = fighter;
  for (const { place, warnings } of statBlocks) for (const each of warnings) place.warn(printable(each));
  if (idle.length > 0) {
    statBlocks
      .at(-1)
      ?.place.warn(`No active rule reads these parts of the stat block: ${listed(idle, 'and')}.`);
  }
}
