import type { Figure } from '../../../analysis/lab/estimate.js';
import { nounFor } from '../../../analysis/measure-words.js';
import type { Sweep } from '../../../analysis/sweep/sweep.js';
import { textField } from '../../../base/csv-field.js';
import { valueText } from '../../../store/sweep/columns.js';
import { ownWordsOf } from '../../../systems/system-words.js';

const field = (cell: unknown): string =>
  typeof cell === 'number'
    ? String(Number(cell.toPrecision(10)))
    : cell === null
      ? ''
      : textField(valueText(cell));

/**
 * A row for each point, with every figure and the ends of its 95% interval. A chance runs from 0 to 1.
 * @param names What to call each setting, by its path.
 */
export function sweepCsv(
  { settings, sides, points, system }: Sweep,
  names: ReadonlyMap<string, string>,
): string {
  const words = ownWordsOf({ system });
  const headings = ({ kind, side = -1, label }: Figure): string[] => {
    const noun = kind === 'system' ? label : nounFor(kind, side, words);
    // A system has one word for its dead, which would head both their mean and the chance of any.
    const name = [sides[side], words && kind === 'anyDeath' && 'any', noun].filter(Boolean).join(' ');
    return [name, `${name}, low`, `${name}, high`];
  };
  return [
    [
      ...settings.map(({ path }) => names.get(path) ?? path),
      'method',
      'combats',
      ...(points[0]?.figures ?? []).flatMap(headings),
    ],
    ...points.map(({ values, method, combats, figures }) => [
      ...values,
      method,
      combats,
      ...figures.flatMap(({ value, interval }) => [value, ...interval]),
    ]),
  ]
    .map((row) => `${row.map(field).join(',')}\r\n`)
    .join('');
}
