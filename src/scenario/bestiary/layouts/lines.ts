import MarkdownIt, { type Token } from 'markdown-it';
import { labelOf } from '../../stat-blocks/labels.js';
import { MAX_LINE } from './limits.js';

/** A line of text or Markdown, without its markup. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** The text with a colon after each label that was in bold. */
  readonly marked: string;
  /** What was in bold or italics at its start. */
  readonly lead?: string;
  readonly isBold?: boolean;
  readonly isBullet?: boolean;
  /** Whether a blank line or a rule comes before it. */
  readonly gap: boolean;
  /** Whether a mark such as `@@` comes before it. */
  readonly separated?: boolean;
  /** Its level, if it is a heading. */
  readonly heading?: number;
  /** For a row of a table. */
  readonly cells?: readonly string[];
  /** For a fence that holds a record: its text, and whether the fence says that it is a stat block. */
  readonly record?: string;
  readonly isStatBlock?: boolean;
  readonly indent?: number;
}

// Text from a PDF has indents, dashes and signs that would be taken for code, underlines and lists.
const NOT_MARKUP = ['code', 'lheading', 'list', 'reference', 'html_block'];

type Markdown = InstanceType<typeof MarkdownIt>;
let made: Markdown | undefined;
const markdown = (): Markdown => (made ??= new MarkdownIt({ html: true }).disable(NOT_MARKUP));

const BULLET = /^(?:[-*] +|\+ +(?=\D)|[•▶►▸◆●▪■‣⦁] *|\d{1,3}[.)] +(?=[*\p{Lu}]))(?=\S)/u;
const SEPARATOR = /^(?:@\w{0,20}@+|%%+|={3,}|~{2,}|\+{3,})$/;
const HTML_ROW_EDGE = /(?=<tr\b|<\/table>)|(?<=<\/tr>)/i;
const HTML_CELL = /<t[dh]\b[^<>]{0,200}>/i;
const FURNITURE =
  /^(?:(?:page|p\.) ?\d+(?: of \d+)?|chapter [\divx]+\b[^.]{0,40}|- ?\d+ ?-|\{\{[\w,]*|\}\}|:{1,4}|\\(?:page|column)|\{:.*\})$/i;

type Inline = Pick<Line, 'text' | 'marked' | 'lead' | 'isBold'>;

const tidy = (text: string): string => text.replace(/[^\S\t ]/g, ' ').trim();

function inline(typed: string): Inline {
  if (typed.length > MAX_LINE || !/[*_`[<&\\]/.test(typed)) {
    const text = tidy(typed);
    return { text, marked: text };
  }
  const source = typed
    .replace(/!\[\[[^[\]]*\]\]/g, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1')
    .replace(/(?<=\d)\*(?=\d)/g, '\\*')
    // Markdown would not close the bold in "**AC:**5".
    .replace(/(\*\*[^*]{1,40}:\*\*)(?=[\w+-])/g, '$1 ')
    // A converter may drop the space in "**save versus poison** or die".
    .replace(/(?<![\w*])(\*\*[a-z][^*]{0,60}[^\s*]\*\*)(?=\w\w|-?\d)/gi, '$1 ');
  const found: { text: string; marked: string; lead?: string; isBold?: boolean } = { text: '', marked: '' };
  let [depth, from, isBold] = [0, 0, false];
  for (const { type, content } of markdown().parseInline(source, {})[0]?.children ?? []) {
    const tag = type === 'html_inline' ? content : '';
    if (/^(?:strong|em)_open$/.test(type) || /^<(?:b|i|strong|em)>/.test(tag)) {
      if (depth++ === 0) [from, isBold] = [found.text.length, false];
      isBold ||= type === 'strong_open' || /^<[bs]/.test(tag);
    } else if (depth > 0 && (/^(?:strong|em)_close$/.test(type) || /^<\/(?:b|i|strong|em)>/.test(tag))) {
      if (--depth > 0) continue;
      const stressed = found.text.slice(from).trim();
      if (from === 0) Object.assign(found, { lead: stressed, isBold });
      if (isBold && !/[:.]$/.test(stressed) && labelOf(stressed) !== 'other') found.marked += ':';
    } else {
      const isWords = type === 'text' || type === 'code_inline';
      const words = isWords ? content : /^<br/.test(tag) ? ' ' : '';
      found.text += words;
      found.marked += words;
    }
  }
  return { ...found, text: tidy(found.text), marked: tidy(found.marked).replace(/::/g, ':') };
}

export const plain = (typed: string): string => inline(typed).text;

function rowOf(typed: readonly string[]): Pick<Line, 'text' | 'marked' | 'cells'> {
  const cells = typed.map((cell) => plain(cell.trim()));
  const text = cells.join('\t').trim();
  return { text, marked: text, cells };
}

function lineOf(typed: string): Omit<Line, 'number' | 'gap'> {
  const trimmed = typed.trim();
  if (/^\|.*\|$/.test(trimmed)) return rowOf(trimmed.slice(1, -1).split('|'));
  const bullet = BULLET.exec(trimmed)?.[0] ?? '';
  const heading = /^<h([1-6])\b/.exec(trimmed)?.[1];
  return {
    isBullet: bullet !== '' || trimmed.startsWith('<li>'),
    ...inline(
      trimmed
        .slice(bullet.length)
        .replace(/^\[![\w-]+\][-+]?|\\$| :: /g, ' ')
        .trim(),
    ),
    ...(heading ? { heading: Number(heading) } : {}),
  };
}

/** Text with none of these is only paragraphs, and needs no parsing. */
const MAY_BE_MARKDOWN = /[#>|`~*_<]|-[ \t]*-/;

/** Cuts text into lines, which are numbered from `first`. */
export function linesOf(text: string, first = 1): Line[] {
  const source = text.split('\n');
  const lines: Line[] = [];
  let gap = true;
  let separated = false;
  const add = (line: Omit<Line, 'number' | 'gap'>, at: number): void => {
    if (SEPARATOR.test(line.text)) gap = separated = true;
    else if (
      line.record !== undefined ||
      (line.text !== '' &&
        (line.heading !== undefined || !FURNITURE.test(line.text)) &&
        !/^[-:\t]{3,}$/.test(line.text))
    ) {
      lines.push({ number: first + at, gap, separated, indent: source[at]?.search(/[^ \t>]/) ?? 0, ...line });
      gap = separated = false;
    }
  };
  const addText = (content: string, at: number): void =>
    content.split('\n').forEach((each, index) => {
      if (each.trim() === '') gap = true;
      else
        for (const piece of each.startsWith('|') || !each.includes('<') ? [each] : each.split(/<br ?\/?>/))
          add(lineOf(piece), at + index);
    });
  const addAll = (content: string, start: number): void => {
    let at = start;
    for (const piece of content.includes('<') ? content.split(HTML_ROW_EDGE) : [content]) {
      if (/^<tr\b/i.test(piece)) add(rowOf(piece.split(HTML_CELL).slice(1)), at);
      else if (piece.trim() !== '') addText(piece, at);
      at += piece.split('\n').length - 1;
    }
  };

  if (!MAY_BE_MARKDOWN.test(text)) {
    addText(text, 0);
    return lines;
  }
  const tokens: Token[] = [];
  markdown().block.parse(text, markdown(), {}, tokens);
  let row: { at: number; cells: string[] } | undefined;
  tokens.forEach(({ type, content, info, map }, index) => {
    const at = map?.[0] ?? 0;
    const opener = tokens[index - 1];
    if (['paragraph_open', 'heading_open', 'table_open', 'table_close', 'fence'].includes(type)) gap = true;
    if (type === 'tr_open') row = { at, cells: [] };
    else if (type === 'tr_close' && row) {
      // Markdown takes any line straight after a table for one more row.
      const typed = (source[row.at] ?? '').replace(/^[> ]+/, '');
      add(typed.includes('|') ? rowOf(row.cells) : lineOf(typed), row.at);
      row = undefined;
    } else if (type === 'fence') {
      if (/^(?:statblock|ya?ml|json)/i.test(info.trim()))
        add({ text: '', marked: '', record: content, isStatBlock: /^ *statblock/i.test(info) }, at);
      else if (!/^(?:dataview|base|mermaid|dice)/i.test(info.trim())) addAll(content, at + 1);
    } else if (type !== 'inline') return;
    else if (row) row.cells.push(content);
    else if (opener?.type === 'heading_open') add({ ...inline(content), heading: Number(opener.tag[1]) }, at);
    else addAll(content, at);
  });
  return lines;
}

/** Whether text stops where more must follow, as a line does that a page has wrapped. */
export function isUnfinished(text: string): boolean {
  const tail = text.slice(-300);
  return /(?:[,;:+×/&]|\w-| (?:or|and|by|plus|per|to|vs\.?|of|x))$/.test(tail) || /[([][^)\]]*$/.test(tail);
}

export const unwrapped = (before: string, after: string): string =>
  /\p{Ll}-$/u.test(before.slice(-2)) && /^\p{Ll}/u.test(after)
    ? before.slice(0, -1) + after
    : `${before}${/\d-$/.test(before.slice(-2)) ? '' : ' '}${after}`.trim();
