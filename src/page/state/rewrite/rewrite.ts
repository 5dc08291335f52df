import { parseDocument, stringify, visit } from 'yaml';
import type { Problem } from '../../../base/failure.js';
import { Findings } from '../../../scenario/place.js';
import { plainJson } from '../../../scenario/source/plain-json.js';
import { readSource, type Source } from '../../../scenario/source/read-source.js';
import { valueAt } from '../plain-data.js';
import { applyChange } from './apply-change.js';
import { type Change, firstChange } from './first-change.js';
import { inline } from './yaml-text.js';

interface Parsed {
  readonly text: string;
  readonly source: Source | undefined;
  readonly problems: readonly Problem[];
}

/** Past this many, it is another scenario and not an edit. */
const MOST_CHANGES = 40;

let latest: Parsed | undefined;

/** An edit reads its own result, and then the page does, so the last is kept. */
export function parsed(text: string): Parsed {
  if (latest?.text === text) return latest;
  const findings = new Findings();
  return (latest = { text, source: readSource(text, undefined, findings), problems: findings.errors() });
}

/** Parses only the lines of the innermost list entry that holds the change, since a whole army takes too long between keys. */
function applyNearby(text: string, source: Source, { kind, path }: Change, wanted: unknown): string {
  const lines = text.split('\n');
  for (let depth = path.length - 1; depth > 0; depth--) {
    const lineOf = (steps: number): number => (source.lineOf?.(path.slice(0, steps)) ?? 0) - 1;
    if (typeof path[depth - 1] !== 'number' || lineOf(depth) === lineOf(depth - 1)) continue;
    const first = lineOf(depth);
    const margin = /^ *(?=- )/.exec(lines[first] ?? '')?.[0].length;
    if (margin === undefined) continue;
    const outside = new RegExp(`^ {0,${margin}}[^ #]`);
    const next = lines.findIndex((line, at) => at > first && outside.test(line));
    const own = lines.slice(first, next < 0 ? undefined : next);
    const change = { kind, path: [0, ...path.slice(depth)] };
    const entry = applyChange(`${own.join('\n')}\n`, change, [valueAt(wanted, path.slice(0, depth))]);
    return lines.toSpliced(first, own.length, entry.slice(0, -1)).join('\n');
  }
  return applyChange(text, { kind, path }, wanted);
}

/** Each change is checked by reading it. One that an alias has spread is so found, and taken back there. */
function changedInPlace(original: string, was: unknown, wanted: unknown): string | undefined {
  let text = original;
  for (let made = 0; made <= MOST_CHANGES; made++) {
    const { source, problems } = parsed(text);
    if (!source || problems.length > 0) return undefined;
    const change = firstChange(made === 0 ? was : source.value, wanted);
    if (!change) return text;
    text = applyNearby(text, source, change, wanted);
  }
  return undefined;
}

/** For when an anchor is taken out. */
function withoutAliases(text: string): string {
  const document = parseDocument(text, { merge: true });
  const pieces: string[] = [];
  let from = 0;
  visit(document, {
    Alias(_, alias) {
      const [start = from, end = from] = alias.range ?? [];
      pieces.push(text.slice(from, start), inline(alias.resolve(document)?.toJS(document)));
      from = end;
    },
  });
  return pieces.join('') + text.slice(from);
}

/** A text that reads as `wanted`, with the comments and layout of this one, which reads as `was`, wherever the two agree. */
export function rewrite(original: string, was: unknown, wanted: unknown): string {
  if (plainJson(original)) return `${JSON.stringify(wanted, null, /\n([ \t]+)/.exec(original)?.[1])}\n`;
  const text = original.replaceAll('\r\n', '\n');
  for (const prepare of [String, withoutAliases]) {
    try {
      const result = changedInPlace(prepare(text), was, wanted);
      if (result !== undefined) return text === original ? result : result.replaceAll('\n', '\r\n');
    } catch {
      // The reader takes some text that is not YAML, whose parts cannot be found.
    }
  }
  return stringify(wanted, { lineWidth: 0, aliasDuplicateObjects: false });
}
