import { modifierApplied, nobody } from '../../../events/create.js';
import type { Status } from '../../../events/event.js';
import { itemAt } from '../../../reducers/chunked.js';
import { conditionOf, counterOf, type LiveFighter } from '../../../reducers/live-fighter.js';
import { markIn } from '../../../reducers/mark-list.js';
import { fighterAt, fighterBeforeStep } from '../../../reducers/selectors.js';
import { SHIELD_BROKEN, type FighterState } from '../../../reducers/state.js';
import type { Driver } from '../../../engine/driver.js';
import type { Option } from '../../../engine/option.js';
import type { Table } from '../../../engine/table.js';
import type { Fact } from '../../../engine/witness.js';
import { DRAINED } from '../rules/shared/drained.js';
import type { Arena } from './arena.js';
import type { Choices } from './choices.js';
import { RULE_HARM, typesOf } from './defences.js';
import type { Defences } from '../../../language/defences.js';
import type { Field } from './field.js';
import type { Hooks } from './hooks.js';
import type { Makeup } from './makeup.js';
import { firstToAct } from './run-hooks.js';
import { asStepEnds, foesShareStep, healNow } from './shared-step.js';
import type { Ability, ArmourSheet, FighterSheet, ShieldSheet } from './sheet.js';
import { pickTarget } from './targeting.js';
import { task, type Tasks, tasksOf } from './task.js';
import { isA, type Weapon } from './weapon.js';
import type { D20Scenario } from '../scenario.js';

/** The condition of a fighter who is taken unaware. */
export const SURPRISED = 'surprised';

export function abilityModifier(score: number): number {
  if (score < 9) return score <= 3 ? -3 : score <= 5 ? -2 : -1;
  return score <= 12 ? 0 : score <= 15 ? 1 : score <= 17 ? 2 : 3;
}

/** So far below 0 that no plan is kept for a pair with such a view in it. */
const IMAGINED = -4;

/** An amount to add to one of a fighter's conditions, counters or abilities. @internal */
export interface Supposition {
  readonly of: 'condition' | 'counter' | 'score';
  readonly name: string;
  readonly by: number;
}

/** How a fighter is imagined to differ from what they are. With no supposition, it is by having no shield. */
interface Fancy {
  readonly real: Combatant;
  readonly supposition?: Supposition;
}

const supposed = (fancy: Fancy | undefined, of: Supposition['of'], name: string): number =>
  fancy?.supposition?.of === of && fancy.supposition.name === name ? fancy.supposition.by : 0;

const CONDITION: Fact<Combatant> = (fighter, _, name) => fighter.condition(name);
const PENDING: Fact<Combatant> = (fighter, _, name) => fighter.pending(name);
const COUNTER: Fact<Combatant> = (fighter, _, name) => fighter.counter(name);

/**
 * A fighter as rules see them: their sheet, read together with the current state.
 *
 * Fighters in a shared step act at the same moment, so it must not matter who is listed first. Conditions are
 * therefore read as the step found them, and so are the hit points, status and shield of the one who is acting.
 */
export class Combatant {
  readonly id: number;
  readonly side: number;
  /** The same fighter, seen as the one who is taking a turn. @internal */
  acting: Combatant;
  /** The same fighter, with every blow so far taken into account. @internal */
  live: Combatant;
  /** @internal */
  readonly defences: Defences | undefined;
  /** @internal */
  readonly alternatives: readonly (readonly Weapon[])[];
  /** The handlers that have anything to do for them. @internal */
  readonly hooks: Hooks;
  /** @internal */
  readonly facts: unknown[];
  /** Their turn in a shared step, and their part in each phase. @internal */
  readonly tasks: Tasks;
  /** 0 for `live`, 1 for `acting`, and `IMAGINED` for any other way of seeing them. @internal */
  readonly view: number;
  private readonly driver: Driver;
  private readonly asStepBegan: boolean;
  /** Where the driver changes its state in place, the part that is always theirs, unless they are `watched`. */
  private cell: LiveFighter | undefined;
  private readonly choices: Choices;
  private readonly ownWeapons: readonly [Weapon, ...Weapon[]];

  /** @internal */
  constructor(
    readonly sheet: FighterSheet,
    /** @internal */
    readonly arena: Arena,
    /** The id of their sheet among those that the rules were compiled for. Only in a campaign is it not their own. @internal */
    readonly role: number,
    /** @internal */
    readonly makeup: Makeup,
    live?: Combatant,
    /** One class serves for these too, or V8 would be slow to read any fighter. */
    private readonly fancy?: Fancy,
  ) {
    this.id = sheet.id;
    this.side = sheet.side;
    this.ownWeapons = makeup.weapons;
    this.alternatives = makeup.alternatives;
    this.defences = makeup.defences;
    this.hooks = makeup.hooks;
    this.facts = makeup.facts;
    this.driver = arena.driver;
    this.asStepBegan = fancy ? fancy.real.asStepBegan : live !== undefined;
    this.view = fancy ? IMAGINED : Number(this.asStepBegan);
    this.cell = fancy ? undefined : arena.driver.live?.fighterAt(sheet.id);
    this.choices = makeup.choices;
    this.live = live ?? this;
    this.acting = fancy?.real.acting ?? (live ? this : new Combatant(sheet, arena, role, makeup, this));
    this.tasks = fancy?.real.tasks ?? (live ? tasksOf(this) : this.acting.tasks);
  }

  /** In the plain data that `table.until` returns, a fighter is their id. @internal */
  toJSON(): number {
    return this.id;
  }

  private get now(): FighterState {
    return this.cell ?? fighterAt(this.driver.state, this.id);
  }

  private get seen(): FighterState {
    const { cell } = this;
    return cell === undefined ? this.seenInState() : this.asStepBegan === true ? cell.asStepBegan : cell;
  }

  private seenInState(): FighterState {
    const { state } = this.driver;
    return this.asStepBegan ? fighterBeforeStep(state, this.id) : fighterAt(state, this.id);
  }

  /** In a batch: whether they have any condition or counter, now or as the step began. @internal */
  get hasMarks(): boolean {
    const now = this.cell as LiveFighter;
    return now.conditionList !== null || now.counterList !== null || now.asStepBegan.conditionList !== null;
  }

  /** Does some work in which the driver sees all that is read of them. @internal */
  watched<T>(work: () => T): T {
    const { live, acting, cell } = this;
    live.cell = acting.cell = undefined;
    try {
      return work();
    } finally {
      live.cell = acting.cell = cell;
    }
  }

  get hp(): number {
    return this.seen.hp;
  }

  get startingHp(): number {
    return this.now.startingHp;
  }

  get status(): Status {
    return this.seen.status;
  }

  /** Where the fighter stands, such as a rank, or empty. */
  get post(): string {
    return this.seen.post;
  }

  /** @internal */
  get scenario(): D20Scenario {
    return this.arena.scenario;
  }

  /** The field of the present encounter, if there is one. @internal */
  get field(): Field | undefined {
    return this.arena.ground.field;
  }

  /** The same fighter, for a blow that their shield cannot meet. @internal */
  withoutShield(): Combatant {
    return this.imagined(undefined);
  }

  /** The same fighter, as rules would see them after a change. @internal */
  supposing(supposition: Supposition): Combatant {
    const [live, acting] = [this.live.imagined(supposition), this.acting.imagined(supposition)];
    live.live = acting.live = live;
    live.acting = acting.acting = acting;
    return this === this.live ? live : acting;
  }

  private imagined(supposition: Supposition | undefined): Combatant {
    return new Combatant(this.sheet, this.arena, this.role, this.makeup, this.live, {
      real: this,
      supposition,
    });
  }

  get standing(): boolean {
    const { cell } = this;
    if (cell === undefined) return this.standsInState();
    return (this.asStepBegan === true ? cell.asStepBegan : cell).status === 'standing';
  }

  private standsInState(): boolean {
    return (this.asStepBegan ? this.seenInState() : this.ifJoined())?.status === 'standing';
  }

  /** The index of those standing would have the solver think that this turns on everyone. */
  private ifJoined(): FighterState | undefined {
    return itemAt(this.driver.state.fighters, this.id);
  }

  /** Whether a condition binds the fighter now. */
  is(condition: string): boolean {
    return this.condition(condition) !== 0;
  }

  /** The strength of a condition that binds now, or 0. */
  condition(name: string): number {
    const { cell } = this;
    return cell !== undefined ? markIn(cell.asStepBegan.conditionList, name) : this.inState(CONDITION, name);
  }

  /** The strength that a condition will have once this step ends. @internal */
  pending(name: string): number {
    const { cell } = this;
    return cell !== undefined ? markIn(cell.conditionList, name) : this.inState(PENDING, name);
  }

  counter(name: string): number {
    const { cell } = this;
    return cell !== undefined ? markIn(cell.counterList, name) : this.inState(COUNTER, name);
  }

  private inState(mark: Fact<Combatant>, name: string): number {
    const { fancy } = this;
    if (fancy !== undefined) {
      const more = mark === PENDING ? 0 : supposed(fancy, mark === COUNTER ? 'counter' : 'condition', name);
      return mark(fancy.real, fancy.real, name) + more;
    }
    const { witness } = this.driver;
    if (witness !== undefined) return witness.ask(mark, this.live, this.live, name);
    if (mark === COUNTER) return counterOf(this.now, name);
    return conditionOf(mark === PENDING ? this.now : this.acting.seen, name);
  }

  /** @internal */
  counterAsStepBegan(name: string): number {
    return counterOf(this.acting.seen, name) + supposed(this.fancy, 'counter', name);
  }

  isOfKind(kind: string): boolean {
    return this.sheet.class.id === kind || (this.sheet.kinds?.includes(kind) ?? false);
  }

  /** To a type of damage or a condition, by their own list or by their kind. */
  isImmuneTo(type: string): boolean {
    return this.defences?.isImmuneTo(type) ?? false;
  }

  /** What they would take of some damage of this type, after immunity, resistance and vulnerability. */
  damageFrom(type: string, amount: number): number {
    return this.defences?.felt(amount, [type]) ?? amount;
  }

  /** The number that goes with a trait, 1 for a plain trait, and 0 without it. */
  trait(name: string): number {
    return markIn(this.makeup.traits, name);
  }

  /** The fighter's value for one of the tactics that a rule declares. */
  tactic<T extends Record<Name, Option>, Name extends string>(tactics: T, name: Name): T[Name]['default'] {
    return this.choices.of(tactics, name, this.sheet.tactics);
  }

  /** The fighter's value for one of the settings that a rule declares. */
  setting<T extends Record<Name, Option>, Name extends string>(settings: T, name: Name): T[Name]['default'] {
    return this.choices.of(settings, name, this.sheet.settings);
  }

  private changed(score: Ability | 'level', stated: number): number {
    // Hit points are worked out before the fighter has joined, when nothing can have changed a score.
    if (!(this.driver.live?.fighterAt(this.id).hasJoined ?? this.ifJoined())) return stated;
    let value = score === 'level' && this.arena.watched.levels ? stated - this.condition(DRAINED) : stated;
    for (let hook = this.arena.hooks.scoreModifier; hook !== undefined; hook = hook.next) {
      value += hook.run({ fighter: this, score }, hook.table, hook.options);
    }
    return value;
  }

  get level(): number {
    const { level } = this.makeup;
    return this.arena.changesLevels === true ? this.changed('level', level) : level;
  }

  score(ability: Ability): number {
    const { fancy } = this;
    if (fancy?.supposition?.of === 'score')
      return fancy.real.score(ability) + supposed(fancy, 'score', ability);
    const { abilities } = this.makeup.sheet;
    // The two that blows ask for are quicker to find by a name that is spelt out.
    const stated =
      (ability === 'str' ? abilities.str : ability === 'dex' ? abilities.dex : abilities[ability]) ?? 10;
    return this.arena.hooks.scoreModifier !== undefined ? this.changed(ability, stated) : stated;
  }

  modifier(ability: Ability): number {
    return abilityModifier(this.score(ability));
  }

  /** A weapon as the rules in force leave it in this fighter's hands. @internal */
  holding(given: Weapon): Weapon {
    let weapon = given;
    for (let hook = this.hooks.changeWeapon; hook !== undefined; hook = hook.next) {
      weapon = hook.run({ fighter: this, weapon }, hook.table, hook.options) ?? weapon;
    }
    return weapon;
  }

  /** The weapon in hand, or the first natural attack. */
  get weapon(): Weapon {
    return this.holding(this.ownWeapons[0]);
  }

  /** One weapon for each attack of an ordinary turn. */
  get weapons(): readonly Weapon[] {
    const own = this.ownWeapons;
    return this.hooks.changeWeapon === undefined ? own : this.holdingAll(own);
  }

  private holdingAll(own: readonly [Weapon, ...Weapon[]]): readonly Weapon[] {
    if (own.length > 1) return own.map((weapon) => this.holding(weapon));
    const held = this.holding(own[0]);
    return held === own[0] ? own : [held];
  }

  get armour(): ArmourSheet {
    let { armour } = this.sheet;
    for (let hook = this.arena.hooks.changeArmour; hook !== undefined; hook = hook.next) {
      armour = hook.run({ fighter: this, armour }, hook.table, hook.options) ?? armour;
    }
    return armour;
  }

  /** The feet that the fighter moves in a round. */
  get pace(): number {
    let pace = 0;
    for (let hook = this.arena.hooks.changePace; hook !== undefined; hook = hook.next)
      pace = hook.run({ fighter: this, pace }, hook.table, hook.options) ?? pace;
    return pace;
  }

  /** Natural or worn armour class, before any rule's modifier. */
  get armourClass(): number {
    const { ac, armour } = this.makeup.sheet;
    return ac ?? (this.arena.hooks.changeArmour === undefined ? armour : this.armour).ac;
  }

  /** Undefined if the fighter never had a shield, has lost it, or has put it to another use. */
  get shield(): ShieldSheet | undefined {
    const { shield } = this.makeup.sheet;
    if (shield === undefined || (this.fancy !== undefined && this.fancy.supposition === undefined))
      return undefined;
    if ((this.asStepBegan ? this.condition(SHIELD_BROKEN) : this.pending(SHIELD_BROKEN)) !== 0)
      return undefined;
    const { shieldBusy } = this.hooks;
    return firstToAct(shieldBusy, this) === undefined ? shield : undefined;
  }

  /** Everyone on the fighter's side, standing or not, themselves included. */
  get company(): readonly Combatant[] {
    return this.arena.sides[this.side] ?? [];
  }

  /** Everyone on the other sides, standing or not. */
  get foes(): readonly Combatant[] {
    return this.arena.foesOf(this.side);
  }

  /** Any fighter of the combat, by id. @internal */
  other(id: number): Combatant {
    return this.arena.fighter(id);
  }

  /** What the rules add to an initiative roll. Each one's share is logged. */
  initiativeBonus(): number {
    let total = 0;
    for (let hook = this.arena.hooks.initiativeModifier; hook !== undefined; hook = hook.next) {
      const share = hook.run(this, hook.table, hook.options);
      if (share !== 0) hook.table.note('modifier-applied', this, nobody, 'initiative', share, 0, '');
      total += share;
    }
    return total;
  }

  /** What the rules add to a saving throw or another test. Each one's share is logged. @internal */
  checkBonus(test: string): number {
    let total = 0;
    for (let hook = this.arena.hooks.checkModifier; hook !== undefined; hook = hook.next) {
      const share = hook.run({ fighter: this, test }, hook.table, hook.options);
      if (share !== 0) hook.table.emit(modifierApplied(this, nobody, test, share));
      total += share;
    }
    return total;
  }

  /** A standing foe, chosen by the fighter's `target` tactic. @internal */
  pickFoe(table: Table, weapon = this.weapon): Combatant | undefined {
    this.driver.hasLooked = true;
    return pickTarget(this.arena, this, weapon, [], table);
  }

  /** Makes one more attack, as soon as the present one is over. */
  attackAgain(weapon: Weapon): void {
    this.arena.agenda.push(task('attack', this.acting, { weapons: [weapon], struck: [] }));
  }

  /**
   * Attacks this very fighter, as soon as the present task is over. Of several, the last asked for comes first.
   * @internal
   */
  attackOn(defender: Combatant, weapon: Weapon): void {
    this.arena.agenda.push(task('strike', this.acting, { defender: defender.live, weapon }));
  }

  /** Has the rule's `followUp` called once everything asked for after this has happened. */
  later(table: Table, what: string, other: Combatant = this, amount = 0): void {
    this.arena.agenda.push(task('follow-up', this.acting, { table, what, other: other.live, amount }));
  }

  /** Restores hit points, up to those that the fighter began with. One who is down gets up if that leaves them above 0. */
  heal(amount: number, table: Table): void {
    if (foesShareStep(this.arena)) asStepEnds('healing', this, amount, table.rule, table);
    else healNow(this, amount, table.rule, table);
  }

  /** Does damage with no roll, shield or armour, as soon as the present blow is over. */
  hurt(target: Combatant, amount: number, source: string, table: Table, weapon = this.weapon): void {
    // A rule of the language has seen to this itself, and logged it.
    const isFelt = !isA(weapon, RULE_HARM) && target.id !== this.id;
    const damage = (isFelt ? target.defences?.felt(amount, typesOf(weapon)) : undefined) ?? amount;
    const harm = { defender: target.live, weapon, damage, source, critical: false, natural: 0, table };
    this.arena.agenda.push(task('wound', this.acting, harm));
  }
}
