import { fold } from '../../../base/spelling.js';
import type { Situation } from '../../../language/situation.js';
import type { Amount } from '../../../language/step.js';
import { namesInAmount, splitName } from '../../../language/written-rule.js';
import type { Combatant } from '../procedure/combatant.js';
import type { Context } from './context.js';
import { type Frame, readAt, type Reading } from './frame.js';
import { rollsAny } from './names.js';

/** The figures that are the same all through a combat, unless some rule changes levels. */
const OF_THE_SHEET = ['level', 'hd', 'hdPlus', 'size', 'caster'].map(fold);

/** Whether a formula turns on nothing but the target's sheet. */
export function isByTargetsSheet(amount: Amount, { book }: Context): boolean {
  if (typeof amount === 'number') return true;
  const isFixed = ({ owner, word }: ReturnType<typeof splitName>): boolean =>
    owner === 'target' && OF_THE_SHEET.includes(fold(word)) && !book.score(word) && !book.condition(word);
  return !rollsAny(amount) && namesInAmount(amount).map(splitName).every(isFixed);
}

export const areByTargetsSheet = (situations: readonly Situation[], context: Context): boolean =>
  situations.every(
    ({ formula, ...rest }) =>
      formula !== undefined &&
      isByTargetsSheet(formula, context) &&
      Object.values<unknown>(rest).every((test) => test === undefined),
  );

/** A formula or a test that is asked of target after target. One that turns only on their sheet is worked out once for each. */
export class TargetReading<T extends number | boolean> {
  /** By role. */
  private readonly known: (T | undefined)[] = [];

  constructor(
    private readonly reading: Reading<T>,
    private readonly isBySheet: boolean,
  ) {}

  at(frame: Frame, target: Combatant): T {
    const { known } = this;
    return (target.role < known.length ? known[target.role] : undefined) ?? this.read(frame, target);
  }

  private read(frame: Frame, target: Combatant): T {
    const value = readAt(this.reading, frame, target);
    if (this.isBySheet === false || target.arena.changesLevels) return value;
    while (this.known.length <= target.role) this.known.push(undefined);
    return (this.known[target.role] = value);
  }
}
