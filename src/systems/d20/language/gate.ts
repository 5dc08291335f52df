import { countersOf, FIRES } from '../../../language/logged.js';
import { interned } from '../../../base/interned.js';
import type { Table } from '../../../engine/table.js';
import { nobody } from '../../../events/create.js';
import { within } from '../../../language/situation.js';
import { nameOfRule, type Part, partsOfRule, type WrittenRule } from '../../../language/written-rule.js';
import { restOf } from '../expedition/rest.js';
import type { Combatant } from '../procedure/combatant.js';
import { QuietTable } from '../procedure/musing.js';
import type { Handlers } from '../procedure/stages.js';
import { setCounter } from '../../../language/counters.js';
import type { Context } from './context.js';
import type { Frame, Reading } from './frame.js';
import { allOf, situationsTest } from './situation.js';

/** All that stands between a part of a rule and its firing. */
export class Gate {
  /** Self has the rule, and a use of it left. */
  readonly isReady: Reading<boolean>;
  /** `when`, `unless` and the target's immunity. */
  readonly applies: Reading<boolean>;
  readonly isLucky: Reading<boolean>;
  /** Whether it is always ready and always lucky. */
  readonly isFree: boolean;
  private readonly counters: ReturnType<typeof countersOf>;

  constructor(private readonly context: Context) {
    const { rule, part, book } = context;
    const { when, unless, type, chance, recharge } = part;
    const { used, spent } = (this.counters = countersOf(rule, part));
    const condition = rule.kind === 'condition' ? book.condition(nameOfRule(rule)) : undefined;
    const uses = part.uses === undefined ? undefined : context.amount(part.uses);
    const exception = unless && situationsTest(unless, context);
    this.isFree = !condition && !uses && !recharge && !chance;
    this.isReady = allOf([
      condition && ((frame) => condition.isOn(frame, frame.self)),
      uses && ((frame) => frame.self.counter(used) < uses(frame)),
      recharge && (({ self }) => self.counter(spent) === 0),
    ]);
    this.applies = allOf([
      type !== undefined && !condition && (({ target }) => !target?.isImmuneTo(type)),
      when && situationsTest(when, context),
      exception && ((frame) => !exception(frame)),
    ]);
    this.isLucky = chance
      ? chanceTest(context.amount(chance.most), chance.sides, interned(`chance:${rule.id}`))
      : () => true;
  }

  /** Spends a use, and logs that the rule has fired. */
  fire({ self, target, table }: Frame): void {
    if (table instanceof QuietTable) return;
    const { part, rule } = this.context;
    const { used, spent } = this.counters;
    table.note(
      'rule-applied',
      self,
      target ?? nobody,
      FIRES,
      part.level === undefined ? Number(part.on === 'action') : 2,
      0,
      nameOfRule(rule),
    );
    if (part.uses !== undefined) table.setCounter(self, used, self.counter(used) + 1);
    if (part.recharge) table.setCounter(self, spent, 1);
    self.arena.chain.fired(self, table);
  }

  /** Fires if everything allows it. */
  readonly pass: Reading<boolean> = (frame) => {
    if (!this.isReady(frame) || !this.applies(frame) || !this.isLucky(frame)) return false;
    this.fire(frame);
    return true;
  };
}

function chanceTest(most: Reading, sides: number, purpose: string): Reading<boolean> {
  return (frame) => {
    const { table, self, target } = frame;
    const needed = most(frame);
    return table.merged(() => table.roll(sides, purpose, self, target) <= needed);
  };
}

/** Keeps the uses and the recharge of a rule's parts, for each stage that has something to do. */
export function restoring(rule: WrittenRule): Handlers<unknown> {
  const parts = partsOfRule(rule).map((part) => Object.assign({}, part, countersOf(rule, part)));
  const limited = (...periods: Part['per'][]): string[] =>
    parts
      .filter(({ uses, per = 'encounter' }) => uses !== undefined && periods.includes(per))
      .map(({ used }) => used);
  const recharging = parts.flatMap(({ recharge, spent }) => (recharge ? [{ recharge, spent }] : []));
  const byRound = limited('round');
  const byEncounter = [...limited('round', 'encounter'), ...recharging.map(({ spent }) => spent)];
  const byDay = [...byEncounter, ...limited('day')];
  const purpose = interned(`recharge:${rule.id}`);
  const restore = (counters: readonly string[], fighter: Combatant, table: Table): void => {
    for (const counter of counters) setCounter(fighter, counter, 0, table);
  };

  const turnBegins = (fighter: Combatant, table: Table): void => {
    for (const { recharge, spent } of recharging) {
      if (fighter.counter(spent) === 0 || !within(recharge, table.roll(6, purpose, fighter))) continue;
      table.setCounter(fighter, spent, 0);
      table.note('rule-applied', fighter, nobody, 'recharges', 0, 0, nameOfRule(rule));
    }
  };
  const roundEnd = (fighter: Combatant, table: Table): void => restore(byRound, fighter, table);
  const betweenEncounters = (fighter: Combatant, table: Table): void =>
    restore(restOf(fighter) === 'night' ? byDay : byEncounter, fighter, table);

  return {
    ...(recharging.length > 0 && { turnBegins }),
    ...(byRound.length > 0 && { roundEnd }),
    ...(byDay.length > 0 && { betweenEncounters }),
  };
}
