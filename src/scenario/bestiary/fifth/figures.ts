// Reads the head of a stat block: armour class, hit points, scores, saves, size, kind and challenge.
import { mapped } from '../../../base/lists.js';
import { meanOfDice } from '../../stat-blocks/written-dice.js';
import { DICE } from './damage.js';
import { at, type Fields, rowsOf, textOf } from './fields.js';
import type { Kit } from './kit.js';
import { LONGEST_TEXT, plain, SCORE_NAMES, SCORES, SIZES } from './words.js';

const KINDS =
  /\b(aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)s?\b/;
const SIZE = new RegExp(SIZES.join('|'));
export const SIZE_AND_KIND = new RegExp(
  String.raw`\b(${SIZES.join('|')})(?: or \w+)? (?:swarm of \w+ )?${KINDS.source}(?: \([^()]{0,40}\))?`,
);

export function armourClassOf(fields: Fields, kit: Kit): number | undefined {
  const text = fields.text('armorclass', 'ac').replace(/initiative.*/i, '');
  const all = mapped(text.replace(/\+\d+/g, '').match(/\b\d{1,2}\b/g) ?? [], Number);
  if (all.length > 1) kit.rulings.add(`Of its armour classes (${all.join(', ')}), the first is used.`);
  return all[0];
}

/** The stated hit points, or else their dice. */
export function hitPointsOf(fields: Fields, kit: Kit): { hp: number | string; mean: number } | undefined {
  const text = fields.text('hitpoints', 'hp', 'averagehp', 'avghp').replace(/(?<=\d),(?=\d{3})/, '');
  const hp = Number(/^\d{1,6}(?![\dd])/.exec(text)?.[0]);
  if (hp > 0) return { hp, mean: hp };
  const found = new RegExp(DICE)
    .exec(`${text} ${fields.text('hitpointsroll', 'hitdice', 'hd')}`)?.[0]
    .replaceAll(' ', '');
  if (!found) return undefined;
  // The API's `hit_dice` leaves out what Constitution adds.
  const added = /^\d+d\d+$/.test(found)
    ? parseInt(found) * Math.floor((Number(kit.keys['con'] ?? 10) - 10) / 2)
    : 0;
  const dice = added === 0 ? found : `${found}${added > 0 ? '+' : ''}${added}`;
  if (added !== 0) kit.rulings.add(`Its hit points are ${dice}, with its Constitution added to its dice.`);
  return { hp: dice.includes('-') ? `max(1, ${dice})` : dice, mean: Math.max(1, meanOfDice(dice)) };
}

/** Each score, and in the newer table the save that follows its modifier. */
function scoresOf(fields: Fields, prose: string): string[] {
  const own = mapped(
    SCORE_NAMES,
    (name) => fields.text(name.slice(0, 3), name) || textOf(at(fields.value('abilityscores'), name)),
  );
  if (own.every((each) => /^\d/.test(each))) return own;
  const list = fields.text('stats', 'abilityscores', 'scores').match(/(?<![-+\d])\d{1,2}/g);
  if (list?.length === 6) return list;
  const table = plain(`${SCORES.map((id, place) => `${id} ${own[place]}`).join(' ')} ${prose}`).replace(
    /[|:]/g,
    ' ',
  );
  const rows = SCORES.map(
    (id) => new RegExp(String.raw`\b${id} +(\d{1,2} +[-+]\d+ +[-+]?\d+)`, 'i').exec(table)?.[1],
  );
  return rows.every((row) => row !== undefined) ? rows : (table.match(/\b\d{1,2} ?\([-+]?\d{1,2}\)/g) ?? own);
}

const ABILITIES = SCORES.map((id, place) => ({
  id,
  saveKey: `${id}Save`,
  saveFields: [`${SCORE_NAMES[place]}save`, `${id}save`],
  listedSave: new RegExp(String.raw`\b(?:${id}|${SCORE_NAMES[place]}):? ?([-+]? ?\d{1,2})`),
}));

/** All that it lists of its saves, in lower case. */
function savesOf(fields: Fields): string {
  const proficiencies = rowsOf(fields.value('proficiencies')).map(
    (row) => `${textOf(row['proficiency'] ?? row['name']).replace(/^skill.*/i, '')} ${textOf(row['value'])}`,
  );
  return [fields.text('savingthrows', 'saves', 'savingthrow'), ...proficiencies].join('; ').toLowerCase();
}

export function readScores(fields: Fields, prose: string, kit: Kit): void {
  const scores = scoresOf(fields, prose);
  const saves = savesOf(fields);
  const bonuses: Record<string, number> = {};
  ABILITIES.forEach(({ id, saveKey, saveFields, listedSave }, place) => {
    const { 0: stated, 1: modifier, 2: inTable } = scores[place]?.match(/[-+]?\d{1,2}/g) ?? [];
    const score = Number(stated);
    if (score >= 1 && score <= 30) kit.keys[id] = score;
    else kit.leave({ name: 'ability scores', said: 'Those that were not found are taken as 10.' });
    const bonus = listedSave.exec(saves)?.[1]?.replace(' ', '') ?? fields.text(...saveFields);
    if (/^[-+]?\d{1,2}$/.test(bonus)) bonuses[saveKey] = Number(bonus);
    else if (inTable !== undefined && Number(inTable) !== Number(modifier))
      bonuses[saveKey] = Number(inTable);
  });
  Object.assign(kit.keys, bonuses);
}

export function readKind(fields: Fields, prose: string, kit: Kit): void {
  const line = SIZE_AND_KIND.exec(prose.slice(0, LONGEST_TEXT).toLowerCase())?.[0] ?? '';
  const text =
    `${['size', 'type', 'kind', 'creaturetype', 'meta', 'subtype'].map((name) => fields.text(name)).join(' ')} ${line}`.toLowerCase();
  const size = SIZE.exec(text)?.[0];
  const kinds = [KINDS.exec(text)?.[1], /\belf\b/.exec(text)?.[0]].filter((kind) => kind !== undefined);
  if (size) kit.keys['size'] = size;
  if (kinds.length > 0) kit.keys['kinds'] = kinds;
}

export function challengeOf(fields: Fields): number | undefined {
  const text = fields.text('challengerating', 'challenge', 'cr').normalize('NFKC');
  const found = /^(\d{1,2}(?:\.\d+)?)(?:[/⁄]([248]))?(?![\d-])/.exec(text);
  return found ? Number(found[1]) / Number(found[2] ?? 1) : undefined;
}
