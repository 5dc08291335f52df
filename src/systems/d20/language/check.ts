import { interned } from '../../../base/interned.js';
import { checkMade, modifierApplied, nobody } from '../../../events/create.js';
import { ROLLED, type Step } from '../../../language/step.js';
import type { Ability } from '../procedure/sheet.js';
import { type Context, letKey } from './context.js';
import type { Reading } from './frame.js';
import { abilitySeen } from './names.js';
import { withValue } from './values.js';

/** Rolls self's ability check, names its die, and gives 1 for a pass. */
export function checking(step: Step, context: Context): Reading {
  const { passOn = 1, failOn = 20 } = step;
  const test = interned(step.purpose ?? context.rule.id);
  const key = letKey(ROLLED);
  const second = interned(`second-${test}`);
  const [bonus, advantage] = [context.amount(step.bonus ?? 0), context.amount(step.advantage ?? 0)];
  return (frame) => {
    const { self, target = nobody, table } = frame;
    const [help, edge] = [bonus(frame), Math.sign(advantage(frame))];
    if (help !== 0) table.emit(modifierApplied(self, target, test, help));
    if (edge !== 0) table.emit(modifierApplied(self, target, 'advantage', edge));
    const needed = abilitySeen(frame, self, step.check as Ability) + help + self.checkBonus(test);
    const roll = (purpose: string): number => table.roll(20, purpose, self, target);
    const rolled =
      edge === 0
        ? roll(test)
        : table.merged(() => (edge > 0 ? Math.min : Math.max)(roll(test), roll(second)));
    const passed = rolled < failOn && rolled <= Math.max(needed, passOn);
    table.emit(checkMade(self, test, rolled, needed, passed));
    frame.values = withValue(frame.values, key, rolled);
    return Number(passed);
  };
}
