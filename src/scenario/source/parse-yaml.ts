import * as E from 'fp-ts/lib/Either.js';
import {
  Composer,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type Document,
  type YAMLError,
} from 'yaml';
import type { Problem } from '../../base/failure.js';
import { MAX_NESTING, TOO_DEEP } from '../limits.js';
import { printable } from '../../base/printable.js';
import { holdsStatBlock, QUOTE_STAT_BLOCK } from './stat-block-text.js';

export interface ParsedYaml {
  readonly document: Document.Parsed | undefined;
  readonly text: string;
  lineAt(offset: number): number;
}

/** After this many, the rest are nearly always echoes of the first. */
const MOST_SYNTAX_ERRORS = 10;

const TABBED = 'This line is indented with a tab. Indent with spaces.';
const BRACED = "Put quotes round words that start with a brace, as in say: '{self} swings.'";
const COLON_HINT = 'Check the indentation, and put quotes round any text that holds a colon.';
const HINTS: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Check that the lines here line up, and that every bracket is closed.',
  BLOCK_AS_IMPLICIT_KEY: COLON_HINT,
  MULTILINE_IMPLICIT_KEY: 'Check that each key is followed by a colon and a space.',
  TAG_RESOLVE_FAILED: 'Put quotes round text that begins with "!".',
};

function describe({ code, message }: YAMLError, line: string): string {
  if (/^ *\t/.test(line)) return TABBED;
  if (/\bsay: *\{[\w.-]+\} *[^\s,}\]]/i.test(line)) return BRACED;
  const hint = holdsStatBlock(line) ? QUOTE_STAT_BLOCK : HINTS[code];
  return `This is not valid YAML or JSON: ${printable(message.slice(0, 200))}. ${hint ?? ''}`.trim();
}

function isEmpty({ contents }: Document.Parsed): boolean {
  return contents === null || (isScalar(contents) && contents.value === null);
}

/** Blanks a Markdown fence round pasted text, and `//` comment lines in JSON. Line numbers stay as they were. */
function withoutWrapping(text: string): string {
  const bare = text.trimStart().startsWith('```') ? text.replace(/^```\w* *$/gm, '') : text;
  const uncommented = bare.replace(/^[ \t]*\/\/.*$/gm, '');
  return uncommented.trimStart().startsWith('{') ? uncommented : bare;
}

function compose(tokens: CST.Token[], length: number): Document.Parsed[] {
  // Every fault is an Error, and a file can hold so many that their stack traces would take seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // The library's own check for repeated keys takes quadratic time, and its warnings would print users' text raw.
    return [
      ...new Composer({ uniqueKeys: false, merge: false, logLevel: 'error' }).compose(tokens, true, length),
    ];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Parses YAML, and so JSON too, into a syntax tree. Faults that end past the offset `trusted` are passed over. */
export function parseYaml(typed: string, trusted = Infinity): E.Either<Problem[], ParsedYaml> {
  const text = withoutWrapping(typed);
  const lastTrusted = trusted - (typed.length - text.length);
  const isJson = text.trimStart().startsWith('{');
  const lines = new LineCounter();
  lines.addNewLine(0);
  const lineAt = (offset: number): number => lines.linePos(Math.min(offset, text.length - 1)).line || 1;
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // Composing is recursive, so depth is refused before it starts. The stack also holds a document and a scalar.
    if (parser.stack.length > MAX_NESTING + 2)
      return E.left([{ message: TOO_DEEP, line: lineAt(parser.offset) }]);
    if (tokens.at(-1)?.type === 'error') break;
  }
  tokens.push(...parser.end());

  const documents = compose(tokens, text.length);
  const faults = documents.flatMap(({ errors, warnings }) => [
    ...errors,
    ...warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
  ]);
  const problems = new Map<number, Problem>();
  for (const fault of faults) {
    const line = lineAt(fault.pos[0]);
    if (problems.has(line) || fault.pos[1] > lastTrusted) continue;
    const written = isJson ? '' : text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    problems.set(line, { message: describe(fault, written), line });
    if (problems.size === MOST_SYNTAX_ERRORS) break;
  }
  // A tab puts the sound lines after it out of step, and they would be blamed too.
  const tabs = [...problems.values()].filter(({ message }) => message === TABBED);
  if (problems.size > 0) return E.left(tabs.length > 0 ? tabs : [...problems.values()]);

  const [document, second] = documents.filter((each) => !isEmpty(each));
  if (!second) return E.right({ document, text, lineAt });
  const message = 'A second document begins here. Remove the "---", or give it a file of its own.';
  return E.left([{ message, line: lineAt(second.range[0]) }]);
}
