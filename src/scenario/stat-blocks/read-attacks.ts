import { gathered, mapped } from '../../base/lists.js';
import { show, Vocabulary } from '../../base/spelling.js';
import { WEAPONS } from '../../systems/d20/rules/gear.js';
import { WEAPON_SYNONYMS } from '../d20/synonyms.js';
import { MAX_ATTACKS, MAX_ALTERNATIVES } from '../limits.js';
import { alternativesIn, isPlainBlow, total, type AttackGroup } from './attack-group.js';
import { splitOutside, unwrapped } from './brackets.js';
import type { Strike } from './described.js';
import { listAttacks } from './list-attacks.js';
import { hasWords, type Notes, readingOnce } from './notes.js';
import { isNothing } from './read-remarks.js';
import { leadingDice, meanOfWritten } from './written-dice.js';

const WEAPON_NAMES = new Vocabulary([...WEAPONS.keys()], WEAPON_SYNONYMS);
const BY_WEAPON = /^(?:by |as |per )?weapons?(?: type)?/i;
const UNITS = /^(?:\*|(?:each|all|both|per head|hp|points?|pts?|of|damage|dmg)\b\.?| )+/i;
const FURTHER_DICE = /^\+ ?(\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,2})?|\d{1,2}-\d{1,3})(?=$| ?\+)/i;
const TIMES_TEN = /^[x×] ?(10+)$/i;
const PER_HIT_DIE = /^(?:per |\/ ?)(?:hd|hit di(?:c?e))\b/i;
const TO_HIT = / ?\(([+-]\d) (?:attack bonus|to hit)\)$/i;
/** An attack that is of no use against creatures. */
const AGAINST_THINGS = /\bhull\b|\b(?:against|to|vs\.?) (?:a )?(?:ship|boat|vessel|structure|building)/i;
/** Damage that comes with every hit. */
const ADDED = /^\+? ?([^\s/]+) (?:fire|heat|flame|cold|acid|lightning|electric\w*|shock)(?: damage)?$/i;

export interface ReadStrike extends Strike {
  /** Set where the stat block leaves the damage to a weapon. */
  readonly weapon?: string | undefined;
}

/** A remark that says more than what does the damage. */
const isRider = (text: string): boolean =>
  hasWords(text) && !isNothing(text) && (/\d/.test(text) || !isPlainBlow(text));

const ridersIn = (...texts: readonly string[]): string[] =>
  texts
    .flatMap((text) => splitOutside(text, /\+(?! ?\d+ to hit)|[,;&]|\b(?:plus|and|with)\b/gi))
    .map(unwrapped)
    .filter(isRider);

/** Of two riders such as `hug` and `2d6 hug`, the one that says more. */
const distinct = (riders: readonly string[]): string[] =>
  [...new Set(riders)].filter((rider) => !riders.some((other) => other !== rider && other.includes(rider)));

function diceIn(text: string, hitDice: number): { dice: string; rest: string } | undefined {
  const read = leadingDice(
    text
      .replace(/^(\d+) (?=d\d)/i, '$1')
      .replace(/^(\d+) to (?=\d)/, '$1-')
      .replace(/^(\d+) (?=[a-z]+$)/i, '$1 + '),
  );
  if (!read) return undefined;
  const rest = read.rest.replace(UNITS, '');
  const [further = '', more] = FURTHER_DICE.exec(rest) ?? [];
  const added = leadingDice(more ?? '')?.dice;
  if (added) return { dice: `${read.dice}+${added}`, rest: rest.slice(further.length) };
  const [, factor] = TIMES_TEN.exec(rest) ?? [];
  if (factor) return { dice: `(${read.dice})*${factor}`, rest: '' };
  const [, count, sides] = PER_HIT_DIE.test(rest) ? (/^(\d+)d(\d+)$/.exec(read.dice) ?? []) : [];
  if (sides === undefined) return { dice: read.dice, rest };
  return { dice: `${Number(count) * Math.ceil(hitDice)}d${sides}`, rest: rest.replace(PER_HIT_DIE, '') };
}

function readStrike(
  { name, damage, remark = '', hitDice }: Omit<AttackGroup, 'times'> & { readonly hitDice: number },
  notes: Notes,
): ReadStrike | undefined {
  if (name === '' && damage === undefined && remark === '') {
    notes.refuse('The attacks have no damage. Add it, as in "#AT 2; D 1-6".');
    return undefined;
  }
  const choices = alternativesIn(damage ?? '');
  const hasDice = choices.some((each) => leadingDice(each));
  const [text = '', ...others] = choices.filter((each) => !hasDice || !BY_WEAPON.test(each));
  const [bracket = '', bonus = ''] = TO_HIT.exec(name) ?? [];
  const title = name.replace(bracket, '').replace(/ ?[+-] ?\d+$/, '');
  const named = WEAPON_NAMES.find(title);
  const byWeapon = BY_WEAPON.test(text) || (!damage && (named !== undefined || BY_WEAPON.test(name)));
  const weapon = byWeapon ? (named ?? 'short-sword') : undefined;
  const read = diceIn((WEAPONS.get(weapon ?? '')?.damage ?? '') + text.replace(BY_WEAPON, ''), hitDice);
  // Further figures would change the damage, so they cannot pass as a remark.
  if (
    read
      ? /^(?:[-x×/.] ?\d|\d|d\d)/i.test(read.rest) || Number.isNaN(meanOfWritten(read.dice))
      : /^d?\d\S*$/i.test(text)
  ) {
    notes.refuse(
      `The damage ${show(text)} cannot be read. Write dice such as 1d6+1, or a range such as 2-7.`,
    );
    return undefined;
  }
  if (byWeapon && !named)
    notes.doubt(`${show(text || name)} names no weapon, so it is taken as a short sword (1d6).`);
  if (/\d.* .*\d/.test(title)) notes.doubt(`${show(title)} is taken as the name of an attack.`);
  if (title !== name && bracket === '') notes.passOver(name.slice(title.length), `the attack ${show(name)}`);
  const dice = read && meanOfWritten(read.dice) > 0 ? read.dice : undefined;
  const rest = read?.rest ?? text;
  const riders = distinct([
    ...ridersIn(rest, remark),
    ...(bonus ? [`${bonus} to hit`] : []),
    ...others.filter((other) => !AGAINST_THINGS.test(other)).map((other) => `or ${other}`),
  ]);
  // With no name of its own, "breath" among the damage is the name.
  if (name === '' && !dice) return { name: riders[0] ?? '', riders: riders.slice(1) };
  return { name: title, dice, riders, weapon: /[+-]/.test(dice ?? '') ? undefined : weapon };
}

const strikeOf = readingOnce(readStrike);

/** With 5 hit dice and `5 to 12 bites`, the figures are those of the least of its kind. */
function withOwnCount(attacks: string, hitDice: number, notes: Notes): string {
  const [range = '', least] = /^([3-9]|\d\d) to \d{1,2}\b/.exec(attacks) ?? [];
  if (Number(least) !== hitDice) return attacks;
  notes.doubt(`${show(range)} attacks are taken as ${hitDice}, which is one for each of its hit dice.`);
  return `${hitDice}${attacks.slice(range.length)}`;
}

interface WrittenAttacks {
  readonly attacks: string | undefined;
  /** If it is listed apart. */
  readonly damage?: string | undefined;
  readonly hitDice: number;
}

/** As in `1d6 per hit die` and `5 to 12 bites`. */
const BY_HIT_DICE = /hd|hit di|\d to \d/i;
const routinesOf = readingOnce(readRoutines);

/** Each routine, with an entry for each attack. Most are the same whatever the hit dice, and so are read once. */
export const readAttacks: typeof readRoutines = ({ attacks, damage, hitDice }, notes) =>
  routinesOf({ attacks, damage, hitDice: BY_HIT_DICE.test(`${attacks} ${damage}`) ? hitDice : 1 }, notes);

function readRoutines(
  { attacks, damage, hitDice }: WrittenAttacks,
  notes: Notes,
): readonly (readonly ReadStrike[])[] {
  // Pairing long lists would be slow.
  const isLong = [attacks, damage].some((text = '') => text.split(/[,;&/]| or | and /).length > MAX_ATTACKS);
  const routines = isLong ? [] : listAttacks(attacks && withOwnCount(attacks, hitDice, notes), damage, notes);
  if (isLong || routines.some((routine) => total(routine) > MAX_ATTACKS)) {
    notes.refuse(`There are more attacks than the limit of ${MAX_ATTACKS}.`);
    return [];
  }
  if (routines.length > MAX_ALTERNATIVES + 1) {
    notes.refuse(`There are more alternative attacks than the limit of ${MAX_ALTERNATIVES}.`);
    return [];
  }
  return mapped(routines, (routine, index) =>
    gathered(routine, (group) => {
      // A bare number after "or", as in "3 or 1", is for a special attack.
      if (index > 0 && group.name === '' && group.damage === undefined) {
        notes.unread.push({ name: 'another way to attack', text: attacks ?? '' });
        return [];
      }
      if (AGAINST_THINGS.test(`${group.name} ${group.damage}`)) {
        if (index > 0) return [];
        notes.doubt(`The damage ${show(group.damage ?? group.name)} is taken to hold against creatures too.`);
      }
      const { name, damage, remark, times } = group;
      const strike = strikeOf({ name, damage, remark, hitDice }, notes);
      // Each group's is told from the others' by its address.
      return strike ? Array<ReadStrike>(times).fill(Object.assign({}, strike)) : [];
    }),
  );
}

/** The mean damage if every attack hits. */
export function damageOf(routine: readonly Strike[]): number {
  const plus = (sum: number, dice: string | undefined): number =>
    sum + (dice === undefined ? 0 : meanOfWritten(dice));
  const withRider = (sum: number, rider: string): number =>
    plus(sum, leadingDice(ADDED.exec(rider)?.[1] ?? '')?.dice);
  return routine.reduce((sum, { dice, riders }) => riders.reduce(withRider, plus(sum, dice)), 0);
}
