// A game of the user's own is edited as text, so that its comments and its unfinished lines are kept.
import { keyIn } from '../../state/draft.js';
import { edited, isSame, partOf } from '../../state/plain-data.js';
import { parsed, rewrite } from '../../state/rewrite/rewrite.js';
import { block } from '../../state/rewrite/yaml-text.js';

export interface GameSection {
  readonly linesBefore: number;
  readonly lineCount: number;
  /** The lines under `game:`, moved to the margin. */
  readonly body: string;
}

const MARGIN = '  ';

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** The lines under a `game:` that has its line to itself. The text need not be sound. */
export function gameSectionOf(text: string): GameSection | undefined {
  const lines = linesOf(text);
  const linesBefore = lines.findIndex((line) => /^game *:(\s+#.*|\s*)$/i.test(line)) + 1;
  if (linesBefore === 0) return undefined;
  const next = lines.findIndex((line, at) => at >= linesBefore && /^[^\s#]/.test(line));
  const between = lines.slice(linesBefore, next < 0 ? undefined : next);
  const own = between.slice(0, between.findLastIndex((line) => /^\s/.test(line)) + 1);
  const margin = own.some((line) => /^ [^\s#]/.test(line)) ? /^ / : /^ {1,2}/;
  return { linesBefore, lineCount: own.length, body: own.map((line) => line.replace(margin, '')).join('\n') };
}

/** The text with other lines in its section. A last line that is blank keeps its margin, and so stays in the section. */
export function withBody(text: string, { linesBefore, lineCount }: GameSection, body: string): string {
  const own = body === '' ? [] : linesOf(body);
  const lines = linesOf(text);
  const moved = own.map((line, at) => (line === '' && at < own.length - 1 ? line : MARGIN + line));
  return [...lines.slice(0, linesBefore), ...moved, ...lines.slice(linesBefore + lineCount)].join('\n');
}

const valueOf = (text: string): unknown => parsed(text).source?.value;

/** A readable scenario with this text as its game, in place of any game or system that it had. */
export function withOwnGame(scenario: string, body: string): string {
  const was = valueOf(scenario);
  const key = keyIn(was, 'game');
  const wanted = edited(edited(was, [keyIn(was, 'system')], undefined), [key], 'own');
  const filled = (text: string): string => {
    const opened = text.replace(/^game *: own\b.*$/im, 'game:');
    const section = gameSectionOf(opened);
    return section ? withBody(opened, section, body.trimEnd()) : text;
  };
  const inPlace = filled(rewrite(scenario, was, wanted));
  // JSON, or YAML all in braces, has no line to put it under.
  return isSame(partOf(valueOf(inPlace), key), valueOf(body)) ? inPlace : filled(`${block(wanted)}\n`);
}
