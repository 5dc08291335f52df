import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import {
  disorderIn,
  type Grade,
  GRADES,
  type Limits,
  riskFromText,
  riskText,
  USUAL_LIMITS,
} from '../../../analysis/rate/grades.js';
import { kept } from '../../state/kept.js';

/** Percentages as they were typed: of a death, and of a wipe-out. */
type Typed = Readonly<Record<Grade, readonly string[]>>;

const byGrade = <T,>(of: (grade: Grade) => T): Record<Grade, T> => ({
  easy: of('easy'),
  fair: of('fair'),
  deadly: of('deadly'),
});

const USUAL: Typed = byGrade((grade) => riskText(USUAL_LIMITS[grade]).replaceAll('%', '').split(','));
const ROWS = { easy: 'Easy: at most', fair: 'Fair: at most', deadly: 'Deadly: either over' };
const COLUMNS = ['Chance of a death', 'Chance of a wipe-out'];

const typed = kept('rate:limits', USUAL);

const asPercentages = (texts: readonly string[]): string =>
  texts.map((text) => `${text.replace('%', '').trim().replace(',', '.')}%`).join(',');

function isSound(text: string): boolean {
  try {
    return Boolean(riskFromText(asPercentages([text, text])));
  } catch {
    return false;
  }
}

/** The limits, or what is wrong with them. */
export const limits = computed((): Limits | string => {
  if (!Object.values(typed.value).flat().every(isSound))
    return 'Each chance is a number above 0, and up to 100.';
  const read = byGrade((grade) => riskFromText(asPercentages(typed.value[grade])));
  return disorderIn(read) === undefined
    ? read
    : 'The chances cannot fall from easy to fair, or from fair to deadly.';
});

export function LimitsTable(): VNode {
  const id = useId();
  const wrong = typeof limits.value === 'string' && limits.value;
  const isChanged = JSON.stringify(typed.value) !== JSON.stringify(USUAL);
  return (
    <details class="rate-limits">
      <summary>What counts as easy, fair and deadly{isChanged && ' (changed)'}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Fight</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {column}, %
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GRADES.map((grade) => (
            <tr key={grade}>
              <th scope="row">{ROWS[grade]}</th>
              {typed.value[grade].map((text, at, all) => (
                <td key={at}>
                  <input
                    inputMode="decimal"
                    aria-label={`${COLUMNS[at]}, ${grade}`}
                    aria-describedby={id}
                    aria-invalid={!isSound(text)}
                    value={text}
                    onInput={({ currentTarget }) =>
                      (typed.value = { ...typed.peek(), [grade]: all.with(at, currentTarget.value) })
                    }
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div id={id}>{wrong && <p class="problem error">{wrong}</p>}</div>
      <button type="button" class="quiet" aria-disabled={!isChanged} onClick={() => (typed.value = USUAL)}>
        Go back to the usual limits
      </button>
    </details>
  );
}
