import { sumOf } from '../../../base/lists.js';
import { among } from '../../../engine/table.js';
import { interned } from '../../../base/interned.js';
import type { Table } from '../../../engine/table.js';
import { isHelpless } from '../../../events/event.js';
import { Program } from '../../../language/program.js';
import { isGroup } from '../../../language/step.js';
import {
  aimOf,
  nameOfRule,
  partsOfRule,
  type Part,
  type Targets,
  type WrittenRule,
} from '../../../language/written-rule.js';
import type { Action } from '../procedure/actions.js';
import type { Combatant } from '../procedure/combatant.js';
import { chooseFrom } from '../procedure/targeting.js';
import {
  around,
  choosePatient,
  foesInSight,
  friendsInSight,
  isBarred,
  whomItStrikes,
} from '../rules/magic/aim-spell.js';
import type { RowTargets } from '../rules/magic/listed-spells.js';
import type { Spell } from '../rules/magic/spell-book.js';
import { castsSensibly } from '../rules/magic/spell-tactic.js';
import { feetBetween, isEngaged } from '../rules/shared/space.js';
import type { Context } from './context.js';
import { copyOf, type Frame, frameFor, readAt, type Reading, run } from './frame.js';
import { Gate } from './gate.js';
import { canTouch } from './passes-over.js';
import { allOf, situationsTest } from './situation.js';
import { heals, membersOf, StepCompiler } from './steps.js';
import { areByTargetsSheet, isByTargetsSheet, TargetReading } from './target-reading.js';
import { numberIn, withValue } from './values.js';
import { worthOf } from './worth.js';

/** An option of this name says what each target is worth, in place of an estimate from the steps. */
const WORTH = 'worth';
const STRIKES_LEFT = 'strikes left';
const ALL = Number.MAX_SAFE_INTEGER;

/** What an action would be worth on one target. */
interface Appraisal {
  readonly target: Combatant;
  readonly worth: number;
  readonly isGood: boolean;
}

/** A rule's first action has its name, and any later one a number too. */
export function nameOfAction(rule: WrittenRule, part: Part): string {
  const index = partsOfRule(rule)
    .filter(({ on }) => on === 'action')
    .indexOf(part);
  return interned(index === 0 ? nameOfRule(rule) : `${nameOfRule(rule)}-${index + 1}`);
}

/** A part of a rule with the moment `action`. */
export class WrittenAction implements Action, Omit<Spell, 'level'> {
  readonly name: string;
  readonly level: number | undefined;
  readonly isScarce: boolean;
  readonly aim: Spell['aim'];
  private readonly kind: Targets['kind'];
  private readonly isHostile: boolean;
  private readonly gate: Gate;
  private readonly suits: TargetReading<boolean>;
  private readonly most: Reading;
  private readonly times: Reading | undefined;
  private readonly order: TargetReading<number> | undefined;
  private readonly worthAt: Reading;
  private readonly program: Program<Frame>;
  private readonly withFallen: boolean;

  constructor(
    context: Context,
    readonly use: Action['use'],
    private readonly table: Table,
  ) {
    const { rule, part } = context;
    const targets: RowTargets = part.targets ?? { kind: 'foe' };
    const { kind, times, order } = targets;
    this.name = nameOfAction(rule, part);
    this.level = part.level;
    this.kind = kind;
    this.isHostile = kind === 'foe' || kind === 'foes';
    this.withFallen = heals(part.do);
    this.aim = kind === 'foe' || kind === 'foes' ? kind : this.withFallen ? 'healing' : 'friends';
    this.isScarce = (part.uses ?? part.recharge ?? part.chance) !== undefined;
    this.gate = new Gate(context);
    const reaches = inReach(context, targets);
    const suits = allOf([
      this.isHostile &&
        part.level !== undefined &&
        (({ target }) => !target?.isImmuneTo('spell') && !target?.isImmuneTo('magic')),
      reaches,
      targets.where && situationsTest(targets.where, context),
      canTouch(context),
      this.gate.applies,
    ]);
    const isBySheet =
      !reaches && !part.when && !part.unless && areByTargetsSheet(targets.where ?? [], context);
    this.suits = new TargetReading(suits, isBySheet);
    this.most = context.amount(targets.most ?? (isGroup(kind) ? ALL : 1));
    this.times = times === undefined ? undefined : context.amount(times);
    this.order =
      order === undefined
        ? undefined
        : new TargetReading(context.amount(order), isByTargetsSheet(order, context));
    this.worthAt =
      rule.options && WORTH in rule.options ? context.amount(WORTH) : worthOf(part.do, aimOf(part), context);
    this.program = new Program(this.name);
    const compiler = new StepCompiler(this.program, context);
    const strike = (): void =>
      compiler.forEach(
        (frame) => this.choose(frame),
        (area) => compiler.steps(part.do, { ...aimOf(part), area }),
      );
    if (this.times) this.program.loop(nextStrike(this.times), strike);
    else strike();
  }

  isOffered(fighter: Combatant): boolean {
    const frame = frameFor(fighter, this.table, 'action');
    return this.gate.isReady(frame) && this.hasTarget(fighter) && this.gate.isLucky(frame);
  }

  isReady(fighter: Combatant): boolean {
    if (this.use === 'never') return false;
    if (this.gate.isFree === true) return true;
    const frame = frameFor(fighter, this.table, 'action');
    return this.gate.isReady(frame) && this.gate.isLucky(frame);
  }

  hasTarget(fighter: Combatant): boolean {
    if (this.level !== undefined && this.isHostile && isBarred(fighter)) return false;
    return this.candidates(frameFor(fighter, this.table, 'action'), 1).length > 0;
  }

  worth(fighter: Combatant): number {
    const frame = frameFor(fighter, this.table, 'action');
    frame.estimating = true;
    if (this.gate.isFree === false && !this.gate.isReady(frame)) return 0;
    const candidates = this.candidates(frame);
    if (this.level !== undefined && this.kind === 'foes' && !this.times)
      return this.worthInTurn(
        frame,
        this.order ? inOrder(this.order, frame, candidates) : this.useful(frame, candidates).map(targetOf),
      );
    const useful = this.useful(frame, candidates);
    if (useful.length === 0) return 0;
    let sum = 0;
    let best = -Infinity;
    for (const { worth } of useful) {
      sum += worth;
      best = Math.max(best, worth);
    }
    if (this.kind === 'ally') return best;
    const once = (sum / useful.length) * Math.min(useful.length, this.most(frame));
    return this.times ? Math.min(once * this.times(frame), sumOf(candidates.map(hitPointsOf))) : once;
  }

  /** With one frame for them all, since a spell may have only so much to share out. */
  private worthInTurn(frame: Frame, targets: readonly Combatant[]): number {
    let sum = 0;
    const most = this.most(frame);
    for (const target of most >= targets.length ? targets : targets.slice(0, most))
      sum += readAt(this.worthAt, frame, target);
    return sum;
  }

  take(fighter: Combatant): void {
    const frame = frameFor(fighter, this.table, 'action');
    this.gate.fire(frame);
    run(this.program, frame);
  }

  /** A caster takes in only those who are nearby, or as many foes as `limit` says. */
  private candidates(frame: Frame, limit?: number): Combatant[] {
    const { self } = frame;
    if (this.kind === 'self') return this.suited(frame, [self.live]);
    if (this.level !== undefined && this.isHostile) return foesInSight(self, limit, this.suits, frame);
    if (this.level !== undefined && this.kind === 'ally') return this.suited(frame, this.friendsThere(self));
    const others = membersOf(frame, this.isHostile ? 'foes' : 'allies', this.withFallen);
    return this.suited(frame, this.isHostile ? others : [self.live, ...others]);
  }

  private friendsThere(self: Combatant): readonly Combatant[] {
    return those(friendsInSight(self), this.withFallen ? isStandingOrHelpless : isStanding);
  }

  private suited(frame: Frame, fighters: readonly Combatant[]): Combatant[] {
    const found: Combatant[] = [];
    for (let index = 0; index < fighters.length; index++) {
      const target = fighters[index] as Combatant;
      if (this.suits.at(frame, target)) found.push(target);
    }
    return found;
  }

  /** Those on whom it would do some good, or else all of them. */
  private useful(frame: Frame, candidates: readonly Combatant[]): Appraisal[] {
    const all = new Array<Appraisal>(candidates.length);
    let good = 0;
    for (let index = 0; index < all.length; index++) {
      const target = candidates[index] as Combatant;
      const worth = this.worthAt(copyOf(frame, target, true));
      // Worth is counted in hit points, so it misses a foe who fights on with none.
      const isGood = worth > 0 || (this.isHostile && target.hp <= 0);
      all[index] = { worth, target, isGood };
      if (isGood) good++;
    }
    return good === 0 || good === all.length ? all : all.filter(({ isGood }) => isGood);
  }

  /** Foes are the one that the `target` tactic picks, and those listed next. Friends are those who need it most. */
  private choose(frame: Frame): readonly Combatant[] {
    const { self, table } = frame;
    const candidates = this.candidates(frame, ALL);
    const most = Math.max(0, this.most(frame));
    if (candidates.length === 0 || most === 0) return [];
    if (this.level !== undefined && this.isHostile) return this.caught(frame, candidates, most);
    if (candidates.length <= most) return candidates;
    const useful = this.useful(frame, candidates);
    if (this.isHostile) {
      const foes = useful.map(targetOf);
      const first = foes.length <= most ? 0 : foes.indexOf(chooseFrom(self, foes, table) as Combatant);
      return [...foes.slice(first), ...foes.slice(0, first)].slice(0, most);
    }
    if (this.kind === 'ally' && this.level !== undefined && this.withFallen) {
      const isSensible = castsSensibly(self);
      return [choosePatient(self, isSensible ? useful.map(targetOf) : candidates, isSensible, table)];
    }
    const friends = useful.sort((a, b) => b.worth - a.worth).map(targetOf);
    if (this.kind === 'allies') return friends.slice(0, most);
    return [
      table.pick(
        self,
        'patient',
        among(friends, () => 0),
      ),
    ];
  }

  /** A spell catches whomever it strikes, friend or foe, and those listed next on that side. */
  private caught(frame: Frame, candidates: Combatant[], most: number): readonly Combatant[] {
    const { self, table } = frame;
    const foes = membersOf(frame, 'foes', false);
    const catchesAll = foes.length <= most && foes.every(({ side }) => side === foes[0]?.side);
    const useful = catchesAll ? foes : this.useful(frame, candidates).map(targetOf);
    const struck = whomItStrikes(self, useful.length === foes.length ? undefined : useful, table);
    if (!struck) return [];
    if (most === ALL && struck.side !== self.side) return candidates;
    if (this.order)
      return inOrder(
        this.order,
        frame,
        this.suited(
          frame,
          around(struck, most, ({ standing }) => standing),
        ),
      );
    return most === 1
      ? this.suited(frame, [struck])
      : around(struck, most, (each) => each.standing && this.suits.at(frame, each));
  }
}

const isStanding = ({ acting }: Combatant): boolean => acting.standing;
const isStandingOrHelpless = ({ acting }: Combatant): boolean => acting.standing || isHelpless(acting.status);

const those = (
  fighters: readonly Combatant[],
  test: (fighter: Combatant) => boolean,
): readonly Combatant[] => (fighters.every(test) ? fighters : fighters.filter(test));

const hitPointsOf = ({ hp }: Combatant): number => hp;

const targetOf = ({ target }: Appraisal): Combatant => target;

/** The lowest first. */
function inOrder(
  order: TargetReading<number>,
  frame: Frame,
  fighters: readonly Combatant[],
): readonly Combatant[] {
  for (let at = 1; at < fighters.length; at++)
    if (!(order.at(frame, fighters[at - 1] as Combatant) <= order.at(frame, fighters[at] as Combatant)))
      return fighters.toSorted((a, b) => order.at(frame, a) - order.at(frame, b));
  return fighters;
}

/** Counts the strikes of a spell that has several. Nothing that one of them has named is kept for the next. */
const nextStrike =
  (times: Reading): Reading<boolean> =>
  (frame) => {
    const left = numberIn(frame.values, STRIKES_LEFT) ?? times(frame);
    frame.values = withValue(null, STRIKES_LEFT, left - 1);
    return left > 0;
  };

/** With no range, an action at one foe needs melee, unless it is a spell, and any other reaches as far as it likes. */
function inReach(context: Context, { kind, range }: Targets): Reading<boolean> | undefined {
  if (kind !== 'foe' && kind !== 'foes') return undefined;
  if (range === undefined && (kind === 'foes' || context.part.level !== undefined)) return undefined;
  const feet = context.amount(range ?? 0);
  return (frame) => {
    const { self, target = self } = frame;
    const reach = feet(frame);
    return reach > 0 ? feetBetween(self, target) <= reach : isEngaged(self) && isEngaged(target);
  };
}
