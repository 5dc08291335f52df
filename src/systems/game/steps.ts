import { NumberTooLarge } from '../../base/failure.js';
import { interned } from '../../base/interned.js';
import { fold } from '../../base/spelling.js';
import { nobody } from '../../events/create.js';
import { isHelpless } from '../../events/event.js';
import { MAX_REPEATS } from '../../language/limits.js';
import { numbersSaid, ON_TABLE, SAYS } from '../../language/logged.js';
import { within } from '../../language/situation.js';
import {
  type Aim,
  type Amount,
  aimInside,
  allSteps,
  type Group,
  isGroup,
  type Step,
  subjectOf,
  type Verb,
  verbOf,
} from '../../language/step.js';
import { aimOf, nameOfRule, namesInAmount, type Part } from '../../language/written-rule.js';
import { attacking } from './attacks.js';
import {
  changing,
  type Deed,
  ending,
  giving,
  healing,
  hurting,
  puttingOut,
  raising,
  saving,
} from './deeds.js';
import type { Figure } from './figure.js';
import type { Frame, Reading } from './frame.js';
import type { Gate } from './gate.js';
import { checking, logging, readingTable } from './own-steps.js';
import { type Kept, Scope } from './scope.js';

export interface Setting extends Aim {
  /** Inside a step for several targets, whose damage is rolled once for all. */
  readonly kept?: Kept | undefined;
}

const NONE_LEFT: readonly number[] = [];

export const AT_SELF: Setting = { harmed: 'self', helped: 'self' };
const AT_TARGET: Setting = { harmed: 'target', helped: 'self' };

export const heals = (steps: readonly Step[] | undefined): boolean =>
  allSteps(steps).some(({ heal }) => heal !== undefined);

/** A test of targets that asks this takes in those who lie helpless. */
export const asksWhoStands = (where: Amount | undefined): boolean =>
  namesInAmount(where).some((name) => fold(name) === 'target.standing');

/** Adds steps to the routine of a scope. A branch that its build can never take is left out. */
export class StepCompiler {
  constructor(
    private readonly scope: Scope,
    private readonly part: Part = {},
  ) {}

  steps(steps: readonly Step[] = [], setting?: Setting): void {
    const usual = this.part.on === 'action' ? aimOf(this.part) : AT_TARGET;
    for (const step of steps) this.step(step, setting ?? usual);
  }

  /** After a gate has been passed. */
  paid(gate: Gate): void {
    const { routine, play } = this.scope;
    if (gate.costsDearly) routine.add((frame) => play.fates.settle(frame.self, frame.self, frame));
  }

  /** Makes each of some fighters the target in turn. `body` is given the slot for an area's dice. */
  forEach(members: Reading<readonly Figure[]>, body: (kept: Kept) => void, seeksFallen = false): void {
    const { routine, play, table } = this.scope;
    const [left, earlier, kept] = [routine.slot(), routine.slot(), routine.slot()];
    routine.add((frame) => {
      frame.held[left] = members(frame).map(({ id }) => id);
      frame.held[earlier] = frame.target?.id ?? -1;
      frame.held[kept] = undefined;
    });
    for (const slot of [left, earlier, kept]) routine.reads(slot);
    const advance = (frame: Frame): boolean => {
      const ids = frame.held[left] as readonly number[];
      const id = ids.at(0);
      frame.held[left] = ids.length > 1 ? ids.slice(1) : NONE_LEFT;
      const next = id ?? (frame.held[earlier] as number);
      frame.target = next < 0 ? undefined : play.cast.at(next);
      if (seeksFallen) frame.fallen = id === undefined || play.board.stands(play.cast.at(id)) ? -1 : id;
      play.machine.lapped(frame.self, table, 1);
      return id !== undefined;
    };
    routine.loop(advance, () => body({ slot: kept, sets: 0 }));
  }

  private groupOf(step: Step, group: Group): Reading<Figure[]> {
    const { scope } = this;
    const { board, cast } = scope.play;
    const { type } = this.part;
    const [order, most] = [step.order, step.most].map((each) =>
      each === undefined ? undefined : scope.amount(each),
    );
    const where = most && step.where !== undefined ? scope.amount(step.where) : undefined;
    const reachesFallen = asksWhoStands(step.where) || (group === 'allies' && heals([step]));
    const isFoes = group === 'foes';
    const about = (member: Figure, read: Reading, frame: Frame): number => {
      frame.target = member;
      return read(frame);
    };
    const belongs = (each: Figure, frame: Frame): boolean =>
      (isFoes ? each.side !== frame.self.side : each.side === frame.self.side && each.id !== frame.self.id) &&
      // In a shared step, friends are as it found them, and foes are picked among those who still stand.
      ((isFoes ? board.stands(each) : board.seemsToStand(each, frame)) ||
        (reachesFallen && isHelpless(board.status(each)))) &&
      (type === undefined || !each.build.defences?.isImmuneTo(type)) &&
      (!where || about(each, where, frame) !== 0);
    const ranked = (members: readonly Figure[], by: Reading, frame: Frame): Figure[] =>
      members
        .map((member) => ({ member, rank: about(member, by, frame) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ member }) => member);
    return (frame) => {
      const { target } = frame;
      let members: Figure[] = [];
      for (const each of cast.figures) if (belongs(each, frame)) members.push(each);
      if (order) members = ranked(members, order, frame);
      frame.target = target;
      const count = most ? Math.max(0, most(frame)) : members.length;
      return count < members.length ? members.slice(0, count) : members;
    };
  }

  private step(step: Step, setting: Setting): void {
    // With `most`, the test has been made already.
    const where = step.most === undefined ? (step.where ?? 1) : 1;
    const tested = (inner: Setting): void => this.either(where, () => this.deed(step, inner));
    if (isGroup(step.who))
      this.forEach(
        this.groupOf(step, step.who),
        (kept) => tested({ ...setting, kept }),
        asksWhoStands(step.where),
      );
    else tested(setting);
  }

  private either(formula: number | string, ifTrue: () => void, ifFalse?: () => void): void {
    const test = this.scope.folded(formula);
    if (typeof test === 'number') {
      (test === 0 ? ifFalse : ifTrue)?.();
      return;
    }
    this.scope.routine.fork(test, ifTrue, ifFalse);
  }

  private deed(step: Step, setting: Setting): void {
    const { scope, part } = this;
    const { routine } = scope;
    const [person, isAimed] = [scope.person(subjectOf(step, setting)), Boolean(step.who)];
    // With no target, a step that does not say whom it is for falls on self.
    const subject: Deed['subject'] = (frame) => person(frame) ?? (isAimed ? undefined : frame.self);
    const deed: Deed = { scope, step, part, subject, kept: setting.kept };
    const arm = (steps: readonly Step[] | undefined) => (): void =>
      this.steps(steps, { ...aimInside(step, setting), kept: setting.kept });
    const unlessSaved = (act: (deed: Deed) => void): void =>
      step.save === undefined ? act(deed) : routine.branch(saving(deed), [() => act(deed)]);
    if (step.say !== undefined) this.say(step.say);

    const arms = (rows: readonly (readonly [unknown, readonly Step[]])[] = []): (() => void)[] =>
      rows.map(([, steps]) => arm(steps));
    const compilers: Partial<Record<Verb, () => void>> = {
      hurt: () => hurting(deed),
      heal: () => healing(deed),
      add: () => changing(deed),
      set: () => changing(deed),
      give: () => unlessSaved(giving),
      end: () => ending(deed),
      out: () => unlessSaved(puttingOut),
      attack: () => attacking(deed),
      raise: () => raising(deed),
      save: () => routine.branch(saving(deed), [arm(step.fail), arm(step.pass)]),
      if: () =>
        step.as === undefined
          ? this.either(step.if ?? 0, arm(step.do), step.else && arm(step.else))
          : routine.fork(checking(step, scope), arm(step.do), arm(step.else)),
      read: () => readingTable(step, scope, arm(step.do)),
      log: () => logging(deed),
      roll: () => routine.branch(this.row(step), arms(step.table)),
      let: () => this.let(step),
      repeat: () =>
        this.repeat(step, () => this.steps(step.do, { ...aimInside(step, setting), kept: undefined })),
      choose: () => routine.branch(this.choice(step), arms(step.choose)),
      do: arm(step.do),
    };
    compilers[verbOf(step)]?.();
  }

  private let(step: Step): void {
    const { scope } = this;
    const { rule } = scope.source;
    for (const [name, amount] of step.let ?? []) {
      const value = scope.folded(amount, { purpose: rule ? `${rule.id}-${name}` : name });
      const slot = scope.let(name);
      if (typeof value === 'number' && scope.play.book.isNamedOnce(step, name))
        scope.routine.constants.set(fold(name), value);
      scope.routine.let(slot, value);
    }
  }

  private say(words: string): void {
    const { play, build, source, routine, table } = this.scope;
    // Only a log needs the numbers, so they are read apart from the routine, and keep none of its values alive.
    const [first, second] = numbersSaid(words).map((name): Reading => {
      const key = interned(fold(name));
      return this.scope.isLet(name) && !name.includes('.') && !Object.hasOwn(source.options ?? {}, name)
        ? (frame) => frame.valueOf(key)
        : new Scope(play, build, source).amount(name);
    });
    routine.log((frame) => {
      table.note(
        'rule-applied',
        frame.self,
        frame.target ?? nobody,
        SAYS,
        first?.(frame) ?? 0,
        second?.(frame) ?? 0,
        words,
      );
    });
  }

  private get name(): string {
    const { source, routine } = this.scope;
    return source.rule ? nameOfRule(source.rule) : routine.name;
  }

  /** Rolls on a table, and gives the number of the row. */
  private row({ roll = 0, table: rows = [] }: Step): Reading {
    const { scope, name } = this;
    const read = scope.amount(roll, { purpose: `${scope.source.rule?.id ?? name}-table` });
    return (frame) => {
      const total = read(frame);
      scope.table.note('rule-applied', frame.self, nobody, ON_TABLE, total, 0, name);
      return rows.findIndex(([range]) => within(range, total));
    };
  }

  private repeat({ repeat = 0 }: Step, body: () => void): void {
    const { scope } = this;
    const { routine, table, play } = scope;
    const times = scope.folded(repeat);
    if (typeof times === 'number' && times <= 0) return;
    const left = routine.slot();
    routine.add((frame) => {
      const count = typeof times === 'number' ? times : times(frame);
      if (count > MAX_REPEATS)
        throw new NumberTooLarge(
          `The rule ${table.rule} would repeat ${count} times, past the limit of 1,000.`,
        );
      frame.held[left] = count;
    });
    routine.reads(left);
    routine.loop((frame) => {
      const count = frame.held[left] as number;
      frame.held[left] = count - 1;
      play.machine.lapped(frame.self, table, 1);
      return count > 0;
    }, body);
  }

  private choice({ purpose: named, choose = [], usually = [] }: Step): Reading {
    const { scope } = this;
    const purpose = interned(named ?? this.name);
    const options = choose.map(([label]) => label);
    const told = options.find((label) => label === scope.build.sheet.tactics?.[purpose]);
    const tests = usually.map(([label, test]) => [label, scope.amount(test)] as const);
    scope.willRoll();
    return (frame) => {
      const usual = (): string =>
        told ?? tests.find(([, holds]) => holds(frame) !== 0)?.[0] ?? options[0] ?? '';
      scope.play.machine.hasBranched = true;
      return options.indexOf(
        scope.table.decide(frame.self, { purpose, options, about: frame.target }, usual),
      );
    };
  }
}
