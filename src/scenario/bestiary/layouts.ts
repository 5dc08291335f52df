import * as E from 'fp-ts/lib/Either.js';
import { mapped } from '../../base/lists.js';
import { count } from '../../base/numbers.js';
import type { Block } from './block.js';
import { jsonBlocks, yamlBlocks } from './layouts/data.js';
import { Mending } from './layouts/lenient-yaml.js';
import { MAX_BROKEN_YAML } from './layouts/limits.js';
import { nameOfFile } from './layouts/names.js';
import { noteBlocks } from './layouts/notes.js';
import { spreadsheetBlocks } from './layouts/spreadsheet.js';

const JSON_START = /^\s*(?:\[\s*[{\]]|\{\s*["'\w}])/;
const TOO_BROKEN = `More of it is broken YAML than the limit of ${count(MAX_BROKEN_YAML)} characters. Mend it, or divide the file.`;

/** YAML nests: without that, its lines are labelled lines like any others. */
function isYaml(text: string, extension: string): boolean {
  const isNamedSo = /^ya?ml$/.test(extension);
  if (!isNamedSo && !/\n /.test(text)) return false;
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => !/^(?:#|---|\s*$)/.test(line));
  const isKeyed = (line: string): boolean => /^(?:\s|- |[^:*|]{1,60}:(?: |$))/.test(line);
  const nests = lines.some(
    (line, at) =>
      /^ *- [\w ]+:|^[^:]+: *$/.test(line) && /^ +(?:- )?[\w ]+:(?: |$)/.test(lines[at + 1] ?? ''),
  );
  const isFlat = lines.filter((line) => /^name:/i.test(line)).length > 1 && !/^---/m.test(text);
  return (
    !isFlat && (isNamedSo || (nests && lines.slice(0, -1).every(isKeyed) && !/^\s*---[^]*\n---/.test(text)))
  );
}

/** Blanks a fence round the whole of some pasted text, and comments above JSON. Lines keep their numbers. */
function unfenced(text: string): string {
  if (!/^\s*[`/]/.test(text)) return text;
  const isFenced =
    /^\s*```(?!statblock)/.test(text) && text.trimEnd().endsWith('```') && text.split('```').length === 3;
  const bare = isFenced ? text.replace(/```.*/g, '') : text;
  return /^\s*\/\//.test(bare) ? bare.replace(/^[ \t]*\/\/.*/gm, '') : bare;
}

function inAnyLayout(text: string, extension: string): E.Either<string, Block[]> {
  if (JSON_START.test(text)) return jsonBlocks(text);
  const mending = new Mending();
  const data = isYaml(text, extension) ? yamlBlocks(text, mending) : [];
  const blocks =
    data.length > 0 || mending.isSpent
      ? data
      : (spreadsheetBlocks(text, /^[ct]sv$/.test(extension)) ?? noteBlocks(text, mending));
  return mending.isSpent ? E.left(TOO_BROKEN) : E.right(blocks);
}

/** Finds the stat blocks in some text, or says why it cannot be read. `file` may lend its name to a lone block. */
export function blocksIn(text: string, file?: string): E.Either<string, Block[]> {
  const found = inAnyLayout(
    unfenced(text.replace(/^\uFEFF/, '')),
    (file && /\.(\w+)$/.exec(file)?.[1]?.toLowerCase()) ?? '',
  );
  if (E.isLeft(found)) return found;
  const blocks = found.right;
  const unnamed = ({ line }: Block, at: number): string =>
    blocks.length === 1 ? nameOfFile(file) : line ? `Monster on line ${line}` : `Monster ${at + 1}`;
  return E.right(
    mapped(blocks, (block, at) =>
      Object.assign({}, block, { name: block.name.trim() || unnamed(block, at) }),
    ),
  );
}
