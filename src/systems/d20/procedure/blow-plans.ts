import { type Haste, WHOSE } from '../../../engine/driver.js';
import { Plan, Planner } from '../../../engine/planner.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import type { Makeup } from './makeup.js';
import { type Struck, workOut } from './strike.js';
import type { Weapon } from './weapon.js';

/** For each kind of attacker. More would take longer to search than they save. */
const MOST_PLANS = 16;

/** One in a chain of the plans of some attackers who are alike. */
export class BlowPlan extends Plan<Struck> {
  next: BlowPlan | undefined = undefined;

  constructor(
    readonly weapon: Weapon,
    readonly against: Makeup,
  ) {
    super();
  }
}

const keyOf = ({ hit, landed, critical, natural, margin, damage }: Struck): string =>
  `${hit} ${landed} ${critical} ${natural} ${margin} ${damage}`;

const marksOf = (attacker: Combatant, defender: Combatant): number =>
  attacker.marks * WHOSE.first + defender.marks * WHOSE.second;

const hasMarks = ({ looksFor }: BlowPlan, attacker: Combatant, defender: Combatant): boolean =>
  (looksFor & marksOf(attacker, defender)) !== 0;

function addPlan(attackers: Makeup, weapon: Weapon, against: Makeup): void {
  let [last, count] = [attackers.plans, 1];
  for (; last?.next; last = last.next) count++;
  if (!last) attackers.plans = new BlowPlan(weapon, against);
  else if (count < MOST_PLANS) last.next = new BlowPlan(weapon, against);
}

/** Keeps a plan for each attacker, weapon and defender. Fighters who are alike share one. */
export class BlowPlanner {
  private readonly planner: Planner<Struck>;

  constructor(
    private readonly arena: Arena,
    haste: Haste,
  ) {
    this.planner = new Planner(arena.driver, haste, keyOf);
  }

  /** The same as `workOut`. */
  workOut(attacker: Combatant, defender: Combatant, weapon: Weapon): Struck {
    let plan = attacker.makeup.plans;
    while (plan !== undefined && (plan.against !== defender.makeup || plan.weapon !== weapon))
      plan = plan.next;
    if (
      plan === undefined ||
      attacker.id === defender.id ||
      (plan.looksFor !== 0 && hasMarks(plan, attacker, defender))
    )
      return this.withoutPlan(plan, attacker, defender, weapon);
    return this.planner.follow(plan, attacker, defender) ?? this.pastPlan(plan, attacker, defender);
  }

  private withoutPlan(
    plan: BlowPlan | undefined,
    attacker: Combatant,
    defender: Combatant,
    weapon: Weapon,
  ): Struck {
    if (plan === undefined) addPlan(attacker.makeup, weapon, defender.makeup);
    return workOut(this.arena, attacker, defender, weapon);
  }

  private pastPlan(plan: BlowPlan, attacker: Combatant, defender: Combatant): Struck {
    return this.planner.isCurious
      ? this.learn(plan, attacker, defender)
      : workOut(this.arena, attacker, defender, plan.weapon);
  }

  private learn(plan: BlowPlan, attacker: Combatant, defender: Combatant): Struck {
    const { arena } = this;
    const waiting = arena.agenda.length;
    attacker.live.conditionsRead = WHOSE.first;
    defender.live.conditionsRead = WHOSE.second;
    try {
      return this.planner.learn(plan, attacker, defender, marksOf(attacker, defender), () => {
        const struck = workOut(arena, attacker, defender, plan.weapon);
        if (arena.agenda.length !== waiting) arena.driver.hasLooked = true;
        return struck;
      });
    } finally {
      attacker.live.conditionsRead = defender.live.conditionsRead = WHOSE.another;
    }
  }
}
