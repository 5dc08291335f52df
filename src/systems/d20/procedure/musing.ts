import type { Driver } from '../../../engine/driver.js';
import { cut } from '../../../base/lists.js';
import type { Dice } from '../../../dice/expression.js';
import { likelyTotal } from '../../../dice/likely-totals.js';
import { type Question, Table } from '../../../engine/table.js';
import type { Someone } from '../../../events/create.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import type { BoundHandler } from './hooks.js';
import type { Prospect } from './stages.js';

// Tactics learn what a blow would do by asking the rules themselves, so that no rule is written twice.

/** It shows the true state, but rolls, logs and changes nothing. Its dice fall at their mean. */
export class QuietTable extends Table {
  /** What every d20 shows, or 0 for its mean. */
  d20 = 0;
  /** How many dice it has been asked for. */
  rolls = 0;

  /** @param round What it makes of a mean that is not whole. */
  constructor(
    driver: Driver,
    rule: string,
    private readonly round: (mean: number) => number,
  ) {
    super(driver, rule);
  }

  override rollWithDiceOf(_owner: Someone, sides: number): number {
    this.rolls++;
    return sides === 20 && this.d20 !== 0 ? this.d20 : this.round((sides + 1) / 2);
  }

  override rollTotal(dice: Dice): number {
    this.rolls++;
    return this.round(likelyTotal(dice));
  }

  override merged<T>(roll: () => T): T {
    return roll();
  }

  override decide<Option extends string>(
    _: Someone,
    _question: Question<Option>,
    tactic: () => Option,
  ): Option {
    return tactic();
  }

  override picked<T extends Someone>(_actor: Someone, _purpose: string, chosen: T): T {
    return chosen;
  }

  override emit(): void {}

  override setCondition(): void {}

  override setCounter(): void {}

  override takeHitPoints(): void {}

  override note(): void {}
}

/** A rule's quiet tables, which round their dice down and up. */
export class QuietTables {
  readonly down: QuietTable;
  readonly up: QuietTable;

  constructor(driver: Driver, rule: string) {
    this.down = new QuietTable(driver, rule, Math.floor);
    this.up = new QuietTable(driver, rule, Math.ceil);
  }
}

/** Tells whoever counts the work of a combat that a stage has been gone through in thought. */
const muse = ({ driver }: Arena): void => driver.listener?.mused?.();

const NO_ANSWERS: readonly never[] = [];

/** What each rule would answer at a stage. Whatever one of them sets off is called off. */
export function answers<Subject, Result>(
  arena: Arena,
  hooks: BoundHandler<Subject, Result> | undefined,
  subject: NoInfer<Subject>,
): readonly Result[] {
  muse(arena);
  if (!hooks) return NO_ANSWERS;
  const waiting = arena.agenda.length;
  const all = [hooks.run(subject, hooks.quiet.down, hooks.options)];
  for (let hook = hooks.next; hook !== undefined; hook = hook.next)
    all.push(hook.run(subject, hook.quiet.down, hook.options));
  cut(arena.agenda, waiting);
  return all;
}

/** What the rules would add at a stage. Their dice must be whole, so they are rounded down and then up. */
export function likelySum<Subject>(
  arena: Arena,
  hooks: BoundHandler<Subject, number> | undefined,
  subject: NoInfer<Subject>,
): number {
  if (hooks === undefined) return 0;
  // Once for each rounding.
  muse(arena);
  muse(arena);
  const waiting = arena.agenda.length;
  let low = 0;
  let high = 0;
  for (let hook: typeof hooks | undefined = hooks; hook !== undefined; hook = hook.next) {
    const { down, up } = hook.quiet;
    const { rolls } = down;
    const share = hook.run(subject, down, hook.options);
    low += share;
    high += down.rolls === rolls ? share : hook.run(subject, up, hook.options);
  }
  cut(arena.agenda, waiting);
  return (low + high) / 2;
}

let isGlancing = false;

/** Weighing looks one choice deep. Inside it, only plain harm counts, so that weighing cannot lead back to itself. */
export function atAGlance<T>(look: () => T): T {
  const before = isGlancing;
  isGlancing = true;
  try {
    return look();
  } finally {
    isGlancing = before;
  }
}

export const countsOnlyHarm = (): boolean => isGlancing;

/** Whether any rule has a moment for the fighter that could be worth something. */
export const hasMomentsToWeigh = (fighter: Combatant): boolean => fighter.hooks.worthOfMoments !== undefined;

export function worthOfMoments(prospect: Prospect): number {
  const { arena, hooks } = prospect.self;
  muse(arena);
  let sum = 0;
  for (let hook = hooks.worthOfMoments; hook !== undefined; hook = hook.next)
    sum += hook.run(prospect, hook.quiet.down, hook.options);
  return sum;
}
