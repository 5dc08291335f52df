import type { Table } from '../../../engine/table.js';
import type { Moment } from '../../../language/moments.js';
import type { Combatant } from '../procedure/combatant.js';
import type { Prospect } from '../procedure/stages.js';
import type { Weapon } from '../procedure/weapon.js';
import type { Context } from './context.js';
import { frameFor, frameInBlow, type Reading } from './frame.js';
import { Gate } from './gate.js';
import { worthOf } from './worth.js';
import { aimOf } from '../../../language/written-rule.js';

/** What one part of a rule is likely to be worth when its moment comes, whether or not it fires. */
export interface MomentWorth {
  readonly moment: Moment;
  readonly worth: Reading;
}

function worthOfPart(context: Context): Reading {
  const { part } = context;
  const [gate, worth] = [new Gate(context), worthOf(part.do, aimOf(part), context)];
  const [most, sides] = [context.amount(part.chance?.most ?? 1), part.chance?.sides ?? 1];
  return (frame) =>
    gate.isReady(frame) && gate.applies(frame)
      ? Math.min(1, Math.max(0, most(frame) / sides)) * worth(frame)
      : 0;
}

export function momentWorth(moment: Moment, context: Context): MomentWorth {
  let worth: Reading | undefined;
  // Most fights weigh nothing, and need not compile it.
  return { moment, worth: (frame) => (worth ??= worthOfPart(context))(frame) };
}

/** A rule's handler for the stage. */
export const worthOfMoments =
  (partsFor: (fighter: Combatant, weapon?: Weapon) => readonly MomentWorth[] | undefined) =>
  ({ self, moments, blow, role }: Prospect, table: Table): number => {
    const parts = partsFor(self, role === 'attacker' ? blow?.weapon : undefined);
    if (!parts) return 0;
    let sum = 0;
    for (const { moment, worth } of parts) {
      if (!moments.includes(moment)) continue;
      const frame = blow && role ? frameInBlow(blow, role, table) : frameFor(self, table);
      frame.dealt = blow?.damage ?? 0;
      frame.landed = frame.dealt > 0;
      frame.estimating = true;
      sum += worth(frame);
    }
    return sum;
  };
