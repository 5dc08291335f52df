import { ON_TABLE } from '../../../language/logged.js';
import { interned } from '../../../base/interned.js';
import { NumberTooLarge } from '../../../base/failure.js';
import type { Dice } from '../../../dice/expression.js';
import { formatDice } from '../../../dice/format.js';
import { nobody } from '../../../events/create.js';
import { isHelpless } from '../../../events/event.js';
import { MAX_REPEATS } from '../../../language/limits.js';
import type { Program } from '../../../language/program.js';
import { within } from '../../../language/situation.js';
import {
  type Aim,
  aimInside,
  allSteps,
  type Amount,
  type Group,
  isGroup,
  type Step,
  subjectOf,
  type Verb,
  verbOf,
} from '../../../language/step.js';
import { aimOf, nameOfRule } from '../../../language/written-rule.js';
import type { Combatant } from '../procedure/combatant.js';
import { foesShareStep } from '../procedure/shared-step.js';
import { saves, type SavingThrow } from '../rules/shared/saving-throw.js';
import { moving, provoking } from './battlefield.js';
import { checking } from './check.js';
import { type Context, letKey } from './context.js';
import {
  attacking,
  changing,
  type Deed,
  draining,
  ending,
  giving,
  healing,
  hurting,
  perform,
  puttingOut,
} from './deeds.js';
import { SAYS } from '../../../language/logged.js';
import { type Frame, readAt, type Reading } from './frame.js';
import { entryFor } from './names.js';
import { numberIn, valueIn, withoutKeysFrom, withValue } from './values.js';

interface Scope extends Aim {
  /** Inside a step for several targets: where the damage that is rolled once for all of them is kept. */
  readonly area: string | undefined;
}

/** Whether some steps can do anything for one who is out of the fight. */
export const heals = (steps: readonly Step[] | undefined): boolean =>
  allSteps(steps).some(({ heal }) => heal !== undefined);

/** The foes in the fight, or the others of self's side, with those who lie helpless if they are to be healed. */
export function membersOf({ self }: Frame, group: Group, withFallen: boolean): Combatant[] {
  if (group === 'foes') return self.foes.filter(({ standing }) => standing);
  return self.company.filter(
    ({ id, acting }) => id !== self.id && (acting.standing || (withFallen && isHelpless(acting.status))),
  );
}

/** Those of a step's group whom it takes, in order. */
export function groupOf(step: Step, group: Group, context: Context): Reading<Combatant[]> {
  const { type } = context.part;
  const [order, most] = [step.order, step.most].map((each) =>
    each === undefined ? undefined : context.amount(each, step),
  );
  const where = most && step.where !== undefined ? context.amount(step.where) : undefined;
  const withFallen = heals([step]);
  return (frame) => {
    let members = membersOf(frame, group, withFallen);
    if (type !== undefined) members = members.filter((each) => !each.isImmuneTo(type));
    if (where) members = members.filter((target) => readAt(where, frame, target) !== 0);
    if (order) {
      const ranked = members.map((target) => ({ target, rank: readAt(order, frame, target) }));
      members = ranked.sort((a, b) => a.rank - b.rank).map(({ target }) => target);
    }
    return most ? members.slice(0, Math.max(0, most(frame))) : members;
  };
}

/** Adds the steps of one part of a rule to a program. */
export class StepCompiler {
  constructor(
    private readonly program: Program<Frame>,
    private readonly context: Context,
  ) {}

  steps(steps: readonly Step[] = [], scope: Scope = { ...aimOf(this.context.part), area: undefined }): void {
    for (const step of steps) this.step(step, scope);
  }

  /** Makes each of some fighters the target in turn. */
  forEach(members: Reading<readonly Combatant[]>, body: (area: string) => void): void {
    const { program } = this;
    const slot = `each ${program.instructions.length} `;
    const [ids, next, earlier] = [interned(`${slot}ids`), interned(`${slot}next`), interned(`${slot}target`)];
    program.add((frame) => {
      const { values, target } = frame;
      const listed = withValue(
        values,
        ids,
        members(frame).map(({ id }) => id),
      );
      frame.values = withValue(withValue(listed, next, 0), earlier, target?.id ?? -1);
    });
    const advance = (frame: Frame): boolean => {
      const { values, self } = frame;
      const index = numberIn(values, next) ?? 0;
      const id = (valueIn(values, ids) as readonly number[])[index];
      const target = id ?? numberIn(values, earlier) ?? -1;
      frame.target = target < 0 ? undefined : self.other(target);
      frame.values = id === undefined ? withoutKeysFrom(values, slot) : withValue(values, next, index + 1);
      self.arena.chain.lapped(self, frame.table);
      return id !== undefined;
    };
    program.loop(advance, () => body(slot));
  }

  private step(step: Step, scope: Scope): void {
    const { program, context } = this;
    const { who } = step;
    // With `most`, the test has been made already.
    const where =
      step.where === undefined || step.most !== undefined ? undefined : context.amount(step.where);
    const tested = (inner: Scope): void => {
      if (where)
        program.onlyIf(
          (frame) => where(frame) !== 0,
          () => this.deed(step, inner),
        );
      else this.deed(step, inner);
    };
    if (isGroup(who)) this.forEach(groupOf(step, who, context), (area) => tested({ ...scope, area }));
    else tested(scope);
  }

  private deed(step: Step, scope: Scope): void {
    const { program, context } = this;
    const person = context.person(subjectOf(step, scope));
    const amount = (each: Amount = 0): Reading => context.amount(each, step);
    const arm = (steps: readonly Step[] | undefined) => (): void =>
      this.steps(steps, { ...aimInside(step, scope), area: scope.area });
    const act = (deed: Deed): void =>
      program.add((frame) => {
        const subject = person(frame);
        if (subject) perform(deed, frame, subject, step);
      });
    const saving = (fail: () => void, pass?: () => void): void => {
      const bonus = amount(step.bonus);
      const pick = (frame: Frame): number => {
        const subject = person(frame);
        // One whom another has felled in this step still saves, since what follows may fall on self.
        return subject && (subject.live.standing || (foesShareStep(subject.arena) && subject.acting.standing))
          ? Number(saves(subject, step.save as SavingThrow, frame.table, bonus(frame)))
          : -1;
      };
      program.branch(pick, pass ? [fail, pass] : [fail]);
    };
    const unlessSaved = (deed: Deed): void => (step.save === undefined ? act(deed) : saving(() => act(deed)));
    const { say } = step;
    if (say !== undefined)
      program.add(({ table, self, target }) =>
        table.note('rule-applied', self, target ?? nobody, SAYS, 0, 0, say),
      );

    const change = (verb: 'add' | 'set'): void => {
      for (const [name, each] of step[verb] ?? []) act(changing(name, verb, amount(each), context));
    };
    const compilers: Partial<Record<Verb, () => void>> = {
      hurt: () => act(hurting(step, this.damage(step, scope), context)),
      heal: () => act(healing(amount(step.heal), context)),
      drain: () => unlessSaved(draining(amount(step.drain), context)),
      add: () => change('add'),
      set: () => change('set'),
      give: () => unlessSaved(giving(step, context)),
      end: () => act(ending(step.end ?? '', context)),
      out: () => unlessSaved(puttingOut(step.out ?? 'dead', context)),
      attack: () => act(attacking(step, context)),
      save: () => saving(arm(step.fail), step.pass && arm(step.pass)),
      check: () => program.branch(checking(step, context), [arm(step.fail), arm(step.pass)]),
      move: () => act(moving(step.move ?? 'out')),
      provoke: () => act(provoking(step.provoke === 'advantage')),
      if: () => {
        const test = amount(step.if);
        program.branch(
          (frame) => Number(test(frame) === 0),
          [arm(step.do), ...(step.else ? [arm(step.else)] : [])],
        );
      },
      roll: () =>
        program.branch(
          this.row(step),
          (step.table ?? []).map(([, steps]) => arm(steps)),
        ),
      let: () => {
        for (const [name, each] of step.let ?? []) {
          const [key, value] = [letKey(name), amount(each)];
          program.add((frame) => (frame.values = withValue(frame.values, key, value(frame))));
        }
      },
      repeat: () =>
        this.repeat(amount(step.repeat), () =>
          this.steps(step.do, { ...aimInside(step, scope), area: undefined }),
        ),
      choose: () =>
        program.branch(
          this.choice(step),
          (step.choose ?? []).map(([, steps]) => arm(steps)),
        ),
      do: arm(step.do),
      say: () => undefined,
    };
    compilers[verbOf(step)]?.();
  }

  /** Rolls on a table, and gives the number of the row. */
  private row(step: Step): Reading {
    const [roll, name] = [this.context.amount(step.roll ?? 0, step), nameOfRule(this.context.rule)];
    return (frame) => {
      const total = roll(frame);
      frame.table.note('rule-applied', frame.self, nobody, ON_TABLE, total, 0, name);
      return (step.table ?? []).findIndex(([range]) => within(range, total));
    };
  }

  /** An area's dice are rolled for its first target, and kept for the rest. */
  private damage(step: Step, { area }: Scope): Reading {
    const { hurt = 0, purpose } = step;
    if (area === undefined) return this.context.amount(hurt, { purpose });
    const slot = `${area}rolled ${this.program.instructions.length}`;
    let rolls = 0;
    // The dice of each roll are seldom other than the last time.
    const keys: { readonly dice: Dice; readonly key: string }[] = [];
    const through = (frame: Frame, dice: Dice, roll: () => number): number => {
      let known = keys[rolls];
      if (known?.dice !== dice) known = keys[rolls] = { dice, key: `${slot} ${rolls} ${formatDice(dice)}` };
      rolls++;
      let total = numberIn(frame.values, known.key);
      if (total === undefined) frame.values = withValue(frame.values, known.key, (total = roll()));
      return total;
    };
    const read = this.context.amount(hurt, { purpose, through });
    return (frame) => {
      rolls = 0;
      return read(frame);
    };
  }

  private repeat(times: Reading, body: () => void): void {
    const { program } = this;
    const slot = interned(`repeat ${program.instructions.length} `);
    program.add((frame) => {
      const count = times(frame);
      if (count > MAX_REPEATS)
        throw new NumberTooLarge(
          `The rule ${frame.table.rule} would repeat ${count} times, past the limit of 1,000.`,
        );
      frame.values = withValue(frame.values, slot, count);
    });
    const advance = (frame: Frame): boolean => {
      const left = numberIn(frame.values, slot) as number;
      frame.values = left > 0 ? withValue(frame.values, slot, left - 1) : withoutKeysFrom(frame.values, slot);
      frame.self.arena.chain.lapped(frame.self, frame.table);
      return left > 0;
    };
    program.loop(advance, body);
  }

  private choice(step: Step): Reading {
    const purpose = interned(step.purpose ?? nameOfRule(this.context.rule));
    const options = (step.choose ?? []).map(([label]) => label);
    return ({ table, self, target }) => {
      const usual = (): string =>
        options.find((label) => label === entryFor(self.sheet.tactics, purpose)) ?? options[0] ?? '';
      return options.indexOf(table.decide(self, { purpose, options, about: target }, usual));
    };
  }
}
