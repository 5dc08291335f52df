import { interned } from '../../base/interned.js';
import type { Compiled } from '../../dice/compile-formula.js';
import { readingOf, Term, termOf, valueOf } from '../../dice/term.js';
import { counterSet, nobody } from '../../events/create.js';
import { countersOf, FIRES } from '../../language/logged.js';
import type { Situation } from '../../language/situation.js';
import { nameOfRule, type Part, type WrittenRule } from '../../language/written-rule.js';
import type { Score } from './board.js';
import type { Frame, Reading } from './frame.js';
import type { Scope } from './scope.js';

/** It holds unless it comes to 0. */
type Test = Term<Frame>;

function allOf(tests: readonly (Test | false | undefined)[]): Test {
  const [first = Term.constant<Frame>(1), ...others] = tests.filter((test) => test instanceof Term);
  return others.reduce((all, test) => Term.of('and', all, test), first);
}

/** All that stands between a part of a rule and its firing. */
export class Gate {
  /** Whether it can never fire for this build. */
  readonly isShut: boolean;
  /** Self has the rule, a use of it left, and what it costs. */
  readonly ready: Test;
  /** `when`, `unless` and the target's immunity. */
  readonly applies: Test;
  /** Both of those. */
  readonly due: Test;
  /** As much of that as can be tested without rolling or spending anything. */
  readonly seemsDue: Test;
  private readonly luck: Reading<boolean> | undefined;
  private readonly name: string;
  private readonly hasUses: boolean;
  private readonly recharges: boolean;
  private readonly isAction: boolean;
  private readonly counters: ReturnType<typeof countersOf>;
  private readonly costs: readonly (readonly [Score, Reading])[];

  constructor(
    private readonly scope: Scope,
    rule: WrittenRule,
    part: Part,
  ) {
    const { when = [{ formula: 1 }], unless = [], type, chance, recharge, cost = [] } = part;
    const { table, play } = scope;
    const { board } = play;
    const { used, spent } = (this.counters = countersOf(rule, part));
    const condition = play.conditionOf(rule);
    this.name = nameOfRule(rule);
    this.hasUses = part.uses !== undefined;
    this.recharges = Boolean(recharge);
    this.isAction = part.on === 'action';
    const uses = part.uses === undefined ? undefined : scope.amount(part.uses);
    this.costs = cost.map(([name, amount]) => [
      board.score(play.book.glossary.find(name)?.name ?? name),
      scope.amount(amount),
    ]);
    const counted = (counter: string): Test => Term.read(({ self }) => board.counter(self, counter));
    const bears = condition && termOf(play.sheets.bearing(condition));
    const ready = [
      bears,
      uses && Term.of('<', counted(used), termOf(uses)),
      recharge && Term.not(counted(spent)),
      ...this.costs.map(([score, price]) =>
        Term.of(
          '>=',
          Term.read<Frame>(({ self }) => board.read(score, self)),
          termOf(price),
        ),
      ),
    ];
    this.ready = allOf(ready);
    const seemsReady = scope.hasEffects ? allOf([bears]) : this.ready;

    const anyOf = (situations: readonly Situation[]): Compiled<Frame> => {
      const tests = situations.map(({ formula = 1 }) => scope.folded(formula)).filter((test) => test !== 0);
      if (tests.length < 2) return tests[0] ?? 0;
      return readingOf(tests.map(termOf).reduce((any, test) => Term.of('or', any, test)));
    };
    const [holds, fails] = [anyOf(when), anyOf(unless)];
    this.isShut = holds === 0 || (typeof fails === 'number' && fails !== 0);
    const applies = [
      type !== undefined &&
        !condition &&
        Term.read<Frame>(({ target }) => Number(!target?.build.defences?.isImmuneTo(type))),
      typeof holds !== 'number' && termOf(holds),
      typeof fails !== 'number' && Term.not(termOf(fails)),
    ];
    this.applies = allOf(applies);
    this.due = allOf([...ready, ...applies]);
    this.seemsDue = scope.hasEffects ? seemsReady : this.due;

    const [most, purpose] = [scope.amount(chance?.most ?? 0), interned(`chance:${rule.id}`)];
    if (chance) scope.willRoll();
    this.luck =
      chance &&
      ((frame) => {
        const needed = most(frame);
        if (typeof play.machine.reroll === 'number')
          return needed >= (play.machine.reroll === 1 ? 1 : chance.sides);
        play.machine.hasBranched = true;
        return table.merged(() => table.roll(chance.sides, purpose, frame.self, frame.target) <= needed);
      });
  }

  isDue(frame: Frame): boolean {
    return valueOf(this.due, frame) !== 0;
  }

  isLucky(frame: Frame): boolean {
    return this.luck === undefined || this.luck(frame);
  }

  private spend(frame: Frame): void {
    const { table, play } = this.scope;
    const { self } = frame;
    const { used, spent } = this.counters;
    if (this.hasUses) table.emit(counterSet(self, used, play.board.counter(self, used) + 1));
    if (this.recharges) table.emit(counterSet(self, spent, 1));
    if (this.costs.length > 0) this.pay(frame);
  }

  private pay(frame: Frame): void {
    const { table, play } = this.scope;
    const { self } = frame;
    const prices = this.costs.map(([score, price]) => [score, price(frame)] as const);
    for (const [score, price] of prices) play.board.change(score, self, -price, self, table);
  }

  /** Whether what it costs can put self out. */
  get costsDearly(): boolean {
    return this.costs.some(([score]) => score.isVital);
  }

  /** Spends a use, and logs that the rule has fired. */
  fire(frame: Frame): void {
    const { table, play } = this.scope;
    const { self, target = nobody } = frame;
    table.note('rule-applied', self, target, FIRES, Number(this.isAction), 0, this.name);
    this.spend(frame);
    play.machine.lapped(self, table);
  }

  /** Fires if everything allows it. */
  pass(frame: Frame): boolean {
    if (!this.isDue(frame) || !this.isLucky(frame)) return false;
    this.fire(frame);
    return true;
  }

  /** For a standing change that is due, which its own event tells of. */
  passQuietly(frame: Frame): boolean {
    if (!this.isLucky(frame)) return false;
    if (this.scope.play.machine.reroll === undefined) this.spend(frame);
    return true;
  }
}
