import * as E from 'fp-ts/lib/Either.js';
import { mapped } from '../../../base/lists.js';
import { onceRunning } from '../../../base/remembering.js';
import type { Block } from '../block.js';
import type { GameReader } from '../game-reader.js';
import type { Monster, Refusal } from '../monster.js';
import { readDefences } from './defences.js';
import { entriesOf, MOST_ENTRIES } from './entries.js';
import { Fields } from './fields.js';
import { armourClassOf, challengeOf, hitPointsOf, readKind, readScores } from './figures.js';
import { Kit } from './kit.js';
import { readPowers } from './read-powers.js';
import { ATTACK_LINE, LONGEST_TEXT } from './words.js';

const fieldsOf = onceRunning((block: Block) => new Fields(block));

/** Third edition has a challenge rating too, but also a base attack and saves of its own. */
function claims(block: Block): boolean {
  const fields = fieldsOf(block);
  if (/\bfort/i.test(fields.text('saves'))) return false;
  if (fields.value('thac', 'baseattack', 'baseattackgrapple', 'bab', 'fort') !== undefined) return false;
  return (
    fields.value('challengerating', 'challenge', 'cr') !== undefined ||
    block.powers.some(({ text }) => ATTACK_LINE.test(text)) ||
    ATTACK_LINE.test(fields.text('actions'))
  );
}

function monsterOf(block: Block): E.Either<Refusal, Monster> {
  const { name, prose } = block;
  const refuse = (cause: string): E.Either<Refusal, Monster> => E.left({ name, cause });
  const fields = fieldsOf(block);
  const kit = new Kit();
  const listed = entriesOf(block, fields);
  if (listed.length > MOST_ENTRIES)
    return refuse(`It has too many traits and actions: the limit is ${MOST_ENTRIES}.`);
  const entries = listed.filter(({ isOptional }) => !isOptional);
  const optional = listed.filter(({ isOptional }) => isOptional).map((entry) => entry.name);
  if (optional.length > 0) kit.rulings.add(`It is played without what is optional: ${optional.join('; ')}.`);
  readKind(fields, prose, kit);
  readScores(fields, prose, kit);
  const ac = armourClassOf(fields, kit);
  const health = hitPointsOf(fields, kit);
  if (ac === undefined) return refuse('It has no armour class. Give one, as in "Armor Class 13".');
  if (!health) return refuse('It has no hit points. Give them, as in "Hit Points 22 (4d8 + 4)".');
  readDefences(fields, kit);
  const damagePerRound = readPowers(
    entries,
    `${fields.text('legendarydesc', 'legendarydescription')} ${prose}`,
    kit,
  );
  for (const entry of entries) if (entry.said.length >= LONGEST_TEXT - 100) kit.leave(entry, ' (in part)');
  if (!entries.some(({ section }) => section === 'action') && damagePerRound === 0)
    if (block.record && entries.length > 0) kit.rulings.add('It lists no actions, and so makes no attack.');
    else kit.leave({ name: 'attacks', said: 'None were found, so it makes none.' });
  const abilities = kit.abilities.written;
  const rank = challengeOf(fields);
  return E.right({
    name,
    keys: { hp: health.hp, ac, character: false, ...kit.keys, ...(abilities && { abilities }) },
    armourClass: { ascending: ac },
    meanHp: health.mean,
    damagePerRound,
    ...(rank !== undefined && { rank }),
    modelled: [...kit.modelled],
    unread: [...kit.unread.values()],
    rulings: [...kit.rulings],
  });
}

/** Fifth edition, in the words of 2014 or 2024. Its armour class always ascends. */
export const fifth: GameReader = {
  game: '5e',
  claims,
  read: (blocks) => ({ results: mapped(blocks, (block) => [monsterOf(block)]), settled: [] }),
};
