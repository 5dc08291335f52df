import * as E from 'fp-ts/lib/Either.js';
import { failure, type Failure } from '../../base/failure.js';
import { groupBy } from '../../base/group-by.js';
import { append, mapped } from '../../base/lists.js';
import { count } from '../../base/numbers.js';
import { fold, show } from '../../base/spelling.js';
import { MAX_BESTIARY_BYTES, MAX_MONSTERS, MAX_NAME_LENGTH } from '../limits.js';
import { decode } from '../source/decode.js';
import { type Bestiary, type BestiaryFile, type KeptMonster, sourceOf } from './bestiary.js';
import type { Block } from './block.js';
import type { CollectionReading, GameReader, Scale } from './game-reader.js';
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
  /** What came of it, once a reader has had it. */
  read?: { readonly game: string; readonly results: CollectionReading['results'][number] };
}

const UNNAMED = 'Monster';
const NO_BLOCKS = 'No stat block was found in it. One needs an armour class, hit dice or hit points.';

/** A bestiary while it is being read. */
type Gathered = { readonly [Key in keyof Bestiary]: Bestiary[Key][number][] };

function add({ monsters, refused, settled }: Bestiary, whole: Gathered): void {
  append(whole.monsters, monsters);
  append(whole.refused, refused);
  append(whole.settled, settled);
}

const folderOf = (file = ''): string => file.replace(/[^/\\]*$/, '');

const readerOf = ({ block }: Found): GameReader | undefined =>
  block.fault === undefined ? READERS.find((reader) => reader.claims(block)) : undefined;

function filesOf(found: readonly Found[]): string {
  const first = found[0]?.file;
  return found.every(({ file }) => file === first) ? (first ?? 'the text') : folderOf(first) || 'this folder';
}

/** Each block goes to the first reader that claims it, which sees all of its blocks at once. */
function readCollection(found: readonly Found[], scale: Scale | undefined, whole: Gathered): void {
  groupBy(found, readerOf).forEach((own, reader) => {
    if (!reader) return;
    const { results, settled } = reader.read(
      mapped(own, ({ block }) => block),
      scale,
    );
    for (const ruling of settled) whole.settled.push({ files: filesOf(found), ruling });
    own.forEach((each, index) => (each.read = { game: reader.game, results: results[index] ?? [] }));
  });
  for (const each of found) addResults(each, whole);
}

function addResults({ file, block, read }: Found, { monsters, refused }: Gathered): void {
  const { name, line, fault = NO_BLOCKS } = block;
  if (!read) refused.push({ name: name || UNNAMED, cause: fault, file, line });
  else
    for (const result of read.results)
      if (E.isLeft(result)) refused.push({ ...result.left, name: result.left.name || UNNAMED, file, line });
      else
        monsters.push(
          Object.assign({}, result.right, { file, line, game: read.game, source: sourceOf({ file, line }) }),
        );
}

const usableName = ({ name }: KeptMonster): string => name.trim().slice(0, MAX_NAME_LENGTH - 10) || UNNAMED;

/** Gives each monster a name that a scenario can use, and that no other of its game has. */
function withOwnNames(monsters: readonly KeptMonster[]): KeptMonster[] {
  // A lone monster has no namesake, and thousands may be pasted one by one.
  const only = monsters[0];
  if (only && monsters.length === 1 && only.name === usableName(only)) return [only];
  const keyOf = (game: string, name: string): string => `${game} ${fold(name)}`;
  const stated = new Set(monsters.map(({ game, name }) => keyOf(game, name)));
  const uses = new Map<string, number>();
  return monsters.map((monster) => {
    const base = usableName(monster);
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
      const blocks = E.isLeft(text) ? text : blocksIn(text.right, file);
      const found = E.isRight(blocks) ? mapped(blocks.right, (block) => ({ file, block })) : [];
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
  const whole: Gathered = { monsters: [], refused: [], settled: [] };
  for (const part of parts)
    if (Array.isArray(part)) readCollection(part, options.scale, whole);
    else add(part, whole);
  return E.right({ ...whole, monsters: withOwnNames(whole.monsters) });
}
