import { groupBy } from '../../../base/group-by.js';
import { distinct, joined, mapped } from '../../../base/lists.js';
import { isPlainBlow } from '../../stat-blocks/attack-group.js';
import type { Customs } from '../../stat-blocks/customs.js';
import type { Label } from '../../stat-blocks/labels.js';
import type { Notes } from '../../stat-blocks/notes.js';
import { readArmourClass } from '../../stat-blocks/read-armour-class.js';
import { readAttacks, type ReadStrike } from '../../stat-blocks/read-attacks.js';
import { readMovement, readSize } from '../../stat-blocks/read-build.js';
import {
  hitDiceOfPoints,
  readHitDice,
  readHitPoints,
  type HitDiceRead,
} from '../../stat-blocks/read-hit-dice.js';
import { readMorale } from '../../stat-blocks/read-morale.js';
import { afterAside, isNothing, readRemarks } from '../../stat-blocks/read-remarks.js';
import { readSaves } from '../../stat-blocks/read-saves.js';
import { inferSkill, readAttackBonus, readThac0 } from '../../stat-blocks/read-skill.js';
import { MAX_LEVEL } from '../../limits.js';
import type { Block } from '../block.js';
import type { ArmourClass } from '../monster.js';

/** What a block's parts give, besides the keys that go in the notes. */
export interface Figures {
  readonly armourClass: ArmourClass;
  readonly hitDice: HitDiceRead | undefined;
  readonly routines: readonly (readonly ReadStrike[])[];
  /** Whether it says how it attacks, if only that it does not. */
  readonly hasAttacks: boolean;
  /** Whether it lists only ordinary blows, and says nothing of what they do. */
  readonly lacksDamage: boolean;
}

const REMARKS: readonly Label[] = ['special', 'defences', 'withstands', 'vulnerable', 'kind'];
const SAVES_AS =
  /^saves? as (?:an? )?(\d{1,2})(?:st|nd|rd|th)[ -]level (fighter|cleric|thief|magic[ -]user)$/i;
const isBlank = (value: string): boolean => /^[-?]*$/.test(value);

/** The values that a block gives under each label. */
type Values = (label: Label) => readonly string[];

function valuesIn({ parts }: Block): Values {
  const filled = parts.filter(({ value }) => !isBlank(value));
  const byLabel = groupBy(filled, ({ label }) => label);
  return (label) => mapped(byLabel.get(label) ?? [], ({ value }) => value);
}

function armourOf(valuesOf: Values, customs: Customs, notes: Notes): ArmourClass {
  const plain = valuesOf('AC');
  const ascending = valuesOf('AAC');
  if (plain.length + ascending.length === 0) notes.lack('AC', 'AC 6 [13]', 'without armour, it is 9');
  // Beside an ascending armour class, a bare one is its twin.
  const twin = ascending[0] ?? '';
  const isPair =
    plain.length === 1 && ascending.length === 1 && /^-?\d+ \d+$/.test(`${plain.join()} ${twin}`);
  if (isPair) return readArmourClass(`${plain.join()} [${twin}]`, false, customs, notes);
  return plain
    .concat(ascending)
    .reduce(
      (first, value, at) => Object.assign(readArmourClass(value, at >= plain.length, customs, notes), first),
      {},
    );
}

function hitDiceOf(valuesOf: Values, notes: Notes): HitDiceRead | undefined {
  const dice = valuesOf('HD');
  for (const value of valuesOf('hp')) if (/\d/.test(value) || dice.length === 0) readHitPoints(value, notes);
  // Where there are hit points, hit dice such as "special" cost nothing.
  const stated = dice.filter((value) => /\d/.test(value) || !('hp' in notes.fighter));
  const first = mapped(stated, (value) => readHitDice(value, notes))[0];
  const level = parseInt(valuesOf('level')[0] ?? '', 10);
  // In a bestiary, a level beside hit dice is that of the dungeon.
  if (level >= 1 && level <= MAX_LEVEL && (notes.isPasted || stated.length === 0)) {
    notes.set('level', level);
    return first ?? { count: level, plus: 0, roll: `${level}d8` };
  }
  if (stated.length > 0) return first;
  if ('hp' in notes.fighter && !notes.isPasted) return hitDiceOfPoints(notes);
  notes.lack('HD', 'HD 2', 'it is taken as a fighter of level 1');
  return undefined;
}

function onlyValue(valuesOf: Values, label: 'attacks' | 'damage', notes: Notes): string | undefined {
  const values = distinct(valuesOf(label));
  const first = values[0];
  if (first === undefined) return undefined;
  if (values.length > 1) notes.contradict(`The stat block gives its ${label} twice.`);
  const remark = /^(?:none|nil)[,;] (?:but )?(\D+)$/i.exec(first)?.[1];
  if (remark) notes.specials.push(remark);
  return remark || isNothing(first) ? undefined : first;
}

/** A shapechanger may list its attacks by form, as in `wolf form: 1 bite / human form: 1 weapon`. */
function inFirstForm(attacks: string | undefined, notes: Notes): string | undefined {
  if (!attacks?.includes(':')) return attacks;
  const [before, form, own, other] = attacks.split(/(?:^|[/;,] ?)([a-z]{1,20} form): ?/i);
  if (before !== '' || own === undefined) return attacks;
  if (other) notes.unread.push({ name: 'other forms', text: attacks });
  notes.doubt(`It fights in its ${form}.`);
  return own.trim();
}

/** Some notes list attacks only as actions, each with its dice. */
function attacksAmongActions({ powers }: Block): string | undefined {
  const attacks = powers.flatMap(({ name, text, section }) => {
    const dice = /^(?:attack|action)s?$/.test(section ?? '')
      ? /\b\d+d\d+(?: ?[+-] ?\d+)?/.exec(text.replace(/\b1d20\b/, ''))
      : null;
    return dice ? `${name.replace(/[^\p{L}\d ]/gu, '')} (${dice[0]})` : [];
  });
  return attacks.length > 0 ? attacks.join(', ') : undefined;
}

/** Reads every part of a block of one size. */
export function readFigures(block: Block, customs: Customs, notes: Notes): Figures {
  const valuesOf = valuesIn(block);
  const armourClass = armourOf(valuesOf, customs, notes);
  const hitDice = hitDiceOf(valuesOf, notes);
  const count = hitDice?.count ?? 1;
  valuesOf('THAC0').forEach((value) => readThac0(value, customs, notes));
  valuesOf('AB').forEach((value) => readAttackBonus(value, customs, notes));
  if (hitDice) inferSkill(hitDice, customs, notes);

  const isListed = block.parts.some(({ label }) => label === 'attacks' || label === 'damage');
  const attacks = isListed
    ? inFirstForm(onlyValue(valuesOf, 'attacks', notes), notes)
    : attacksAmongActions(block);
  const damage = onlyValue(valuesOf, 'damage', notes);
  if (attacks === undefined && /^\S+ (?:claw|talon|hoof|fist|pincer|tentacle)\b/i.test(damage ?? ''))
    notes.doubt('It does not say how many attacks it has, so it has one for each damage.');
  const isHarmless = /^\d+$/.test(attacks ?? '') && valuesOf('damage').some(isNothing);
  // Such attacks are there to carry a poison or the like.
  const touches = isHarmless && /^(?:0|nil)$/i.test(valuesOf('damage')[0] ?? '') && Number(attacks) > 0;
  const routines = touches
    ? readAttacks({ attacks: `${attacks} touches`, hitDice: count }, notes)
    : isHarmless
      ? []
      : readAttacks({ attacks, damage, hitDice: count }, notes);

  valuesOf('saves').forEach((value) => readSaves(value, Math.floor(count), notes));
  valuesOf('ML').forEach((value) => readMorale(value, customs, notes));
  valuesOf('size').forEach((value) => readSize(value, notes));
  const movement = valuesOf('movement')[0];
  if (movement !== undefined) readMovement(movement, customs, notes);
  // Only on one line can a part run on into what follows it.
  const mayRunOn = block.record === undefined;
  for (const part of block.parts) {
    if (REMARKS.includes(part.label)) readRemarks(part, notes);
    else if (/^category$/i.test(part.typed)) readRemarks({ ...part, label: 'kind' }, notes);
    else if (mayRunOn && (part.label === 'aside' || part.label === 'movement'))
      notes.specials.push(...afterAside(part.value));
  }
  const saving = notes.defences.findIndex((phrase) => SAVES_AS.test(phrase));
  if (saving >= 0 && valuesOf('saves').length === 0)
    readSaves(notes.defences.splice(saving, 1).join().replace(SAVES_AS, '$2 $1'), Math.floor(count), notes);
  const strikes = joined(routines);
  const lacksDamage =
    strikes.length > 0 &&
    valuesOf('damage').length === 0 &&
    strikes.every(({ name, dice, riders }) => dice === undefined && riders.length === 0 && isPlainBlow(name));
  return { armourClass, hitDice, routines, lacksDamage, hasAttacks: isListed || attacks !== undefined };
}
