import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { Path } from '../../../scenario/place.js';

/** What belongs where the cursor is. */
export interface Spot {
  /** To the map whose key is being typed, or else to the value. */
  readonly path: Path;
  /** After a dash it may be `either`. A `term` follows other words of one value, as in a formula. */
  readonly wants: 'key' | 'value' | 'either' | 'term';
  /** The keys that the map has already. */
  readonly taken: readonly string[];
  /** As much of the document as could be read. */
  readonly whole: unknown;
}

/** It stands in for the word being typed, so that the parser says where that is. */
export const MARK = 'zzcursorzz';

/** A section with more lines than this takes too long to parse between keys. */
const MOST_LINES = 2000;

/** A dash may stand directly under its key, and so counts for a little. */
const depthOf = (line: string): number => line.search(/\S/) + (/^\s*- /.test(line) ? 0.5 : 0);

/** The numbers of a line and of those that it lies under. */
function lineage(lines: readonly string[], at: number): Set<number> {
  const found = new Set([at]);
  for (let line = at, depth = depthOf(lines[at] ?? ''); line >= 0 && depth > 0; line--) {
    const text = lines[line] ?? '';
    if (!/^\s*[^\s#]/.test(text) || depthOf(text) >= depth) continue;
    depth = depthOf(text);
    found.add(line);
  }
  return found;
}

/** Of a long section, this keeps the way to the mark and the names that it defines. */
function thinned(text: string): string {
  const sections = text.split(/\n(?=[^\s#-])/).map((section) => {
    const lines = section.split('\n');
    if (lines.length <= MOST_LINES) return section;
    const marked = lines.findIndex((line) => line.includes(MARK));
    const kept = lineage(lines, Math.max(0, marked)).add(0);
    const margin = /\n( *)[^\s#]/.exec(section)?.[1] ?? '';
    const name = new RegExp(`^${margin}[^\\s#-][^:]*:`);
    return lines.flatMap((line, at) => (kept.has(at) ? line : (name.exec(line)?.[0] ?? []))).join('\n');
  });
  return sections.join('\n');
}

const pathThrough = (nodes: readonly unknown[]): Path =>
  nodes.slice(0, -1).flatMap<string | number>((node, at) => {
    if (isSeq(node)) return node.items.indexOf(nodes[at + 1]);
    return isPair(node) && node.value === nodes[at + 1] ? String(node.key) : [];
  });

/** The spot of the word between two offsets, in YAML that may be unfinished. A comment has none. */
export function spotAt(text: string, from: number, to: number): Spot | undefined {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const opensLine = /^[ -]*$/.test(before.slice(before.lastIndexOf('\n') + 1));
  // A bare word would be taken for more of the line above.
  const isBare = opensLine && /^ *(#|\n|$)/.test(after);
  const document = parseDocument(thinned(`${before}${MARK}${isBare ? ': ' : ''}${after}`), {
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  let spot: Omit<Spot, 'whole'> | undefined;
  visit(document, {
    Scalar(role, node, above) {
      const word = String(node.value);
      if (!word.includes(MARK)) return undefined;
      const [path, holder] = [pathThrough([...above, node]), above.at(-2)];
      const keys = role === 'key' && isMap(holder) ? holder.items.map(({ key }) => key) : [];
      const taken = keys.flatMap((key) => (isScalar(key) && key !== node ? String(key.value) : []));
      const isEntry = isBare && taken.length === 0 && typeof path.at(-1) === 'number';
      const wants = !word.startsWith(MARK) ? 'term' : role !== 'key' ? 'value' : isEntry ? 'either' : 'key';
      if (role !== 'key' || wants !== 'term') spot = { path, wants, taken };
      return visit.BREAK;
    },
  });
  try {
    return spot && { ...spot, whole: document.toJS() };
  } catch {
    // An alias has no anchor yet.
    return spot && { ...spot, whole: undefined };
  }
}
