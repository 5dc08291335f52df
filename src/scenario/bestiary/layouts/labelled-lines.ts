import { mapped } from '../../../base/lists.js';
import { labelOf } from '../../stat-blocks/labels.js';
import { isSection, namedPower } from './description.js';
import { fieldsIn, fieldsInRow, isVital, type Field } from './fields.js';
import { isUnfinished, unwrapped, type Line } from './lines.js';
import { SIZE_AND_KIND } from './names.js';
import { areScores, isHeader, startsAsNumber, VITALS } from './parts.js';

const MAX_FIELDS = 80;
/** Of lines that may come between two labels: the rest of a value, a page's number and its title. */
const MAX_BETWEEN = 4;

export const cellsOf = (line: Line | undefined): readonly string[] | undefined =>
  line?.cells ?? (line?.text.includes('\t') ? line.text.split('\t').map((cell) => cell.trim()) : undefined);

/** A row of labels over one row of values, as ability scores are set out. */
function across(line: Line, next: Line | undefined): Field[] | undefined {
  if (line.text.length > 200 || !next) return undefined;
  const cells = cellsOf(line);
  // No label of a score has a figure in it, but for a gloss in brackets.
  if (!cells && /^[^([]*[1-9]/.test(line.text)) return undefined;
  const labels = cells ?? line.text.split(/ +/);
  if (!areScores(labels) && !(cells && isHeader(labels) && labels.every((each) => !startsAsNumber(each))))
    return undefined;
  const values = cellsOf(next) ?? next.text.split(/ +(?![ (])/);
  return values.length === labels.length ? labels.map((typed, at) => [typed, values[at] ?? '']) : undefined;
}

interface Step {
  readonly fields: readonly Field[];
  readonly used: number;
  readonly isSure: boolean;
}

/** The parts of "Small beast, unaligned". */
const SORT = ['Size', 'Type', 'Alignment'];

/** The fields that start at a line. */
function stepAt(lines: readonly Line[], at: number): Step | undefined {
  const line = lines[at];
  const next = lines[at + 1];
  if (!line || line.heading || line.record !== undefined) return undefined;
  const sort = SIZE_AND_KIND.exec(line.text);
  if (sort)
    return { fields: mapped(SORT, (typed, at) => [typed, sort[at + 1] ?? '']), used: 1, isSure: true };
  const table = across(line, next);
  if (table) return { fields: table, used: 2, isSure: true };
  if (line.cells) {
    const fields = fieldsInRow(line.cells);
    return labelOf(fields[0]?.[0] ?? '') === 'other' ? undefined : { fields, used: 1, isSure: true };
  }
  const found = isSection(line.text) && !line.text.startsWith('Special') ? undefined : fieldsIn(line);
  if (!found) return undefined;
  const alone = { fields: found.fields, used: 1, isSure: found.isSure };
  const only = found.fields[0];
  if (only?.[1] !== '') return alone;
  // A table that was copied from a web page has each value on the line below its label.
  if (!next || next.heading || next.isBullet || next.cells || next.text.length > 120) return undefined;
  const own = fieldsIn(next);
  if (own?.isSure || (own?.fields[0]?.[1] === '' && !/^(?:special|weapon)$/i.test(next.text))) return alone;
  return { fields: [[only[0], next.text]], used: 2, isSure: startsAsNumber(next.text) };
}

const keyOf = (field: Field): string => {
  const typed = field[0];
  const label = labelOf(typed);
  return VITALS.has(label) && label !== 'AC' ? label : typed.toLowerCase();
};

/** The fields of the labelled lines from `start`, after those already `known`, and the index of the line after them. */
export function labelledAt(
  lines: readonly Line[],
  start: number,
  known: readonly Field[] = [],
): { fields: Field[]; end: number } {
  const fields: Field[] = [];
  const opening = stepAt(lines, start);
  if (!opening) return { fields, end: start };
  const seen = new Set(known.map(keyOf));
  const isList = known.length === 0 && lines.slice(start, start + 2).some((line) => line.isBullet);
  const isBegun = (): boolean => seen.size > 0;
  const hasVitals = (): boolean => known.some(isVital) || fields.some(isVital);
  const fresh = (at: number): Step | undefined => {
    const line = lines[at];
    const step = at === start ? opening : stepAt(lines, at);
    if (!line || !step || (isBegun() && line.separated) || (line.isBullet && !isList)) return undefined;
    const first = step.fields[0];
    if (!first || seen.has(keyOf(first))) return undefined;
    if ((labelOf(first[0]) === 'name' || SIZE_AND_KIND.test(line.text)) && hasVitals()) return undefined;
    if (step.isSure)
      return /[:\t]/.test(line.marked) || !/\p{Ll}{3} \p{Ll}+\.$/u.test(line.text) || !line.gap
        ? step
        : undefined;
    // With no colon, "Damage from fire is doubled." and the name "Speed Demon" start as fields do.
    const following = stepAt(lines, at + 1)?.fields[0];
    const isTitle =
      !hasVitals() && labelOf(first[0]) !== 'aside' && labelOf(first[0]) !== 'size' && !/\d/.test(line.text);
    const isName = following !== undefined && (isTitle || seen.has(keyOf(following)));
    const isSentence = /(?<!ft)\.$/.test(line.text) || line.text.length > 160;
    const isListed = /^(?:senses|gear|languages|skills|saving throws|(?:damage|condition) \w+)$/i.test(
      first[0],
    );
    return !isName &&
      !isSentence &&
      (isBegun() ? !line.gap || isListed || !!following : /^freq/i.test(first[0]))
      ? step
      : undefined;
  };
  /** Whether more labels follow that are this monster's, and not the start of the next. */
  const resumes = (at: number): boolean => {
    for (let ahead = at; ahead <= at + MAX_BETWEEN; ahead++) {
      const line = lines[ahead];
      if (!line || line.heading || line.separated || isSection(line.text) || line.text.length > 160)
        return false;
      if (!stepAt(lines, ahead)) continue;
      const next = fresh(ahead);
      // Past a sentence the description has begun, and only a figure takes the labels up again.
      const isPastSentence = lines.slice(at, ahead).some(({ text }) => /\p{Ll}{3}\.$/u.test(text.slice(-4)));
      if (!next || (isPastSentence && !next.fields.some(([, value]) => startsAsNumber(value)))) return false;
      let step: Step | undefined;
      for (let on = ahead; on < ahead + MAX_FIELDS && (step = stepAt(lines, on)); on += step.used) {
        if (step.fields.some((field) => isVital(field) && seen.has(keyOf(field)))) return false;
      }
      return true;
    }
    return false;
  };

  let end = start;
  let isPageBreak = false;
  for (
    let line = lines[end];
    line && fields.length < MAX_FIELDS && end < start + 4 * MAX_FIELDS;
    line = lines[end]
  ) {
    const step = fresh(end);
    const last = fields.at(-1);
    if (step) {
      for (const field of step.fields) {
        fields.push([field[0], field[1]]);
        seen.add(keyOf(field));
      }
      end += step.used;
      isPageBreak = false;
      continue;
    }
    if (!last || line.heading || line.separated || line.record !== undefined) break;
    const isCut = isUnfinished(last[1]) && !stepAt(lines, end)?.isSure;
    const { 1: typed, 2: value = '' } = /^([^:\t]{1,30})(?::\s|\t)\s*(.*)$/.exec(line.marked) ?? [];
    if (line.cells && !line.gap && !stepAt(lines, end)) fields.push(...fieldsInRow(line.cells));
    else if (line.cells || (line.isBullet && !isList)) break;
    else if (
      !line.gap &&
      !line.isBullet &&
      (isCut || (/^[\p{Ll}(+]/u.test(line.text) && !typed && !startsAnother(lines, end, seen)))
    ) {
      last[1] = unwrapped(last[1], line.text);
    } else if (!resumes(end) || (seen.size < 3 && !typed && !hasVitals() && /\p{L}/u.test(line.text))) break;
    else if (typed) fields.push([typed, value]);
    else if (/^\p{Ll}/u.test(line.text)) last[1] = unwrapped(last[1], line.text);
    else if (line.gap || isPageBreak || /^\d{1,4}$|^MOD SAVE/i.test(line.text)) {
      // What a page break leaves between two labels is its number and title. A sentence is the description.
      isPageBreak = true;
      if (namedPower(line) || /[.!?]$/.test(line.text)) fields.push(['Description', line.text]);
    } else last[1] = unwrapped(last[1], line.text);
    end++;
  }
  // A comma or a semicolon at the end of a line only leads to the next label.
  for (const field of fields) if (/[,;]$/.test(field[1])) field[1] = field[1].slice(0, -1);
  return { fields, end };
}

function startsAnother(lines: readonly Line[], at: number, seen: ReadonlySet<string>): boolean {
  const following = stepAt(lines, at + 1)?.fields[0];
  return (
    following !== undefined && seen.has(keyOf(following)) && /^[\p{L} ,-]+$/u.test(lines[at]?.text ?? '')
  );
}
