import * as E from 'fp-ts/lib/Either.js';
import { gathered } from '../../../base/lists.js';
import { onceEach } from '../../../base/remembering.js';
import { show } from '../../../base/spelling.js';
import { meanOf } from '../../../dice/mean.js';
import { dice } from '../../../dice/parse-dice.js';
import type { Label, Part } from '../../stat-blocks/labels.js';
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
const NONE = /^(?:|-|none|no|n\/a)$/i;

/** Its parts, with those of any line that a record keeps in one field. */
const partsOf = onceEach(({ parts }: Block): Part[] =>
  gathered(parts, (part) =>
    ['stats', 'other', 'aside'].includes(part.label) ? (splitCairnLine(part.value)?.parts ?? [part]) : [part],
  ),
);

function claims(block: Block): boolean {
  const parts = partsOf(block);
  const has = (...labels: Label[]): boolean => parts.some(({ label }) => labels.includes(label));
  if (!has('hp') || has('AC', 'AAC', 'HD', 'THAC0', 'AB', 'CR', 'CON', 'WIS', 'level')) return false;
  const armour = parts.find(({ label }) => label === 'armour')?.value ?? '0';
  const isArmed = parts.some(({ label, value }) => label === 'attacks' && /\(\d?d\d/.test(value));
  return has('WIL') || (parseInt(armour) <= MOST_ARMOUR && (has('STR', 'DEX', 'armour') || isArmed));
}

function readBlock(block: Block): E.Either<Refusal, Monster> {
  const [{ name }, parts, found] = [block, partsOf(block), new Findings()];
  const valuesOf = (...labels: Label[]): string[] =>
    parts.filter(({ label }) => labels.includes(label)).map(({ value }) => plainly(value));
  const refuse = (cause: string): E.Either<Refusal, never> => E.left({ name, cause });

  const missing: string[] = [];
  for (const label of ['hp', 'armour', 'STR', 'DEX', 'WIL'] as const) {
    const [value, another] = new Set(valuesOf(label).filter((each) => !NONE.test(each)));
    const title = label === 'hp' ? 'HP' : label;
    if (another)
      return refuse(`Its ${title} is given as both ${show(value)} and ${show(another)}. Keep one.`);
    if (value === undefined) {
      if (label === 'hp') return refuse('It has no HP.');
      if (label !== 'armour') missing.push(label);
      continue;
    }
    const figure = FIGURE.exec(value)?.[1];
    if (figure === undefined || (label !== 'hp' && /\D/.test(figure)) || figure.includes('-'))
      return refuse(`Its ${title} is ${show(value)}, which is not a whole number under 1,000.`);
    found.keys[label.toLowerCase()] = amountOf(figure);
  }
  const armour = Number(found.keys['armour'] ?? 0);
  if (missing.length > 0) found.rule(`It gives no ${missing.join(' or ')}, so 10 is taken.`);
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

  const attacks = valuesOf('attacks', 'damage').join(', ');
  if (attacks.length > LONGEST_TEXT)
    return refuse('Its attacks are too long to read: the limit is 2,000 characters.');
  const damagePerRound = readAttacks(attacks, found);
  const remarks = parts
    .filter(({ label }) => ['special', 'defences', 'withstands', 'vulnerable', 'other'].includes(label))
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
  const meanHp = meanOf(dice(String(found.keys['hp'])));
  return E.right({ name, ...found.all, armourClass: { armour }, meanHp, damagePerRound });
}

export const cairn: GameReader = {
  game: 'cairn',
  splitLine: splitCairnLine,
  claims,
  read: (blocks) => ({ results: blocks.map((block) => [readBlock(block)]), settled: [] }),
};
