import {
  type Aim,
  aimInside,
  branchesOf,
  isGroup,
  type Step,
  subjectOf,
  verbOf,
} from '../../../language/step.js';
import type { Defences } from '../../../language/defences.js';
import { aimOf } from '../../../language/written-rule.js';
import type { Context } from './context.js';
import type { Reading } from './frame.js';

/** The words by which `immune` can name what a step does. */
export function typesOfStep(step: Step, { book, part }: Context): readonly string[] {
  if (step.give !== undefined) return book.condition(step.give)?.types ?? [];
  if (step.out === 'asleep') return ['sleep'];
  if (step.hurt === undefined) return [];
  return [step.type ?? part.type ?? [], part.level === undefined ? [] : ['spell', 'magic']].flat();
}

/** The steps that do something to the target, or to a group. */
function deedsIn(steps: readonly Step[], aim: Aim): Step[] {
  return steps.flatMap((step) => {
    const branches = branchesOf(step);
    if (isGroup(step.who)) return [{}];
    if (branches.length > 0) return branches.flatMap((branch) => deedsIn(branch, aimInside(step, aim)));
    return subjectOf(step, aim) === 'target' && !['let', 'say'].includes(verbOf(step)) ? [step] : [];
  });
}

const isFelt = (types: readonly (readonly string[])[], defences: Defences): boolean =>
  types.some((each) => defences.felt(2, each) !== 0);

/** Whether an action can do anything to its target, who may be immune to all of it. Undefined if nobody could be. */
export function canTouch(context: Context): Reading<boolean> | undefined {
  const { part } = context;
  const types = deedsIn(part.do ?? [], aimOf(part)).map((step) => typesOfStep(step, context));
  if (types.length === 0 || types.some(({ length }) => length === 0)) return undefined;
  return ({ target }) => {
    const defences = target?.defences;
    return defences === undefined || isFelt(types, defences);
  };
}
