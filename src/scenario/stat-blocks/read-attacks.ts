import { WEAPONS } from '../../rules/gear.js';
import { WEAPON_SYNONYMS } from '../d20/synonyms.js';
import { MAX_ATTACKS } from '../limits.js';
import { show, Vocabulary } from '../spelling.js';
import { splitOutside, unwrapped } from './brackets.js';
import type { Notes } from './notes.js';
import { readSpecial } from './read-special.js';
import { leadingDice } from './written-dice.js';

/** Like attacks, such as two claws. */
interface Group {
  readonly times: number;
  readonly name: string;
  readonly damage?: string | undefined;
}

const WEAPON_NAMES = new Vocabulary([...WEAPONS.keys()], WEAPON_SYNONYMS);
const BY_WEAPON = /^(?:by |as |per )?weapons?(?: type)?/i;
const BETWEEN = /[,;/&]| and (?=\d)/gi;

function firstAlternative(text: string, notes: Notes): string {
  const [first = '', ...others] = splitOutside(text, /,? or /gi);
  for (const other of others)
    notes.warn(`The alternative ${show(other)} is not modelled: ${show(first)} is used.`);
  return unwrapped(first);
}

function attackGroups(text: string, notes: Notes): Group[] {
  const listed = splitOutside(
    firstAlternative(text, notes),
    /[,;/&]| and | \+ (?=\d+ ?[a-z×]{2}|\d+ ?[x×])/gi,
  );
  return listed.map((item) => {
    const [, times = '1', rest = ''] =
      /^(?:(\d+)(?![\d-]|d\d) ?(?:[x×*](?![a-z]))? ?)?(.*)$/i.exec(item) ?? [];
    // The damage is in brackets, or else bare after the name.
    const [, name = rest, damage, after = ''] =
      /^([^(]*)\((.*)\)(.*)$/.exec(rest) ?? /^(.*?)(?:^| )(\d*d\d.*|\d+-\d.*)$/i.exec(rest) ?? [];
    const [, bare = name, repeats = '1'] = /^(.*)[x×] ?(\d+) ?$/i.exec(name) ?? [];
    const again = /^ ?[x×] ?(\d+)$/i.exec(after)?.[1];
    if (again === undefined) notes.leaveOut(after, 'the attacks');
    const count = Number(times) * Number(repeats) * Number(again ?? 1);
    return { times: count, name: bare.trim(), damage: damage?.trim() };
  });
}

function damageGroups(text: string, notes: Notes): Group[] {
  return splitOutside(firstAlternative(text, notes), BETWEEN).map((item) => {
    const [, before, rest = item] = /^(\d+) ?[x×] ?(.+)$/i.exec(item) ?? [];
    const [, damage = rest, after] = /^(.+?) ?\(?[x×] ?(\d+)\)?$/i.exec(rest) ?? [];
    return { times: Number(before ?? after ?? 1), name: '', damage };
  });
}

const total = (groups: readonly Group[]): number => groups.reduce((sum, { times }) => sum + times, 0);

/** Gives each attack its damage, where the two are listed apart. */
function paired(attacks: readonly Group[], damages: readonly Group[]): Group[] | undefined {
  if (damages.length === attacks.length && total(damages) === damages.length) {
    return attacks.map((group, index) => ({ ...group, damage: damages[index]?.damage }));
  }
  return total(attacks) === total(damages) ? [...damages] : undefined;
}

function groupsOf(attacks: string | undefined, damage: string | undefined, notes: Notes): Group[] {
  const damages = damage === undefined ? [] : damageGroups(damage, notes);
  if (attacks === undefined) return damages;
  if (/^\d+ ?[/-] ?\d+$/.test(attacks)) {
    notes.refuse(`${show(attacks)} attacks cannot be modelled. Give a whole number for each round.`);
    return [];
  }
  const groups = attackGroups(attacks, notes);
  if (damage === undefined) return groups;
  if (groups.some((group) => leadingDice(group.damage ?? ''))) {
    notes.refuse(`Damage is given twice, in ${show(attacks)} and as ${show(damage)}. Keep one.`);
    return [];
  }
  for (const group of groups) notes.leaveOut(group.damage ?? '', 'the attacks');
  const pairs = paired(groups, damages);
  if (!pairs)
    notes.refuse(`The attacks ${show(attacks)} do not match the damage ${show(damage)}. Give one for each.`);
  return pairs ?? [];
}

interface Strike {
  readonly dice: string;
  /** Set where the line leaves the damage to a weapon. */
  readonly weapon?: string | undefined;
  readonly traits: readonly string[];
}

function strikeOf({ name, damage }: Group, notes: Notes): Strike | undefined {
  if (name === '' && !damage) {
    notes.refuse('The attacks have no damage. Add it, as in "#AT 2; D 1-6".');
    return undefined;
  }
  const text = firstAlternative(damage ?? name, notes);
  notes.leaveOut(damage === undefined ? '' : (/[+-] ?\d+/.exec(name)?.[0] ?? ''), `the attack ${show(name)}`);
  const named = WEAPON_NAMES.find(name);
  const byWeapon = BY_WEAPON.test(text) || (damage === undefined && named !== undefined);
  const weapon = byWeapon ? (named ?? 'short-sword') : undefined;
  const usual = WEAPONS.get(weapon ?? '')?.damage ?? '';
  const read = leadingDice(
    byWeapon ? usual + (BY_WEAPON.test(text) ? text.replace(BY_WEAPON, '') : '') : text,
  );
  // Further dice would change the damage, so they cannot pass as a remark.
  if (read ? /^(?:[-x×*/.]|\+ ?\d*d\d+$|\d|d\d)/i.test(read.rest) : /^d?\d/i.test(text)) {
    notes.refuse(
      `The damage ${show(text)} cannot be read. Write dice such as 1d6+1, or a range such as 2-7.`,
    );
    return undefined;
  }
  if (!read) {
    notes.warn(
      `The attack ${show(damage && name ? `${name} (${damage})` : text)} has no damage, and is left out.`,
    );
    return undefined;
  }
  if (byWeapon && !named) notes.warn(`${show(text)} names no weapon, so it is taken as a short sword (1d6).`);
  const remarks = splitOutside(read.rest.replace(/^(?:each|hp|points?)\b/i, ''), /[+,&]|\b(?:plus|and)\b/gi);
  const traits = remarks.flatMap((remark) => readSpecial(unwrapped(remark), 'the damage', notes) ?? []);
  return { dice: read.dice, weapon: /[+-]/.test(read.dice) ? undefined : weapon, traits };
}

/** Reads the attacks of a line, and its damage if that is listed apart. */
export function readAttacks(attacks: string | undefined, damage: string | undefined, notes: Notes): void {
  const groups = groupsOf(attacks, damage, notes);
  if (total(groups) > MAX_ATTACKS) {
    notes.refuse(`There are more attacks than the limit of ${MAX_ATTACKS}.`);
    return;
  }
  const strikes = groups.flatMap((group) => {
    const strike = strikeOf(group, notes);
    return strike ? Array.from({ length: group.times }, () => strike) : [];
  });
  for (const trait of new Set(strikes.flatMap(({ traits }) => traits))) {
    if (strikes.some(({ traits }) => !traits.includes(trait))) {
      notes.warn(`The trait ${trait} goes with every attack, though the stat block gives it only to some.`);
    }
  }
  const [first] = strikes;
  if (!first) notes.warn('The stat block has no attack that does damage: without a weapon, fists are used.');
  else if (strikes.length === 1 && first.weapon) notes.set('weapon', first.weapon);
  else
    notes.set(
      'attacks',
      strikes.map(({ dice }) => dice),
    );
}
