import type { Haste } from '../../../engine/driver.js';
import { Plan, Planner } from '../../../engine/planner.js';
import type { Fork } from '../../../engine/witness.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import type { Makeup } from './makeup.js';
import type { Weapon } from './weapon.js';

/** For each kind of attacker. More would take longer to search than they save. */
const MOST_PLANS = 16;

/** The ways into a plan. Two who have no condition or counter need not be asked for any. */
const [WITHOUT_MARKS, WITH_MARKS] = [0, 1];

/** One in a chain of the plans of some attackers who are alike. The chain begins with one that serves nobody. */
export class BlowPlan extends Plan {
  next: BlowPlan | undefined = undefined;
  /** Whether the work has ever asked for a condition or a counter. */
  readsMarks = false;

  constructor(
    readonly weapon?: Weapon,
    readonly against?: Makeup,
    readonly views = 0,
  ) {
    super();
  }
}

export type BlowWork<Outcome> = (
  arena: Arena,
  attacker: Combatant,
  defender: Combatant,
  weapon: Weapon,
) => Outcome;

const isMark = ({ fact, name }: Fork): boolean => fact !== undefined && name !== '';

/** Keeps a plan of some work for each attacker, weapon and defender. Fighters who are alike share one. */
export class BlowPlanner<Outcome extends object | number> {
  private readonly planner: Planner<Outcome>;

  constructor(
    private readonly arena: Arena,
    haste: Haste,
    private readonly work: BlowWork<Outcome>,
    keyOf: (outcome: Outcome) => string,
  ) {
    this.planner = new Planner(arena.driver, haste, keyOf);
  }

  /** The same as the work. `chain` is the attacker's for it. */
  workOut(chain: BlowPlan, attacker: Combatant, defender: Combatant, weapon: Weapon): Outcome {
    const views = attacker.view + 2 * defender.view;
    let plan = chain.next;
    while (
      plan !== undefined &&
      (plan.against !== defender.makeup || plan.weapon !== weapon || plan.views !== views)
    )
      plan = plan.next;
    if (plan === undefined || attacker.id === defender.id)
      return this.withoutPlan(chain, attacker, defender, weapon, plan === undefined ? views : -1);
    const way =
      plan.readsMarks === true && (attacker.hasMarks || defender.hasMarks) ? WITH_MARKS : WITHOUT_MARKS;
    const outcome = this.planner.follow(plan, way, attacker, defender);
    if (outcome === true) return this.learn(plan, attacker, defender, weapon);
    return outcome === false ? this.work(this.arena, attacker, defender, weapon) : outcome;
  }

  /** Starts one for the next time, unless `views` is below 0. */
  private withoutPlan(
    chain: BlowPlan,
    attacker: Combatant,
    defender: Combatant,
    weapon: Weapon,
    views: number,
  ): Outcome {
    let [last, count] = [chain, 0];
    for (; last.next; last = last.next) count++;
    if (views >= 0 && count < MOST_PLANS) last.next = new BlowPlan(weapon, defender.makeup, views);
    return this.work(this.arena, attacker, defender, weapon);
  }

  private learn(plan: BlowPlan, attacker: Combatant, defender: Combatant, weapon: Weapon): Outcome {
    const { arena } = this;
    const waiting = arena.agenda.length;
    const hasMarks = attacker.hasMarks || defender.hasMarks;
    const work = (): Outcome => {
      const outcome = this.work(arena, attacker, defender, weapon);
      if (arena.agenda.length !== waiting) arena.driver.hasLooked = true;
      return outcome;
    };
    const route = (forks: readonly Fork[]): [number, readonly Fork[]] => {
      plan.readsMarks ||= forks.some(isMark);
      return hasMarks && plan.readsMarks
        ? [WITH_MARKS, forks]
        : [WITHOUT_MARKS, forks.filter((each) => !isMark(each))];
    };
    return attacker.watched(() =>
      defender.watched(() => this.planner.learn(plan, [attacker, defender], work, route)),
    );
  }
}
