import * as E from 'fp-ts/lib/Either.js';
import { mapped } from '../../base/lists.js';
import { printable } from '../../base/printable.js';
import { remembering } from '../../base/remembering.js';
import { show } from '../../base/spelling.js';
import { stated } from '../../base/stated.js';
import { fighterOf } from '../bestiary/bestiary.js';
import type { Block } from '../bestiary/block.js';
import { readMonster, tidiedBlock } from '../bestiary/d20/read-monster.js';
import { bareArmourClass, hasOnlyBonus, settle } from '../bestiary/d20/settle.js';
import { sizesOf } from '../bestiary/d20/sizes.js';
import { TWINS } from './customs.js';
import type { WrittenFighter } from './notes.js';
import { pastedBlock, severalMonsters } from './pasted-block.js';
import { LEAST_ASCENDING, UNARMOURED } from './read-armour-class.js';

export { looksLikeStatBlock } from './pasted-block.js';

interface StatBlock {
  readonly fighter: WrittenFighter;
  readonly warnings: string[];
}

/** `Goblin`, `4 goblins`, `4 × Goblin`, `Goblins (4)` or `Goblin x4`. */
function readHeading(text: string): E.Either<string, { name: string; count: string | undefined }> {
  const heading = text.replace(/ -$/, '');
  if (!/\d/.test(heading)) return E.right({ name: heading.trim(), count: undefined });
  if (/^\d*d\d|^\d+ ?- ?\d|\((?:\d*d|\d+-)\d[^)]*\)$/i.test(heading))
    return E.left(`${show(heading)} gives a random number of fighters. Choose one number.`);
  const before = /^(\d+)(?: ?[x×](?: |$)| ?×| |$)(.*)$/i.exec(heading);
  const after = /^(.*?)(?: ?\((\d+)\)|(?: x| ?×) ?(\d+))$/i.exec(heading);
  if (before && after) return E.left(`${show(heading)} gives two counts. Keep one.`);
  const name = (after?.[1] ?? before?.[2] ?? heading).trim();
  return E.right({ name, count: before?.[1] ?? after?.[2] ?? after?.[3] });
}

/** One block is little to settle a scale by, and an attack bonus beside a low armour class points both ways. */
function doubtOfScale(block: Block): string[] {
  const ac = bareArmourClass(block) ?? 0;
  if (ac > UNARMOURED || ac < 1 || !hasOnlyBonus(block)) return [];
  const ascends = ac >= LEAST_ASCENDING;
  return [
    `AC ${ac} is taken as ${ascends ? 'ascending, worse than no armour, because' : 'descending, though'} ` +
      `an attack bonus with no THAC0 suggests ${ascends ? 'that scale' : 'ascending'}. ` +
      `To choose, write "AAC ${ac}" for ascending or "AC ${ac} [${TWINS - ac}]" for descending.`,
  ];
}

function fighterIn(block: Block): E.Either<string[], StatBlock> {
  const heading = readHeading(block.name);
  if (E.isLeft(heading)) return E.left([heading.left]);
  const { name, count } = heading.right;
  const named = name === block.name ? block : { ...block, name };
  const sizes = sizesOf(named);
  if (sizes.length > 1) return E.left([severalMonsters(sizes.map((size) => size.block.name.trim()))]);
  const read = readMonster({ block: named }, settle([block], undefined).customs, true);
  if (E.isLeft(read)) return read;
  const { monster, doubts } = read.right;
  const unread = mapped(monster.unread, (each) => `${show(each.name)} in the stat block is not modelled.`);
  return E.right({
    fighter: fighterOf(monster, stated({ name: name || undefined, count: count && Number(count) })),
    warnings: mapped(doubtOfScale(block).concat(doubts, unread), printable),
  });
}

/** Reads a block such as `AC 5; HD 4+1; #AT 1; D 1-10; ML 10`, in any layout, as the keys of a fighter, or says what is wrong. */
export const parseStatBlock = remembering((text): E.Either<string[], StatBlock> => {
  const block = pastedBlock(text);
  const read = E.isLeft(block) ? E.left([block.left]) : fighterIn(tidiedBlock(block.right));
  return E.isLeft(read) ? E.left(read.left.map(printable)) : read;
});
