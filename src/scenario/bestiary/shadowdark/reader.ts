import * as E from 'fp-ts/lib/Either.js';
import { mapped } from '../../../base/lists.js';
import { show } from '../../../base/spelling.js';
import { MAX_ATTACKS } from '../../limits.js';
import { meanOfDice } from '../../stat-blocks/written-dice.js';
import type { Block, Power } from '../block.js';
import type { GameReader } from '../game-reader.js';
import type { Monster, Refusal } from '../monster.js';
import { Findings } from '../rules-light/findings.js';
import { DICE, LONGEST_TEXT, pattern, plainly } from '../rules-light/wording.js';
import { atSize, type Fields, fieldsOf, sizesIn, STATS } from './fields.js';
import { listPowers } from './list-powers.js';
import { listRoutines } from './list-routines.js';
import { isAttack, readPowers } from './read-powers.js';
import { RANGE, splitShadowdarkLine } from './split-line.js';

const ATTACK = /^\d+ [a-z][^+]{0,60}[+-] ?\d+(?: ?\((?:\d|d\d)|$| or | and )/i;
const WHOLE = /^\d{1,6}(?![\d/]|d\d|\.\d| ?[-/] ?\d)/i;
const HP_DICE = pattern(String.raw`^${DICE}$`);
/** How many heads a monster is given, where the referee is to choose. */
const HEADS = 5;

const SCORE_KEYS = STATS.map((stat) => stat.toLowerCase());
const MODIFIER_KEYS = SCORE_KEYS.map((key) => `${key}Mod`);

/** Other games have a level too, so it takes two marks of this one. */
function claims(block: Block): boolean {
  const fields = fieldsOf(block);
  if (!fields.has('AC') && !fields.has('armour')) return false;
  if (!fields.has('hp') || fields.has('THAC0') || fields.has('CR')) return false;
  // This game writes damage within each attack. Where it stands apart, the attacks are those of an old-school block.
  if (fields.has('damage') && !ATTACK.test(fields.get('attacks') ?? '')) return false;
  const moves = RANGE.test(fields.get('movement') ?? '');
  if (moves && fields.has('level')) return true;
  const marks = [
    ATTACK.test(fields.get('attacks') ?? ''),
    STATS.every((stat) => Math.abs(parseInt(fields.get(stat) ?? '')) < 10),
    /^lv$/i.test(block.parts.find(({ label }) => label === 'level')?.typed ?? '') &&
      !fields.has('saves') &&
      !fields.has('ML'),
  ].filter((holds) => holds).length;
  return moves ? marks > 0 : marks > 1 && !fields.has('HD');
}

function readStats(fields: Fields, found: Findings): void {
  const values = mapped(STATS, (stat) => parseInt(fields.get(stat)?.replace(' ', '') ?? ''));
  const areScores =
    values.every((value) => value > 0 && value <= 30) &&
    values.some((value) => value >= 10) &&
    !/^\+/.test(fields.get('STR') ?? '');
  const keys = areScores ? SCORE_KEYS : MODIFIER_KEYS;
  const missing = STATS.filter((_, index) => !(Math.abs(values[index] ?? NaN) <= 30));
  keys.forEach((key, index) => {
    const value = values[index];
    if (value && Math.abs(value) <= 30) found.keys[key] = value;
  });
  if (missing.length > 0) found.rule(`It gives no modifier for ${missing.join(', ')}, so +0 is taken.`);
}

function readSize(name: string, fields: Fields, powers: readonly Power[]): E.Either<Refusal, Monster> {
  const found = new Findings();
  const refuse = (cause: string): E.Either<Refusal, never> => E.left({ name, cause });
  const typedAc = fields.get('AC') ?? fields.get('armour') ?? '';
  const typedHp = fields.get('hp') ?? '';
  const wholeIn = (text: string): number => Number(WHOLE.exec(text)?.[0] ?? NaN);
  // A hydra's figures are a star, and a power gives those of each head.
  const each = powers.find(({ text }) => /\beach\b[^.]{0,40}\bHP \d/i.test(text))?.text ?? '';
  const heads = typedHp.includes('*') && Number.isNaN(wholeIn(typedHp)) && each ? HEADS : 1;
  const ofHead = (label: string): number =>
    heads * Number(pattern(String.raw`\b${label} (\d{1,3})\b`).exec(each)?.[1]);
  const ac = wholeIn(typedAc);
  const hp =
    heads > 1 ? ofHead('HP') : HP_DICE.test(typedHp) && !typedHp.includes('-') ? typedHp : wholeIn(typedHp);
  const level = heads > 1 ? ofHead('LV') : wholeIn(fields.get('level') ?? '');
  if (!(ac > 0)) return refuse(`Its AC is ${show(typedAc)}, which is not one whole number above 0.`);
  if (typeof hp === 'number' && !(hp > 0))
    return refuse(`Its HP is ${show(typedHp)}, which is not one whole number above 0.`);
  if (heads > 1) found.rule(`Its figures are those of one head, and it is given ${HEADS}.`);
  if (Number.isNaN(level)) found.rule('It gives no level, so 1 is taken.');
  if (/^\d+[^(\d]+\d|\(\D{0,40}\b\d\d\b/.test(typedAc))
    found.rule(`Of AC ${show(typedAc)}, the first number is taken.`);
  if (level >= 0) found.keys['level'] = level;
  found.keys['hp'] = hp;
  found.keys['ac'] = ac;
  readStats(fields, found);

  const line = plainly(fields.get('attacks') ?? '');
  if (line.length > LONGEST_TEXT)
    return refuse('Its attacks are too long to read: the limit is 2,000 characters.');
  const routines = listRoutines(line, heads);
  if (routines.some((routine) => routine.reduce((sum, { count }) => sum + count, 0) > MAX_ATTACKS))
    return refuse(`It has too many attacks: the limit is ${MAX_ATTACKS}.`);
  const usual = routines.find((routine) => routine.some(isAttack)) ?? [];
  if (usual.length === 0) found.rule('It lists no attack that is rolled to hit, so its blows do nothing.');
  if (fields.has('damage')) found.note({ name: 'damage', text: fields.get('damage') ?? '' }, 'none');
  readPowers(routines, powers, found);
  const damagePerRound = usual.reduce((sum, { count, damage = 0 }) => sum + count * meanOfDice(damage), 0);
  const monster = found.monster(name, { ascending: ac }, meanOfDice(hp), damagePerRound);
  return E.right(level >= 0 ? Object.assign(monster, { rank: level }) : monster);
}

function readBlock(block: Block): E.Either<Refusal, Monster>[] {
  const fields = fieldsOf(block);
  const powers = listPowers(block);
  const sizes = sizesIn(fields);
  if (sizes === 1) return [readSize(block.name, fields, powers)];
  return Array.from({ length: sizes }, (_, size) => {
    const own = new Map([...fields].map(([label, value]) => [label, atSize(value, size, sizes)]));
    const sized = powers.map(({ name, text }) => ({ name, text: atSize(text, size, sizes) }));
    return readSize(`${block.name} (LV ${own.get('level') ?? ''})`, own, sized);
  });
}

export const shadowdark: GameReader = {
  game: 'shadowdark',
  splitLine: splitShadowdarkLine,
  claims,
  read: (blocks) => ({ results: mapped(blocks, readBlock), settled: [] }),
};
