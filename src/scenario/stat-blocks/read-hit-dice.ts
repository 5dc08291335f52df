import { show } from '../../base/spelling.js';
import { MAX_HIT_POINTS, MAX_LEVEL } from '../limits.js';
import type { Notes } from './notes.js';
import { diceBonus, leadingDice, meanOfWritten } from './written-dice.js';

export interface HitDiceRead {
  /** A fraction for less than one. */
  readonly count: number;
  readonly plus: number;
  /** The dice that they stand for. */
  readonly roll: string;
  readonly attackBonus?: number | undefined;
}

const MEAN_OF_DIE = 4.5;
const POINTS = String.raw`(?:hps?|h\.p\.?|hit points?|points?)`;
const BONUS = /\( ?(?:AB:? ?)?\+ ?(\d{1,2}) ?\)/i;
export const POINTS_BESIDE = new RegExp(
  String.raw`[([] ?(?:${POINTS}:? ?([^()[\]]+)|([^()[\]]+?) ?${POINTS}((?: each| per [a-z ]+)?)) ?[)\]]|, ?(\d+) ?hp\b`,
  'i',
);
const ONLY_POINTS = new RegExp(String.raw`^([\dd +-]+?|\d+ to \d+) ?${POINTS}(?![a-z])(.*)$`, 'i');
const COUNT = /^(?:(\d{1,3}) )?(\d)\/(\d{1,2})(?!\d)|^(\d{0,3}\.\d+|\d{1,6})(?:d(\d{1,3}))?/i;
/** `+1`, or as in `12 + 1-4` and `8+1d4 hp`. */
const PLUS = new RegExp(
  String.raw`^ ?([+-]) ?(\d{1,2}d\d{1,2}(?:\+\d{1,2})?|\d{1,3}(?: ?- ?\d{1,3})?)(?: ?${POINTS})?`,
  'i',
);

export function readHitPoints(value: string, notes: Notes): void {
  const each = value.replace(/ ?(?:each|ea\.?)$/i, '').replace(/^(\d+) to (?=\d)/, '$1-');
  const several = /^\d+(?:(?:, ?| ?\/ ?)\d+)+$/.test(each) ? each.split(/[,/]/).map(Number) : undefined;
  if (several && new Set(several).size > 1)
    notes.contradict(
      `hp ${show(value)} is not one number or roll.`,
      undefined,
      'Fighters who differ need a line each.',
    );
  const read = leadingDice(several ? String(several[0]) : each.replace(/^(\d+)[,;.]? (?=[a-z])/i, '$1 + '));
  const mean = read ? meanOfWritten(read.dice) : 0;
  if (!read || /^[-+/x×]? ?\d/.test(read.rest) || mean < 1 || mean > MAX_HIT_POINTS / 2) {
    notes.refuse(`hp ${show(value)} is not a number of hit points or a roll. Write it like hp 9, or hp 2d8.`);
    return;
  }
  if (!/^\( ?\d*d[\d +-]+\)$/i.test(read.rest)) notes.passOver(read.rest.replace(/^\+/, ''), 'hp');
  const hp = /d/.test(read.dice) ? read.dice : Number(read.dice);
  // A number beside a roll is what was rolled, or its mean.
  if (typeof hp === 'number' || typeof notes.fighter.hp !== 'number') notes.set('hp', hp);
}

/** The hit dice that come nearest to the hit points that have been read. */
export function hitDiceOfPoints(notes: Notes): HitDiceRead | undefined {
  const { hp } = notes.fighter;
  if (typeof hp !== 'string' && typeof hp !== 'number') return undefined;
  const mean = meanOfWritten(String(hp));
  const count = mean <= MEAN_OF_DIE ? 0.5 : Math.min(MAX_LEVEL, Math.round(mean / MEAN_OF_DIE));
  notes.set('hd', count < 1 ? '1/2' : String(count));
  if (count >= 1)
    notes.doubt(`With no hit dice given, it fights as a monster of ${count}, by its hit points.`);
  return { count, plus: 0, roll: String(hp) };
}

/** A share of a d8: a half is a d4, and an eighth or less is 1 hit point. */
function rollOf(count: number, plus: number): string {
  const whole = Math.floor(count);
  const sides = Math.round((count % 1) * 8);
  if (whole === 0) return sides > 1 ? `1d${sides}${diceBonus(plus)}` : String(Math.max(1, 1 + plus));
  return `${whole}d8${sides > 1 ? `+1d${sides}` : ''}${diceBonus(plus)}`;
}

/** Reads one number of hit dice, with any hit points and attack bonus that are written beside it. */
export function readHitDice(text: string, notes: Notes): HitDiceRead | undefined {
  const plain = text.replaceAll('*', '');
  const { 0: beside = '', 1: labelled, 2: before, 3: per = '', 4: after } = POINTS_BESIDE.exec(plain) ?? [];
  const { 0: bonus = '', 1: stated } = BONUS.exec(plain) ?? [];
  const attackBonus = stated === undefined ? undefined : Number(stated);
  const value = plain
    .replace(beside, '')
    .replace(bonus, '')
    .trim()
    .replace(/^(?:<|less than) ?1\b/i, '1/2');
  const points = labelled ?? before ?? after;
  const isPerDie = /per (?:hd|hit di|die|head)/i.test(per);
  if (points !== undefined && !isPerDie) readHitPoints(points, notes);

  const { 1: only, 2: more = '' } = /^\d+ ?\+/.test(value) ? [] : (ONLY_POINTS.exec(value) ?? []);
  if (only !== undefined) {
    if (points === undefined) readHitPoints(only, notes);
    const [, dice] = /^ ?\((?:as )?(\d{1,2}) ?(?:HD|hit dice)\)$/i.exec(more) ?? [];
    if (dice === undefined) notes.passOver(more, 'HD');
    const read = dice === undefined ? hitDiceOfPoints(notes) : readHitDice(dice, notes);
    return read && { ...read, attackBonus };
  }
  const { 0: counted = '', 1: whole = '0', 2: over, 3: under, 4: number, 5: die } = COUNT.exec(value) ?? [];
  const { 0: added = '', 1: sign = '+', 2: amount = '0' } = PLUS.exec(value.slice(counted.length)) ?? [];
  const rest = value.slice(counted.length + added.length).trim();
  const exact = number === undefined ? Number(whole) + Number(over) / Number(under) : Number(number);
  if (!Number.isFinite(exact) || exact > MAX_LEVEL || /^(?:[-+/.,]|to|or|d)? ?\d/i.test(rest)) {
    notes.refuse(`HD ${show(text)} cannot be read. Write it like HD 2, 4+1, 1-1 or 1/2, up to ${MAX_LEVEL}.`);
    return undefined;
  }
  notes.passOver(rest.replace(/^(?:HD|hit dice)\b/i, ''), 'HD');
  const count = exact === 0 ? 0.5 : exact;
  const rolled = /\D/.test(amount) ? leadingDice(amount)?.dice : undefined;
  const plus = (sign === '-' ? -1 : 1) * (rolled ? Math.round(meanOfWritten(rolled)) : parseInt(amount, 10));
  notes.set('hd', (count < 1 ? '1/2' : String(Math.floor(count))) + diceBonus(plus));
  const own =
    die === undefined ? rollOf(count, rolled ? 0 : plus) : `${count}d${die}${diceBonus(rolled ? 0 : plus)}`;
  const roll = rolled ? `${own}${sign}${rolled}` : own;
  if (isPerDie && /^\d+$/.test(points ?? '')) notes.set('hp', Math.ceil(Number(points) * count));
  // No rule for hit points would give these from `hd`.
  const isUnusual = die !== undefined || rolled !== undefined || (count !== 0.5 && count % 1 !== 0);
  if (!(meanOfWritten(roll) >= 1)) notes.refuse(`HD ${show(text)} gives no hit points.`);
  else if (isUnusual && !('hp' in notes.fighter)) notes.set('hp', /d/.test(roll) ? roll : Number(roll));
  return { count, plus, roll, attackBonus };
}
