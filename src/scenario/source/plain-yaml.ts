import { setOwn } from '../fields/set-own.js';
import { MAX_FILE_BYTES, MAX_NESTING } from '../limits.js';
import type { Located } from './plain-value.js';
import { cutOffRest } from './stat-block-text.js';

/** Tabs, control characters and other kinds of line end, for all of which YAML has rules of its own. */
const UNUSUAL_CHARACTER = /[^\n -~\u00a1-\u2027\u202a-\ufefe\uff00-\ufffd]/;

/** Unquoted words, up to a colon and a space, a comment or the end of the line. In brackets, more ends them. */
const WORDS = /(?:[^-?:,[\]{}#&*!|>'"%@` \n]|-(?=\w))(?:[^: \n]|:(?=[^ \n])| +(?=[^:# \n]|:[^ \n]))*/y;
const WORDS_IN_BRACKETS =
  /(?:[^-?:,[\]{}#&*!|>'"%@` \n]|-(?=\w))(?:[^:,[\]{} \n]|:(?=\w)| +(?=[^:#,[\]{} \n]))*/y;
/** On one line, and with no escape but those for a quote, a backslash and a new line. */
const QUOTED = /"(?:[^"\\\n]|\\["\\n])*"|'(?:[^'\n]|'')*'/y;
const PARAGRAPH_HEADER = /[|>]-?\n/y;

/** YAML allows a key a little more than this. */
const LONGEST_KEY = 1000;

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

const listOf = (items: readonly Located[], line: number): Located => ({
  value: items.map((item) => item.value),
  line,
  parts: new Map(items.entries()),
});

/** Each `indent` is that of the map or list that holds what is being read, and each `line` the one to report for it. */
class PlainReader {
  private at = 0;
  private line = 1;
  private lineStart = 0;

  constructor(private readonly text: string) {}

  document(): Located {
    this.skipBlanks();
    if (this.column === 0 && this.text.startsWith('---\n', this.at)) {
      this.at += '---'.length;
      this.skipBlanks();
    }
    // Two slashes may begin a comment in JSON.
    insist(this.column === 0 && this.next !== '/');
    return this.blockMap(0, this.line);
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
    const key = this.quoted() ?? this.take(pattern);
    if (key === undefined || !this.isAtMark(':')) {
      this.at = start;
      return undefined;
    }
    insist(this.at++ - start < LONGEST_KEY);
    insist(key !== '<<' && KEYWORDS.get(key) !== null && !key.startsWith('...'));
    return key;
  }

  private blockMap(depth: number, line: number): Located {
    const indent = this.column;
    const value = {};
    const parts = new Map<string, Located>();
    do {
      const key = this.key(WORDS);
      insist(key !== undefined && !parts.has(key));
      const part = this.valueOfKey(indent, depth + 1);
      parts.set(key, part);
      setOwn(value, key, part.value);
    } while (this.column === indent);
    insist(this.column < indent);
    return { value, line, parts };
  }

  private valueOfKey(indent: number, depth: number): Located {
    const { line } = this;
    this.skipBlanks();
    if (this.line === line) return this.inLine(indent, depth, line);
    const hasValue = this.column > indent || (this.column === indent && this.isAtMark('-'));
    return hasValue ? this.block(indent, depth, line) : { value: null, line };
  }

  private blockList(depth: number, line: number): Located {
    const indent = this.column;
    const items: Located[] = [];
    do {
      this.at++;
      this.skipBlanks();
      insist(this.column > indent);
      items.push(this.block(indent, depth + 1, this.line));
    } while (this.column === indent && this.isAtMark('-'));
    insist(this.column <= indent);
    return listOf(items, line);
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
    if (!`[{"'`.includes(next)) return { value: valueOfWords(this.runningWords(indent)), line };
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

  /** The lines under `|` or `>`, if they all begin in one column and none is blank. */
  private paragraph(indent: number): string {
    const header = this.take(PARAGRAPH_HEADER);
    const margin = this.take(/ +/y);
    insist(header !== undefined && margin !== undefined && margin.length > indent);
    const lines: string[] = [];
    for (this.at -= margin.length; this.text.startsWith(margin, this.at); this.at++) {
      this.at += margin.length;
      const words = this.take(/[^ \n].*/y);
      insist(words !== undefined);
      lines.push(words);
    }
    this.line += lines.length + 1;
    const end = (this.lineStart = this.at);
    this.skipBlanks();
    // After a blank line, what looks like a comment may be more of the paragraph.
    insist(!this.text.slice(end, this.lineStart).includes(margin));
    return lines.join(header.startsWith('|') ? '\n' : ' ') + (header.includes('-') ? '' : '\n');
  }

  private inBrackets(indent: number, depth: number, line: number): Located {
    insist(depth < MAX_NESTING / 2);
    if (this.next === '[') {
      const items: Located[] = [];
      for (let more = this.open(indent, ']'); more; more = this.goOn(indent, ']'))
        items.push(this.entryOfList(indent, depth + 1));
      return listOf(items, line);
    }
    if (this.next !== '{')
      return { value: this.quoted() ?? valueOfWords(this.words(WORDS_IN_BRACKETS)), line };
    const value = {};
    const parts = new Map<string, Located>();
    for (let more = this.open(indent, '}'); more; more = this.goOn(indent, '}')) {
      const keyLine = this.line;
      const key = this.key(WORDS_IN_BRACKETS);
      insist(key !== undefined && !parts.has(key));
      this.skipInBrackets(indent);
      const part = this.inBrackets(indent, depth + 1, keyLine);
      parts.set(key, part);
      setOwn(value, key, part.value);
    }
    return { value, line, parts };
  }

  /** A key and its value make a map without braces, as in `[regenerates: 1]`. */
  private entryOfList(indent: number, depth: number): Located {
    const { line } = this;
    const key = this.key(WORDS_IN_BRACKETS);
    if (key === undefined) return this.inBrackets(indent, depth, line);
    this.skipInBrackets(indent);
    const part = this.inBrackets(indent, depth + 1, line);
    return { value: { [key]: part.value }, line, parts: new Map([[key, part]]) };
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
 * at any fault, and at anchors, tags and all else that is seldom written, it gives up and leaves the text to the library.
 */
export function plainYaml(text: string): Located | undefined {
  if (text.length > MAX_FILE_BYTES || UNUSUAL_CHARACTER.test(text)) return undefined;
  try {
    return new PlainReader(text.endsWith('\n') ? text : `${text}\n`).document();
  } catch (error) {
    if (error instanceof NotPlain) return undefined;
    throw error;
  }
}
