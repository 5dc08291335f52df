import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import type { ActiveRule } from './rule.js';
import { firstToAct } from './run-hooks.js';
import type { Phase, StepPhase } from './task.js';

/** Phases that share a step. There are several only where sides have tied. */
export type PhaseGroup = readonly StepPhase[];

const bitOf = (phase: StepPhase): number =>
  phase === 'move' ? 1 : phase === 'shoot' ? 2 : phase === 'cast' ? 4 : 8;

/** The phases of a round under some rules, and who has anything to do in each. */
export class Phases {
  /** In order. A plain fight has none. */
  readonly beforeMelee: readonly Phase[];
  readonly apart: readonly PhaseGroup[];
  /** For sides that tie. Movement harms nobody who still has a turn, and where it ends must be known to the phases after it. */
  readonly together: readonly PhaseGroup[];
  /** By role: a bit for each phase that they could have a part in, and the phase with which their turn begins, if that matters. */
  private readonly parts: readonly number[];
  private readonly openings: readonly (StepPhase | undefined)[];

  constructor({ hooks, scenario, marksTurns, actsBySide }: Arena, rules: readonly ActiveRule[]) {
    const order: Phase[] = firstToAct(hooks.spellsFirst, undefined)
      ? ['move', 'cast', 'shoot']
      : ['move', 'shoot', 'cast'];
    this.beforeMelee = order.filter((phase) => hooks[phase]);
    const all = [...this.beforeMelee, 'melee' as const];
    this.apart = all.map((phase) => [phase]);
    this.together = all[0] === 'move' ? [all.slice(0, 1), all.slice(1)] : [all];
    const own = scenario.fighters.map((sheet) =>
      this.beforeMelee.filter((phase) =>
        rules.some(({ rule }) => rule[phase] && (rule.concerns?.(sheet, scenario) ?? true)),
      ),
    );
    this.parts = own.map((phases) => phases.reduce((bits, phase) => bits | bitOf(phase), bitOf('melee')));
    // A side's turns begin with its first phase. Where each phase runs across all the steps, one's own turn begins when one could first attack.
    this.openings = own.map((phases) =>
      marksTurns
        ? ((actsBySide ? this.beforeMelee[0] : phases.find((phase) => phase !== 'move')) ?? 'melee')
        : undefined,
    );
  }

  concerns({ role }: Combatant, phase: StepPhase): boolean {
    return ((this.parts[role] as number) & bitOf(phase)) !== 0;
  }

  beginsTurn({ role }: Combatant, group: PhaseGroup): boolean {
    return this.openings[role] === group[0];
  }

  /** Those of a step who have a part in any of these phases, or whose turn begins with them. */
  among(step: readonly Combatant[], group: PhaseGroup): readonly Combatant[] {
    let bits = 0;
    for (const phase of group) bits |= bitOf(phase);
    if (bits & bitOf('melee')) return step;
    let count = 0;
    for (let index = 0; index < step.length; index++)
      if (this.hasPart(step[index] as Combatant, bits, group)) count++;
    if (count === step.length) return step;
    const found = new Array<Combatant>(count);
    for (let index = 0, place = 0; place < count; index++) {
      const fighter = step[index] as Combatant;
      if (this.hasPart(fighter, bits, group)) found[place++] = fighter;
    }
    return found;
  }

  private hasPart(fighter: Combatant, bits: number, group: PhaseGroup): boolean {
    return ((this.parts[fighter.role] as number) & bits) !== 0 || this.beginsTurn(fighter, group);
  }
}
