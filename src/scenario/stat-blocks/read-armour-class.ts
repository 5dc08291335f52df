import { show } from '../../base/spelling.js';
import type { ArmourClass } from '../bestiary/monster.js';
import { areTwins, TWINS, twinsIn, type Customs } from './customs.js';
import type { Notes } from './notes.js';

export const UNARMOURED = 9;
/** The worst ascending armour class that is likely: no armour, and the lowest dexterity. */
export const LEAST_ASCENDING = 7;
/** The worst descending one that is likely. */
export const MOST_DESCENDING = 10;
const BEST = -20;

const MARKS = [
  [/‡|\( ?m ?\)|(?<=\d) ?m\b/i, 'hit only by magic'],
  [/†|\( ?s ?\)|(?<=\d) ?s\b/i, 'hit only by silver or magic'],
] as const;
const ALWAYS_HIT = /always (?:be )?hit|no (?:hit|attack) roll|automatic|^(?:n\/a|nil|none|immune)\b/i;
/** A few words may come first, as in `Overall 2, underside 4`. */
const FIGURES =
  /^([a-z :]{0,30}?)(\[?)([+-]?\d{1,3})(?!\d|d\d|\.\d)\]?\**(?: ?([[(/]) ?([+-]?\d{1,3})(?: ?[\])]|(?<=\/ ?-?\d+)$))?/i;

interface Printed {
  readonly first: number;
  /** The same armour class on the other scale. */
  readonly twin?: number;
  /** A number in square brackets that is no twin. */
  readonly stray?: number;
  /** It stands in square brackets, as only an ascending one does. */
  readonly isBracketed: boolean;
  readonly rest: string;
}

export function printedArmourClass(text: string): Printed | undefined {
  if (/^\d\d?$/.test(text)) return { first: Number(text), isBracketed: false, rest: '' };
  const value = MARKS.reduce((rest, [mark]) => rest.replace(mark, ''), text).trim();
  const match = FIGURES.exec(value);
  if (!match) return undefined;
  const [whole, words = '', bracket, first = '', opener, second] = match;
  const found = { first: Number(first), isBracketed: bracket === '[', rest: value.slice(whole.length) };
  if (second !== undefined && areTwins(found.first, Number(second)))
    return { ...found, twin: Number(second) };
  if (opener === '[') return { ...found, stray: Number(second) };
  return { ...found, rest: value.slice(words.length).replace(/^\[?[+-]?\d+\]?\**/, '') };
}

function ascends(ac: number, { scale, isScaleStated, isFromZero }: Customs, notes: Notes): boolean {
  const isAscending = scale === 'ascending';
  // A folder may hold the monsters of several games.
  if (isScaleStated || isFromZero || (isAscending ? ac >= LEAST_ASCENDING - 2 : ac <= MOST_DESCENDING + 1))
    return isAscending;
  notes.doubt(`AC ${ac} is taken as ${isAscending ? 'descending' : 'ascending'}, unlike those beside it.`);
  return !isAscending;
}

function setAc(ac: number, notes: Notes): void {
  if (ac < BEST) notes.refuse(`The armour class comes to ${ac} descending, and the limit is ${BEST}.`);
  else if (ac <= UNARMOURED || notes.isPasted) notes.set('ac', ac);
  else {
    notes.doubt(`Its armour class is ${ac - UNARMOURED} worse than no armour, and is taken as no armour.`);
    notes.set('ac', UNARMOURED);
  }
}

function readDescending(descending: number, notes: Notes): ArmourClass {
  const isBare = descending === MOST_DESCENDING;
  if (isBare) notes.doubt('AC 10 is taken as unarmoured, which is AC 9 here.');
  setAc(isBare ? UNARMOURED : descending, notes);
  return { descending };
}

function readAscending(ascending: number, customs: Customs, notes: Notes): ArmourClass {
  const ac = (customs.isFromZero ? UNARMOURED : twinsIn(customs)) - ascending;
  notes.follow(
    customs.isBasicFantasy
      ? `AC ${ascending} is ${ac} descending, since no armour is AC 11 in Basic Fantasy and AC 9 here.`
      : `AC ${ascending} ascends, and is ${ac} descending.`,
  );
  setAc(ac, notes);
  return { ascending };
}

/** Gives the numbers as they are printed. `isAscending` is set where the label says so. */
export function readArmourClass(
  value: string,
  isAscending: boolean,
  customs: Customs,
  notes: Notes,
): ArmourClass {
  for (const [mark, meaning] of MARKS) if (mark.test(value)) notes.defences.push(meaning);
  const printed = printedArmourClass(value);
  if (!printed) {
    if (ALWAYS_HIT.test(value)) {
      notes.set('ac', UNARMOURED);
      notes.doubt(`AC ${show(value)} is taken as no armour.`);
      if (/^immune/i.test(value)) notes.defences.push(value);
      else notes.unread.push({ name: 'always hit', text: `AC ${value}` });
    } else notes.refuse(`AC ${show(value)} is not a number. Write it like AC 6 [13].`);
    return {};
  }
  const { first, twin, stray, isBracketed, rest } = printed;
  if (/\d/.test(rest)) notes.doubt(`Of AC ${show(value)}, the first is used throughout.`);
  else if (/magic|silver|immun|only/i.test(rest)) notes.defences.push(rest.replace(/^[ (,;]+|\)$/g, ''));
  else if (/see|special|var/i.test(rest)) notes.passOver(rest, 'AC');

  const other = twin ?? stray;
  if (other === undefined) {
    return isAscending || isBracketed || ascends(first, customs, notes)
      ? readAscending(first, customs, notes)
      : readDescending(first, notes);
  }
  if (stray !== undefined)
    notes.contradict(
      `AC ${first} contradicts the ${stray} in brackets: AC ${first} goes with [${TWINS - first}].`,
    );
  // The descending one comes first, unless it is too high to be one.
  const isTurned = first > other && first > MOST_DESCENDING;
  if (isTurned && stray !== undefined) return { ...readAscending(first, customs, notes), descending: other };
  const [descending, ascending] = isTurned ? [other, first] : [first, other];
  return { ...readDescending(descending, notes), ascending };
}
