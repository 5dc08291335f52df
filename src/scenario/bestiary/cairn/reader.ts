import * as E from 'fp-ts/lib/Either.js';
import { gathered, mapped } from '../../../base/lists.js';
import { onceRunning } from '../../../base/remembering.js';
import { show } from '../../../base/spelling.js';
import type { Label, Part } from '../../stat-blocks/labels.js';
import { meanOfDice } from '../../stat-blocks/written-dice.js';
import type { Block } from '../block.js';
import type { GameReader } from '../game-reader.js';
import type { Monster, Refusal } from '../monster.js';
import { Findings } from '../rules-light/findings.js';
import { AMOUNT, amountOf, LONGEST_TEXT, pattern, plainly, powersOf } from '../rules-light/wording.js';
import { readAttacks } from './read-attacks.js';
import { readPower } from './read-power.js';
import { splitCairnLine } from './split-line.js';

const MOST_ARMOUR = 3;
const FIGURE = pattern(String.raw`^\+?(${AMOUNT})(?: ?(?:hp|armou?r|str|dex|wil))?(?: ?\(.*\))?$`);
const NONE = /^(?:-|none|no|n\/a)$/i;

const MAY_HOLD_LINE: ReadonlySet<Label> = new Set(['stats', 'other', 'aside']);
const OF_OTHER_GAMES: ReadonlySet<Label> = new Set([
  'AC',
  'AAC',
  'HD',
  'THAC0',
  'AB',
  'CR',
  'CON',
  'WIS',
  'level',
]);
const REMARKS: ReadonlySet<Label> = new Set(['special', 'defences', 'withstands', 'vulnerable', 'other']);
const FIGURES = [
  { label: 'hp', key: 'hp' },
  { label: 'armour', key: 'armour' },
  { label: 'STR', key: 'str' },
  { label: 'DEX', key: 'dex' },
  { label: 'WIL', key: 'wil' },
] as const;

/** Its parts, with those of any line that a record keeps in one field. */
const partsOf = onceRunning(({ parts }: Block): Part[] =>
  gathered(parts, (part) => (MAY_HOLD_LINE.has(part.label) && splitCairnLine(part.value)?.parts) || [part]),
);

function claims(block: Block): boolean {
  const parts = partsOf(block);
  const has = (wanted: Label): boolean => parts.some(({ label }) => label === wanted);
  if (!has('hp') || parts.some(({ label }) => OF_OTHER_GAMES.has(label))) return false;
  if (has('WIL')) return true;
  const armour = parts.find(({ label }) => label === 'armour')?.value ?? '0';
  const isArmed = parts.some(({ label, value }) => label === 'attacks' && /\(\d?d\d/.test(value));
  return parseInt(armour) <= MOST_ARMOUR && (has('STR') || has('DEX') || has('armour') || isArmed);
}

/** Reads hit points, armour and scores, or says why they cannot be read. */
function readFigures(parts: readonly Part[], found: Findings): string | undefined {
  const missing: string[] = [];
  for (const { label, key } of FIGURES) {
    const title = label === 'hp' ? 'HP' : label;
    let value: string | undefined;
    for (const part of parts) {
      const text = part.label === label ? plainly(part.value) : '';
      if (text === '' || text === value || NONE.test(text)) continue;
      if (value !== undefined)
        return `Its ${title} is given as both ${show(value)} and ${show(text)}. Keep one.`;
      value = text;
    }
    if (value === undefined) {
      if (label === 'hp') return 'It has no HP.';
      if (label !== 'armour') missing.push(label);
      continue;
    }
    const figure = FIGURE.exec(value)?.[1];
    if (figure === undefined || (label !== 'hp' && /\D/.test(figure)) || figure.includes('-'))
      return `Its ${title} is ${show(value)}, which is not a whole number under 1,000.`;
    found.keys[key] = amountOf(figure);
  }
  if (missing.length > 0) found.rule(`It gives no ${missing.join(' or ')}, so 10 is taken.`);
  return undefined;
}

function readBlock(block: Block): E.Either<Refusal, Monster> {
  const { name } = block;
  const parts = partsOf(block);
  const found = new Findings();
  const refuse = (cause: string): E.Either<Refusal, never> => E.left({ name, cause });
  const fault = readFigures(parts, found);
  if (fault !== undefined) return refuse(fault);
  const armour = Number(found.keys['armour'] ?? 0);
  if (armour > MOST_ARMOUR) {
    found.keys['armour'] = MOST_ARMOUR;
    found.rule(`Its armour of ${armour} counts as ${MOST_ARMOUR}, the most that the game allows.`);
  }
  if (found.keys['str'] === 0) {
    found.keys['str'] = 1;
    found.rule('Its STR of 0 is taken as 1, since at 0 it would start dead.');
  }
  if (found.keys['wil'] === 0) {
    found.keys['fearless'] = true;
    found.rule('With 0 WIL it is taken to be mindless, and never saves for morale.');
  }

  const attacks = parts
    .filter(({ label }) => label === 'attacks' || label === 'damage')
    .map(({ value }) => plainly(value))
    .join(', ');
  if (attacks.length > LONGEST_TEXT)
    return refuse('Its attacks are too long to read: the limit is 2,000 characters.');
  const damagePerRound = readAttacks(attacks, found);
  const remarks = parts
    .filter(({ label }) => REMARKS.has(label))
    .map(({ label, typed, value }) => ({
      name: label === 'other' && !/^crit/i.test(typed) ? '' : typed,
      text: plainly(value),
    }));
  const powers = [...remarks, ...powersOf(block)];
  const lore = powers
    .map(({ text }) => text)
    .join(' ')
    .slice(0, LONGEST_TEXT);
  for (const power of powers) readPower(power, lore, found);
  const meanHp = meanOfDice(String(found.keys['hp']));
  return E.right(found.monster(name, { armour }, meanHp, damagePerRound));
}

export const cairn: GameReader = {
  game: 'cairn',
  splitLine: splitCairnLine,
  claims,
  read: (blocks) => ({ results: mapped(blocks, (block) => [readBlock(block)]), settled: [] }),
};
