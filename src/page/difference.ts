import type { Comparison, MeasureName } from '../analysis/compare/comparison.js';
import { count, counted, percent } from '../cli/text/numbers.js';
import { bars } from './chart.js';
import { h, inWords, note, table, type Child } from './dom.js';

const isRate = ({ kind }: MeasureName): boolean => kind === 'win' || kind === 'draw' || kind === 'unresolved';

function nameOf({ kind, side, label }: MeasureName): string {
  const noun = label ?? (kind === 'win' || kind === 'draw' ? `${kind}s` : kind);
  return side === null ? inWords(noun) : `${side} ${noun}`;
}

function signed(value: number, decimals: number): string {
  if (Math.abs(value) < 1e-9) return '0';
  const size = Math.abs(value);
  return `${value < 0 ? '−' : '+'}${size < 10 ** -decimals ? size.toPrecision(1) : size.toFixed(decimals)}`;
}

const change = (measure: MeasureName, value: number): string =>
  isRate(measure) ? signed(value * 100, 2) : signed(value, 3);
const level = (measure: MeasureName, value: number): string =>
  isRate(measure) ? percent(value, 2) : value.toFixed(3);

function headline({ verdict, measures, tolerance, combatsNeeded }: Comparison): string {
  const margin = `the tolerance of ${counted(Number((tolerance * 100).toPrecision(6)), 'point')}`;
  if (verdict === 'equivalent') return `Much the same: every measure stays within ${margin}.`;
  if (verdict === 'undecided')
    return `Too few fights to tell. About ${count(combatsNeeded ?? 0)} would settle it.`;
  const named = (finding: string): string =>
    measures
      .filter((each) => each.finding === finding)
      .map(nameOf)
      .join(', ');
  return named('beyond')
    ? `The change matters. Past ${margin}: ${named('beyond')}.`
    : `The change is real, but may yet be within ${margin}. It moves: ${named('moved')}.`;
}

export function differenceOf(result: Comparison): Child[] {
  const { exact, paired, combats, changedResults } = result;
  const rows = result.measures
    .map((measure, index) => ({ ...measure, exactly: exact?.measures[index]?.difference }))
    .filter(({ kind, before, after }) => kind === 'win' || before !== 0 || after !== 0);
  const range = (row: (typeof rows)[number]): string =>
    row.interval.map((end) => change(row, end)).join(' to ');
  const wins = rows.filter(({ kind }) => kind === 'win');
  const reach = 1.1 * Math.max(result.tolerance, ...wins.flatMap(({ interval }) => interval.map(Math.abs)));
  return [
    h('p', { class: 'lead' }, headline(result)),
    bars(
      wins.map((row, side) => ({
        label: nameOf(row),
        value: row.difference,
        interval: row.interval,
        side,
        text: `${change(row, row.difference)} points (${range(row)})`,
      })),
      [-reach, reach],
    ),
    note(
      `Brackets and black whiskers are 95% intervals, from ${paired ? `${counted(combats, 'pair')} of fights on the same dice` : `${counted(combats, 'fight')}, unpaired`}.` +
        (changedResults === null ? '' : ` ${count(changedResults)} had another result.`) +
        ` The verdict rests on ${result.method === 'exact' ? 'the exact odds' : 'this sample'}. Changes in rates are in percentage points.`,
    ),
    table(
      'Pinned against now',
      ['Measure', 'Pinned', 'Now', 'Change', '95% interval', ...(exact ? ['Exact change'] : [])],
      rows.map((row) => [
        nameOf(row),
        level(row, row.before),
        level(row, row.after),
        change(row, row.difference),
        range(row),
        ...(row.exactly === undefined ? [] : [change(row, row.exactly)]),
      ]),
    ),
    ...result.notes.map(note),
  ];
}
