import * as E from 'fp-ts/lib/Either.js';
import { CST } from 'yaml';
import type { Problem } from '../../base/failure.js';
import { MAX_ALIASES, MAX_FILE_BYTES, MAX_NESTING } from '../limits.js';
import { Anchors } from './anchors.js';
import { ENTRIES_KEPT, type Excerpt, excerptOf, type Starts } from './excerpt.js';
import { listOf, type Located, mapOf, MERGE } from './located.js';
import { parseYaml } from './parse-yaml.js';
import { plainValue } from './plain-value.js';
import { cutOffRest } from './stat-block-text.js';

/** A tab, a control character or another kind of line end. The library reads an entry that has one. */
const ODD = /[^\n -~\u00a1-\u2027\u202a-\ufefe\uff00-\ufffd]/g;
const MARKS = ['\r', CST.BOM, CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** The library's own marks, a tab in a margin and the end of a document bear on all that follows. */
const isUnusual = (text: string): boolean =>
  MARKS.some((mark) => text.includes(mark)) || /^(?:\.\.\.|[ -]*\t)/m.test(text);

/** Unquoted words, up to a colon and a space, a comment or the end of the line. In brackets, more ends them. */
const WORDS = /(?:[^-?:,[\]{}#&*!|>'"%@` \n]|-(?=\w))(?:[^: \n]|:(?=[^ \n])| +(?=[^:# \n]|:[^ \n]))*/y;
const WORDS_IN_BRACKETS =
  /(?:[^-?:,[\]{}#&*!|>'"%@` \n]|-(?=\w))(?:[^:,[\]{} \n]|:(?=\w)| +(?=[^:#,[\]{} \n]))*/y;
/** On one line, and with no escape but the usual ones of JSON. */
const QUOTED = /"(?:[ !#-[\]-\uffff]|\\["\\/nt]|\\u[\da-fA-F]{4})*"|'(?:[^'\n]|'')*'/y;
const PARAGRAPH_HEADER = /[|>]-?\n/y;
const ANCHOR = /&[\w-]+(?=[ \n])/y;
const ALIAS = /\*[\w-]+(?=[ \n,\]}])/y;

/** YAML allows a key a little more than this. */
const LONGEST_KEY = 1000;

/** The most text for the library to read an entry at a time, since after any fault it reads the whole again. */
const MOST_BY_ENTRY = MAX_FILE_BYTES / 8;

const [NEW_LINE, SPACE] = [10, 32];

const KEYWORDS = new Map<string, boolean | null>([
  ['true', true],
  ['false', false],
  ...['null', 'Null', 'NULL', '~'].map((word) => [word, null] as const),
]);

/** As in `plainValue`, what would not be written back in the same way stays text. */
function valueOfWords(words: string): unknown {
  const keyword = words.length <= 'false'.length ? KEYWORDS.get(words) : undefined;
  if (keyword !== undefined) return keyword;
  const number = words.charAt(0) <= '9' ? Number(words) : NaN;
  return Number.isFinite(number) && String(number) === words ? number : words;
}

/** Ends the reading, so that the library can take over. */
class NotPlain extends Error {}

function insist(condition: boolean): asserts condition {
  if (!condition) throw new NotPlain();
}

/** The first of two entries of a list or a map, as the library reads it. Undefined at any fault. */
function firstOfTwo(text: string, firstLine: number, depth: number): Located | undefined {
  // An anchor would matter to other entries.
  const parsed = /(?<![\p{L}\d])&\S/u.test(text) ? undefined : parseYaml(text);
  if (!parsed || E.isLeft(parsed)) return undefined;
  const problems: Problem[] = [];
  const lineAt = (offset: number): number => parsed.right.lineAt(offset) + firstLine - 1;
  const read = plainValue({ ...parsed.right, lineAt }, problems, depth + MAX_NESTING / 4);
  const entries = [...(read?.items ?? read?.parts?.values() ?? [])];
  return problems.length === 0 && entries.length === 2 ? entries[0] : undefined;
}

/** Gathers the entries of a map. */
class Entries {
  private readonly parts = new Map<string, Located>();
  private bases: Located[] | undefined;

  add(key: string, part: Located): void {
    if (key === MERGE) {
      this.bases = [...(this.bases ?? []), ...(part.items ?? [part])];
      insist(this.bases.length <= MAX_ALIASES && this.bases.every((base) => base.parts));
    } else {
      insist(!this.parts.has(key));
      this.parts.set(key, part);
    }
  }

  map(line: number): Located {
    return mapOf(this.parts, line, this.bases);
  }
}

interface EntryStart {
  readonly at: number;
  readonly line: number;
  readonly indent: number;
  readonly depth: number;
}

function oddFrom(text: string, from: number): number {
  ODD.lastIndex = from;
  return ODD.exec(text)?.index ?? text.length;
}

/** Each `indent` is that of the map or list that holds what is being read, and each `line` the one to report for it. */
class PlainReader {
  private at = 0;
  private line = 1;
  private lineStart = 0;
  private nextOdd: number;
  /** How much more text the library may be given. */
  private spare = MOST_BY_ENTRY;
  private readonly anchors: Anchors;
  /** Those that an excerpt could shorten. */
  private readonly collections: Starts[] = [];

  constructor(private readonly text: string) {
    this.nextOdd = oddFrom(text, 0);
    this.anchors = new Anchors(text.length);
  }

  document(): Located {
    this.skipBlanks();
    if (this.column === 0 && this.text.startsWith('---\n', this.at)) {
      this.at += '---'.length;
      this.skipBlanks();
    }
    // Two slashes may begin a comment in JSON.
    insist(this.column === 0 && this.next !== '/' && !(this.next === '{' && /^ *\/\//m.test(this.text)));
    const read = this.next === '{' ? this.inLine(-1, 0, this.line) : this.blockMap(0, this.line);
    return this.whole(read, -1);
  }

  /** What bears on the point at which the reading failed. */
  excerpt(typed: string): Excerpt {
    return excerptOf(typed, this.collections, this.at);
  }

  private beginEntry(starts: Starts): void {
    if (this.at > this.nextOdd) return;
    if (starts.push(this.at) === ENTRIES_KEPT + 1) this.collections.push(starts);
  }

  private get next(): string {
    return this.text.charAt(this.at);
  }

  /** At the end of the text it is less than any indent. */
  private get column(): number {
    return this.at < this.text.length ? this.at - this.lineStart : -1;
  }

  private isBlankAt(at: number): boolean {
    const code = this.text.charCodeAt(at);
    return code === SPACE || code === NEW_LINE;
  }

  private isAtMark(mark: ':' | '-'): boolean {
    return this.next === mark && this.isBlankAt(this.at + 1);
  }

  /** Moves past spaces, line ends and comments. */
  private skipBlanks(): void {
    for (const { text } = this; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (code === NEW_LINE) {
        this.line++;
        this.lineStart = this.at + 1;
      } else if (code !== SPACE) {
        if (this.next !== '#' || (this.at > 0 && !this.isBlankAt(this.at - 1))) return;
        this.at = text.indexOf('\n', this.at) - 1;
      }
    }
  }

  /** Moves to the next line that says anything. Nothing may be left on this one. */
  private endLine(): void {
    const { line } = this;
    this.skipBlanks();
    insist(this.line > line);
  }

  private take(pattern: RegExp): string | undefined {
    const start = (pattern.lastIndex = this.at);
    if (!pattern.test(this.text)) return undefined;
    this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  private quoted(): string | undefined {
    const written = this.next === '"' || this.next === "'" ? this.take(QUOTED) : undefined;
    if (written === undefined) return undefined;
    return written.startsWith('"')
      ? (JSON.parse(written) as string)
      : written.slice(1, -1).replaceAll("''", "'");
  }

  /** Unquoted words, where no part of a stat block that follows them could be taken for a comment. */
  private words(pattern: RegExp): string {
    const start = this.at;
    const words = this.take(pattern);
    insist(words !== undefined && cutOffRest(this.text, start, this.at) === undefined);
    return words;
  }

  /** Moves past a key and its colon, if that is what comes next. */
  private key(pattern: RegExp): string | undefined {
    const start = this.at;
    const quoted = this.quoted();
    const key = quoted ?? this.take(pattern);
    // As in JSON, a colon in brackets needs no space after quotes.
    const isTight = quoted !== undefined && pattern === WORDS_IN_BRACKETS;
    if (key === undefined || !(isTight ? this.next === ':' : this.isAtMark(':'))) {
      this.at = start;
      return undefined;
    }
    insist(this.at++ - start < LONGEST_KEY);
    insist(KEYWORDS.get(key) !== null && !key.startsWith('...') && this.at <= this.nextOdd);
    return key;
  }

  private blockMap(depth: number, line: number): Located {
    const indent = this.column;
    const entries = new Entries();
    const starts: Starts = [];
    do {
      this.beginEntry(starts);
      const { at, line: keyLine } = this;
      const key = this.key(WORDS);
      insist(key !== undefined);
      try {
        entries.add(key, this.whole(this.valueOfKey(indent, depth + 1), indent));
      } catch (error) {
        if (key === MERGE) throw error;
        entries.add(key, this.byLibrary(error, { at, line: keyLine, indent, depth }));
      }
    } while (this.column === indent);
    return entries.map(line);
  }

  private valueOfKey(indent: number, depth: number, line = this.line, isNamed = false): Located {
    this.skipBlanks();
    const isInside = this.line === line || this.column > indent;
    if (this.next === '&' && isInside && !isNamed) {
      const { line: anchorLine } = this;
      return this.anchored(() => ({ ...this.valueOfKey(indent, depth, anchorLine, true), line }));
    }
    insist(!isNamed || this.next !== '*');
    if (this.line === line) return this.inLine(indent, depth, line);
    const hasValue = isInside || (this.column === indent && this.isAtMark('-'));
    insist(!isNamed || (hasValue && this.next !== '&'));
    return hasValue ? this.block(indent, depth, line) : { value: null, line };
  }

  private blockList(depth: number, line: number): Located {
    const indent = this.column;
    const items: Located[] = [];
    const starts: Starts = [];
    do {
      this.beginEntry(starts);
      const { at, line: dashLine } = this;
      try {
        items.push(this.whole(this.itemOfList(indent, depth + 1), indent));
      } catch (error) {
        items.push(this.byLibrary(error, { at, line: dashLine, indent, depth }));
      }
    } while (this.column === indent && this.isAtMark('-'));
    return listOf(items, line);
  }

  private itemOfList(indent: number, depth: number): Located {
    this.at++;
    this.skipBlanks();
    insist(this.column > indent);
    const { line } = this;
    if (this.next !== '&') return this.block(indent, depth, line);
    return this.anchored(() => {
      this.skipBlanks();
      insist(this.column > indent && this.next !== '*');
      return this.line === line ? this.inLine(indent, depth, line) : this.block(indent, depth, this.line);
    });
  }

  /** What has just been read, if it had no odd character and nothing is left of it. */
  private whole(read: Located, indent: number): Located {
    insist(this.at <= this.nextOdd && this.column <= indent);
    return read;
  }

  /** After a failure in one entry, has the library read that entry, and moves past it. */
  private byLibrary(error: unknown, { at, line, indent, depth }: EntryStart): Located {
    const { text } = this;
    if (!(error instanceof NotPlain) || this.spare < 0) throw error;
    const isItem = /^-\s/.test(text.slice(at, at + 2));
    // A map's list may be indented no more than its key.
    const ownDash = isItem ? '' : `(?! {${indent}}-\\s)`;
    const next = new RegExp(`\\n(?=${ownDash} {0,${indent}}[^ #\\n]|$)`, 'g');
    next.lastIndex = at;
    const end = (next.exec(text)?.index ?? 0) + 1;
    const margin = ' '.repeat(indent);
    const written = margin + text.slice(at, end);
    // One more entry shows that this one ends where it seems to.
    const pair = `${written}${margin}${isItem ? '-' : 'one more:'} 0\n`;
    this.spare -= pair.length;
    const read = this.spare < 0 || this.nextOdd < at ? undefined : firstOfTwo(pair, line, depth);
    if (!read) this.spare = -1;
    insist(read !== undefined);
    this.at = this.lineStart = end;
    this.line = line + written.split('\n').length - 1;
    if (this.nextOdd < end) this.nextOdd = oddFrom(text, end);
    this.skipBlanks();
    return read;
  }

  private anchored(read: () => Located): Located {
    const name = this.take(ANCHOR);
    insist(name !== undefined);
    return this.anchors.naming(name.slice(1), () => this.at, read);
  }

  private alias(depth: number, line: number): Located {
    const name = this.take(ALIAS);
    const read = name === undefined ? undefined : this.anchors.valueOf(name.slice(1), depth);
    insist(read !== undefined);
    return { ...read, line };
  }

  private block(indent: number, depth: number, line: number): Located {
    insist(depth < MAX_NESTING / 2);
    if (this.isAtMark('-')) return this.blockList(depth, line);
    const start = this.at;
    const isMap = this.key(WORDS) !== undefined;
    this.at = start;
    if (isMap) return this.blockMap(depth, line);
    // Beneath a comment, the library holds text to the comment's indent.
    insist(this.next === '[' || this.next === '{' || this.text.slice(this.lineStart, start).includes('-'));
    return this.inLine(indent, depth, line);
  }

  /** Any value but a map or a list without brackets. */
  private inLine(indent: number, depth: number, line: number): Located {
    const { next } = this;
    if (next === '|' || next === '>') return { value: this.paragraph(indent), line };
    if (!`[{"'*`.includes(next)) return { value: valueOfWords(this.runningWords(indent)), line };
    const read = this.inBrackets(indent, depth, line);
    this.endLine();
    return read;
  }

  /** Unquoted words, which may run on to the next lines. */
  private runningWords(indent: number): string {
    let words = this.words(WORDS);
    for (;;) {
      const { at, line } = this;
      this.endLine();
      if (this.column <= indent) return words;
      insist(this.line === line + 1 && this.lineStart === at + 1);
      words += ` ${this.words(WORDS)}`;
      // Whether a comment is the rest of a stat block would depend on the earlier lines.
      insist(this.take(/[ \n]+#/y) === undefined);
    }
  }

  /** The lines under `|` or `>`, if all that are not empty begin in one column. */
  private paragraph(indent: number): string {
    const header = this.take(PARAGRAPH_HEADER);
    const margin = this.take(/ +/y);
    insist(header !== undefined && margin !== undefined && margin.length > indent);
    const lines: string[] = [];
    for (this.at -= margin.length; this.text.startsWith(margin, this.at); this.at++) {
      this.at += margin.length;
      const words = this.take(/[^ \n].*/y);
      insist(words !== undefined);
      const gap = this.take(/\n*(?=\n )/y) ?? '';
      const goesOn = this.text.startsWith(margin, this.at + 1);
      if (!goesOn) this.at -= gap.length;
      lines.push(goesOn ? words + gap : words);
    }
    const body = lines.join('\n');
    this.line += body.split('\n').length + 1;
    const end = (this.lineStart = this.at);
    this.skipBlanks();
    // After a blank line, what looks like a comment may be more of the paragraph.
    insist(!this.text.slice(end, this.lineStart).includes(margin));
    const text = header.startsWith('|') ? body : body.replace(/\n(\n*)/g, (_, gap: string) => gap || ' ');
    return text + (header.includes('-') ? '' : '\n');
  }

  private inBrackets(indent: number, depth: number, line: number): Located {
    insist(depth < MAX_NESTING / 2);
    if (this.next === '[') {
      const items: Located[] = [];
      const starts: Starts = [];
      for (let more = this.open(indent, ']'); more; more = this.goOn(indent, ']')) {
        this.beginEntry(starts);
        items.push(this.entryOfList(indent, depth + 1));
      }
      return listOf(items, line);
    }
    if (this.next === '*') return this.alias(depth, line);
    if (this.next === '&')
      return this.anchored(() => {
        insist(this.take(/ +(?=[^ &*#\n])/y) !== undefined);
        return this.inBrackets(indent, depth, line);
      });
    if (this.next !== '{')
      return { value: this.quoted() ?? valueOfWords(this.words(WORDS_IN_BRACKETS)), line };
    const entries = new Entries();
    const starts: Starts = [];
    for (let more = this.open(indent, '}'); more; more = this.goOn(indent, '}')) {
      this.beginEntry(starts);
      const keyLine = this.line;
      const key = this.key(WORDS_IN_BRACKETS);
      insist(key !== undefined);
      this.skipInBrackets(indent);
      entries.add(key, this.inBrackets(indent, depth + 1, keyLine));
    }
    return entries.map(line);
  }

  /** A key and its value make a map without braces, as in `[regenerates: 1]`. */
  private entryOfList(indent: number, depth: number): Located {
    const { line } = this;
    const key = this.key(WORDS_IN_BRACKETS);
    if (key === undefined) return this.inBrackets(indent, depth, line);
    this.skipInBrackets(indent);
    const entries = new Entries();
    entries.add(key, this.inBrackets(indent, depth + 1, line));
    return entries.map(line);
  }

  private skipInBrackets(indent: number): void {
    const { at, line } = this;
    this.skipBlanks();
    if (this.line > line) insist(this.column > indent && !this.text.slice(at, this.at).includes('\n#'));
  }

  /** Moves past an opening bracket or a comma, and says whether an entry follows. */
  private open(indent: number, closer: string): boolean {
    this.at++;
    this.skipInBrackets(indent);
    if (this.next !== closer) return true;
    this.at++;
    return false;
  }

  /** Moves past what follows an entry, and says whether another does. */
  private goOn(indent: number, closer: string): boolean {
    this.skipInBrackets(indent);
    if (this.next === ',') return this.open(indent, closer);
    insist(this.next === closer);
    this.at++;
    return false;
  }
}

/**
 * The values and lines of a map in everyday YAML, several times faster than the library gives them. It judges nothing:
 * an entry with a tag, a tab or anything else that is seldom written goes to the library, and at any fault it gives only an excerpt in which to look.
 */
export function plainYaml(text: string): E.Either<Excerpt, Located> {
  const reader = new PlainReader(text.endsWith('\n') ? text : `${text}\n`);
  try {
    insist(text.length <= MAX_FILE_BYTES && !isUnusual(text));
    return E.right(reader.document());
  } catch (error) {
    if (error instanceof NotPlain) return E.left(reader.excerpt(text));
    throw error;
  }
}
