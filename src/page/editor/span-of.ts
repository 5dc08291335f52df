import type { Text } from '@codemirror/state';
import { isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import type { Problem } from '../../base/failure.js';
import type { Path } from '../../scenario/place.js';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A longer line is not parsed, since there may be hundreds of problems on it. */
const LONGEST_PARSED = 2000;

interface Entry {
  readonly key?: unknown;
  readonly value: unknown;
}

function entryAt(root: unknown, path: Path): Entry | undefined {
  let entry: Entry | undefined = { value: root };
  for (const step of path) {
    const holder: unknown = entry?.value;
    if (isSeq(holder) && typeof step === 'number') {
      // A line holds one entry of a list with dashes, whichever that is.
      const value: unknown = holder.items[holder.flow ? step : 0];
      entry = value === undefined ? undefined : { value };
    } else entry = isMap(holder) ? holder.items.find(({ key }) => String(key) === step) : undefined;
  }
  return entry;
}

/** The key and the value that a path leads to, by as much of its end as lies on this line. */
function partsOn(line: string, path: Path): Span[] {
  // A line may carry on a map in braces from the one before.
  const isCarriedOn = /^ *[\w-]+: [^[{'"#]*, *([\w-]+:|$)/.test(line);
  const root = parseDocument(isCarriedOn ? `{${line}}` : line, { prettyErrors: false }).contents;
  // A path may go one step further than the text, where a word stands for a map.
  const endings = [path, path.slice(0, -1)].flatMap((each) => each.map((_, at) => each.slice(at)));
  const entry = endings.map((ending) => entryAt(root, ending)).find(Boolean);
  const spanOfNode = (node: unknown): Span[] => {
    const [from = 0, to = 0] = (isNode(node) && node.range) || [];
    return from < to ? [{ from: from - Number(isCarriedOn), to: to - Number(isCarriedOn) }] : [];
  };
  const [key, value] = [spanOfNode(entry?.key), spanOfNode(entry?.value)];
  return isScalar(entry?.value) ? [...value, ...key] : [...key, ...value];
}

function wordIn(line: string, word: string, { from, to }: Span): Span | undefined {
  const isLetter = (at: number): boolean => /[\p{L}\p{N}]/u.test(line.charAt(at));
  for (let at = line.indexOf(word, from); at >= 0 && at + word.length <= to; at = line.indexOf(word, at + 1))
    if (!isLetter(at - 1) && !isLetter(at + word.length)) return { from: at, to: at + word.length };
  return undefined;
}

/** The words of a text that a problem is about: the one that its message quotes, or else its value, or else its line. */
export function spanOf({ line: number = 1, path = [], message }: Problem, text: Text): Span {
  const { text: line, from: start } = text.line(Math.max(1, Math.min(number, text.lines)));
  const whole = { from: Math.max(0, line.search(/\S/)), to: line.trimEnd().length };
  const found = line.length > LONGEST_PARSED ? [] : partsOn(line, path);
  const parts = found.length > 0 ? found : [whole];
  const quoted = path.length > 0 ? /"([^"]+)"/.exec(message)?.[1] : undefined;
  const word =
    quoted === undefined ? undefined : parts.map((part) => wordIn(line, quoted, part)).find(Boolean);
  const { from, to } = word ?? parts[0] ?? whole;
  return { from: start + from, to: start + Math.min(to, line.length) };
}
