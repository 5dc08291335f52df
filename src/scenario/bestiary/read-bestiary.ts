import * as E from 'fp-ts/lib/Either.js';
import { failure, type Failure } from '../../base/failure.js';
import { groupBy } from '../../base/group-by.js';
import { gathered } from '../../base/lists.js';
import { count } from '../../base/numbers.js';
import { fold, show } from '../../base/spelling.js';
import { MAX_BESTIARY_BYTES, MAX_MONSTERS, MAX_NAME_LENGTH } from '../limits.js';
import { decode } from '../source/decode.js';
import { type Bestiary, type BestiaryFile, type KeptMonster, sourceOf } from './bestiary.js';
import type { Block } from './block.js';
import type { Scale } from './game-reader.js';
import { blocksIn } from './layouts.js';
import { isOwnFormat, readOwnFormat } from './own-format.js';
import { READERS } from './readers.js';

export interface BestiaryOptions {
  /** Which way a bare armour class runs. Without it, each file is judged by its own figures. */
  readonly scale?: Scale | undefined;
}

interface Found {
  readonly file: string | undefined;
  readonly block: Block;
}

const UNNAMED = 'Monster';
const NO_BLOCKS = 'No stat block was found in it. One needs an armour class, hit dice or hit points.';

const joined = (parts: readonly Bestiary[]): Bestiary => ({
  monsters: gathered(parts, ({ monsters }) => monsters),
  refused: gathered(parts, ({ refused }) => refused),
  settled: gathered(parts, ({ settled }) => settled),
});

const folderOf = (file = ''): string => file.replace(/[^/\\]*$/, '');

/** Each block goes to the first reader that claims it, which sees all of its blocks at once. */
function readCollection(found: readonly Found[], { scale }: BestiaryOptions): Bestiary {
  const [first] = found;
  const isOneFile = found.every(({ file }) => file === first?.file);
  const files = isOneFile ? (first?.file ?? 'the text') : folderOf(first?.file) || 'this folder';
  const byReader = groupBy(found, ({ block }) =>
    block.fault === undefined ? READERS.find((reader) => reader.claims(block)) : undefined,
  );
  const settled: Bestiary['settled'][number][] = [];
  const read = new Map<Found, Bestiary>();
  for (const [reader, own] of byReader) {
    const blocks = own.map(({ block }) => block);
    const reading = reader?.read(blocks, scale);
    settled.push(...(reading?.settled ?? []).map((ruling) => ({ files, ruling })));
    for (const [index, each] of own.entries()) {
      const where = { file: each.file, line: each.block.line };
      const results = reading?.results[index] ?? [
        E.left({ name: each.block.name, cause: each.block.fault ?? NO_BLOCKS }),
      ];
      read.set(each, {
        monsters: results
          .filter(E.isRight)
          .map(({ right }) =>
            Object.assign({}, right, where, { game: reader?.game ?? '', source: sourceOf(where) }),
          ),
        refused: results
          .filter(E.isLeft)
          .map(({ left }) => ({ ...left, name: left.name || UNNAMED, ...where })),
        settled: [],
      });
    }
  }
  const { monsters, refused } = joined(found.map((each) => read.get(each) as Bestiary));
  return { monsters, refused, settled };
}

/** Gives each monster a name that a scenario can use, and that no other of its game has. */
function withOwnNames(monsters: readonly KeptMonster[]): KeptMonster[] {
  // A lone monster has no namesake, and thousands may be pasted one by one.
  const keyOf = (game: string, name: string): string => (monsters.length > 1 ? `${game} ${fold(name)}` : '');
  const stated = new Set(monsters.map(({ game, name }) => keyOf(game, name)));
  const uses = new Map<string, number>();
  return monsters.map((monster) => {
    const base = monster.name.trim().slice(0, MAX_NAME_LENGTH - 10) || UNNAMED;
    const key = keyOf(monster.game, base);
    let number = (uses.get(key) ?? 0) + 1;
    while (number > 1 && stated.has(keyOf(monster.game, `${base} (${number})`))) number++;
    uses.set(key, number);
    if (number === 1) return { ...monster, name: base };
    const ruling = `An earlier monster is called ${show(base)} too, so this one has a number.`;
    return { ...monster, name: `${base} (${number})`, rulings: [...monster.rulings, ruling] };
  });
}

/** Reads stat blocks in any layout, or bestiaries in our own. A block or a file that cannot be read is among the refused. */
export function readBestiary(
  files: readonly BestiaryFile[],
  options: BestiaryOptions = {},
): E.Either<Failure, Bestiary> {
  const parts: (Bestiary | Found[])[] = [];
  /** A note to a monster says too little by itself, so those of a folder are judged together. */
  const notes = new Map<string, Found[]>();
  let total = 0;
  for (const { file, content, isFound } of files) {
    const refuse = (cause: string): void =>
      void parts.push({
        monsters: [],
        refused: [{ name: file ?? 'The text', file, cause, isWholeFile: true }],
        settled: [],
      });
    const text = decode(content, MAX_BESTIARY_BYTES);
    if (E.isRight(text) && isOwnFormat(text.right)) {
      const own = readOwnFormat(text.right, file);
      total += own.monsters.length;
      parts.push(own);
    } else {
      const blocks = E.flatMap(text, (each) => blocksIn(each, file));
      const found = E.isRight(blocks) ? blocks.right.map((block) => ({ file, block })) : [];
      const pool = found.length === 1 ? notes.get(folderOf(file)) : undefined;
      total += found.length;
      if (E.isLeft(blocks)) refuse(blocks.left);
      else if (found.length === 0 && !isFound) refuse(NO_BLOCKS);
      else if (pool) pool.push(...found);
      else parts.push(found);
      if (found.length === 1 && !pool) notes.set(folderOf(file), found);
    }
    if (total > MAX_MONSTERS)
      return E.left(
        failure('bad-input', `There are too many monsters: the limit is ${count(MAX_MONSTERS)} at once.`),
      );
  }
  const whole = joined(parts.map((part) => (Array.isArray(part) ? readCollection(part, options) : part)));
  return E.right({ ...whole, monsters: withOwnNames(whole.monsters) });
}
