import { fold, show } from '../../../base/spelling.js';
import type { Table } from '../../../engine/table.js';
import { MOMENTS } from '../../../language/moments.js';
import { WAYS_OUT } from '../../../language/step.js';
import { Combatant } from '../procedure/combatant.js';
import type { Occasion } from '../procedure/moments.js';
import { SAVING_THROWS, type SavingThrow } from '../rules/shared/saving-throw.js';
import { Context } from './context.js';
import { attacking, type Deed, hurting, isInTheFight, perform, puttingOut } from './deeds.js';
import { frameFor, frameOf, type Frame } from './frame.js';
import { RULEBOOKS, type Rulebook } from './rulebook.js';
import { numberIn, withValue } from './values.js';

/** The steps of the rule language that a fighter's own methods cannot take. */
export interface Steps {
  /** Damage that no shield or armour stops, after immunity, resistance and vulnerability to its type. */
  hurt(target: Combatant, amount: number, type?: string): void;
  /** One more attack on this very foe. `damage` is dice, in place of the weapon's. */
  attack(target: Combatant, changes?: { readonly toHit?: number; readonly damage?: string }): void;
  /** Puts someone out of the fight. */
  out(target: Combatant, way: (typeof WAYS_OUT)[number]): void;
  /** Gives a condition of the scenario or the library, for some `turns`, `until` a save, or else for the encounter. */
  give(
    target: Combatant,
    condition: string,
    term?: { readonly turns?: number; readonly until?: SavingThrow },
  ): void;
  /** Ends such a condition. */
  end(target: Combatant, condition: string): void;
  /** Adds to one of the scenario's scores. */
  add(target: Combatant, score: string, amount: number): void;
  /** A score, or 1 or 0 for a condition, as a formula would read it. */
  read(target: Combatant, name: string): number;
}

/** For each rule's table, its deeds by what they were compiled for. */
const DEEDS = new WeakMap<Table, Map<string, Deed>>();

/** Where a deed that is compiled once finds the number of each call. */
const AMOUNT = 'amount';

class PluginSteps implements Steps {
  private readonly book: Rulebook;

  constructor(private readonly frame: Frame) {
    this.book = RULEBOOKS.get(frame.self.arena.driver) as Rulebook;
  }

  private refuse(fault: string): never {
    throw new RangeError(`The rule ${this.frame.table.rule} ${fault}`);
  }

  /** Such a deed may set off other rules, and so counts towards the limit of a turn. */
  private take(target: Combatant, key: string, compile: (context: Context) => Deed): void {
    const { frame } = this;
    const { table, self, moment, blow } = frame;
    if (blow)
      this.refuse(`cannot hurt, attack or put out in the moment ${moment}, while a blow is under way.`);
    const deeds = DEEDS.get(table) ?? new Map<string, Deed>();
    const name = `${moment} ${key}`;
    let deed = deeds.get(name);
    if (!deed) {
      deed = compile(new Context(this.book, { id: table.rule }, moment ? { on: moment } : {}, {}));
      DEEDS.set(table, deeds.set(name, deed));
    }
    perform(deed, frame, target.live);
    self.arena.chain.fired(self, table);
  }

  hurt(target: Combatant, amount: number, type?: string): void {
    if (!Number.isInteger(amount)) this.refuse(`must hurt for a whole number, not ${show(amount)}.`);
    this.frame.values = withValue(null, AMOUNT, amount);
    this.take(target, `hurt ${type ?? ''}`, (context) =>
      hurting(type === undefined ? {} : { type }, ({ values }) => numberIn(values, AMOUNT) ?? 0, context),
    );
  }

  attack(target: Combatant, { toHit = 0, damage }: Parameters<Steps['attack']>[1] = {}): void {
    this.take(target, `attack ${toHit} ${damage ?? ''}`, (context) =>
      attacking({ attack: 'target', toHit, ...(damage !== undefined && { damage }) }, context),
    );
  }

  out(target: Combatant, way: (typeof WAYS_OUT)[number]): void {
    if (!WAYS_OUT.includes(way))
      this.refuse(`cannot make anyone ${show(way)}. The ways out are ${WAYS_OUT.join(', ')}.`);
    this.take(target, `out ${way}`, (context) => puttingOut(way, context));
  }

  /** Undefined for a condition that has been switched off, since the scenario then does not hold it. */
  private condition(name: string): ReturnType<Rulebook['condition']> {
    this.requireDeclared(name);
    return this.book.condition(name);
  }

  private requireDeclared(name: string): void {
    if (!this.book.changedByPlugins.includes(fold(name)))
      this.refuse(`must list ${show(name)} under "changes".`);
  }

  give(target: Combatant, name: string, { turns, until }: Parameters<Steps['give']>[2] = {}): void {
    const condition = this.condition(name);
    if (until !== undefined && !SAVING_THROWS.includes(until))
      this.refuse(`asked for a save against ${show(until)}, which is none of ${SAVING_THROWS.join(', ')}.`);
    if (isInTheFight(target))
      condition?.give(this.frame, target.live, { turns, until: until && { save: until, bonus: 0 } });
  }

  end(target: Combatant, name: string): void {
    const condition = this.condition(name);
    if (isInTheFight(target)) condition?.end(this.frame, target.live, this.frame.table);
  }

  add(target: Combatant, name: string, amount: number): void {
    this.requireDeclared(name);
    const score =
      this.book.score(name) ??
      this.refuse(`adds to ${show(name)}, which the scenario does not have under "scores".`);
    if (isInTheFight(target)) score.add(this.frame, target.live, amount);
  }

  read(target: Combatant, name: string): number {
    const { book, frame } = this;
    const score = book.score(name);
    if (score) return score.seen(frame, target);
    const condition = book.condition(name) ?? this.condition(name);
    return Number(condition?.isOn(frame, target) ?? false);
  }
}

/** Lets a plugin take steps of the rule language: at a moment, or in a stage as the fighter whose turn it is. */
export function stepsFor(at: Occasion | Combatant, table: Table): Steps {
  return new PluginSteps(
    at instanceof Combatant ? frameFor(at, table, 'action') : frameOf(at, MOMENTS[at.moment].role, table),
  );
}
