import { independence, uniformity, type ChiSquared } from './chi-squared.js';
import { countDice, type DiceCounts } from './dice-counts.js';
import { BANDS, type Cell, type DiceTestKind } from './dice-tally.js';
import { TOO_FEW, type Finding, type Verdict } from './finding.js';
import { CHECK_ALPHA, type Method, type Subject } from './subject.js';
import { counted } from '../../base/numbers.js';
import { groupBy } from '../../base/group-by.js';

export interface DiceTest extends ChiSquared {
  readonly test: DiceTestKind;
  readonly purpose: string;
  readonly sides: number;
  readonly failed: boolean;
}

export interface DiceFinding extends Finding, Method {
  readonly check: 'dice';
  readonly log: DiceCounts['log'];
  readonly rolls: number;
  /** A test fails if its p-value is under this. */
  readonly threshold: number;
  readonly tests: readonly DiceTest[];
  /** The dice that were rolled too seldom to test. */
  readonly untested: readonly string[];
}

/** In fewer, a d20 that shows one face twice as often as it should is often missed. */
const FEWEST_ROLLS = 2000;

const FAULTS: Readonly<Record<DiceTestKind, string>> = {
  uniform: 'favours some faces',
  serial: 'depends on the die before it',
  repeat: "depends on the same fighter's last such roll",
};

const dieOf = ({ sides, purpose }: Pick<Cell, 'sides' | 'purpose'>): string => `d${sides} for ${purpose}`;

function testOf(cells: readonly [Cell, ...Cell[]]): ChiSquared | undefined {
  const row = (earlier: number, length: number): number[] => {
    const counts = new Map(
      cells.filter((cell) => cell.earlier === earlier).map((cell) => [cell.shown, cell.rolls]),
    );
    return Array.from({ length }, (_, shown) => counts.get(shown) ?? 0);
  };
  if (cells[0].test === 'uniform') return uniformity(row(0, cells[0].sides));
  return independence(Array.from({ length: BANDS }, (_, earlier) => row(earlier, BANDS)));
}

/** Whether each kind of die in the log is uniform, and independent of the rolls before it. */
export async function dice(subject: Subject): Promise<DiceFinding> {
  const { log, combats, cells } = await countDice(subject);
  const groups = groupBy(cells, (cell) => `${cell.test} ${dieOf(cell)}`);
  const results = [...groups.values()].flatMap((group) => {
    const [{ test, purpose, sides }, result] = [group[0], testOf(group)];
    return result ? [{ test, purpose, sides, ...result }] : [];
  });
  const threshold = CHECK_ALPHA / Math.max(1, results.length);
  const tests = results.map((result) => ({ ...result, failed: result.pValue < threshold }));
  const faces = cells.filter(({ test }) => test === 'uniform');
  const rolls = faces.reduce((sum, cell) => sum + cell.rolls, 0);
  const untested = [...new Set(faces.map(dieOf))].filter((die) => !tests.some((test) => dieOf(test) === die));
  const faults = [
    ...new Set(
      faces
        .filter(({ shown, sides }) => shown < 0 || shown >= sides)
        .map((cell) => `The ${dieOf(cell)} shows a face that it does not have.`),
    ),
    ...tests.filter((test) => test.failed).map((test) => `The ${dieOf(test)} ${FAULTS[test.test]}.`),
  ];

  const figures = { method: 'sampled', combats, log, rolls, threshold, tests, untested } as const;
  const found = (verdict: Verdict, detail: string): DiceFinding => ({
    check: 'dice',
    verdict,
    detail,
    ...figures,
  });
  if (faults.length > 0) return found('fail', faults.join(' '));
  if (rolls === 0) return found('pass', 'No dice were rolled.');
  if (tests.length === 0)
    return found('unsure', `The log has only ${counted(rolls, 'roll')}, so no die can be tested. ${TOO_FEW}`);
  const rest = untested.length > 0 ? ` Rolled too seldom to test: ${untested.join(', ')}.` : '';
  const detail = `No sign of a loaded die or of one roll swaying another, in ${counted(tests.length, 'test')} of ${counted(rolls, 'roll')}.${rest}`;
  return rolls < FEWEST_ROLLS || untested.length > 0
    ? found('unsure', `${detail} ${TOO_FEW}`)
    : found('pass', detail);
}
