import type { Driver } from '../../../engine/driver.js';
import { Table } from '../../../engine/table.js';
import type { Combatant } from './combatant.js';
import { QuietTables } from './musing.js';
import {
  type ActiveRule,
  type BoundRule,
  type FighterStage,
  OPTIONAL_SLOTS,
  REQUIRED_SLOTS,
  type Rule,
} from './rule.js';
import type { StageName, Stages } from './stages.js';
import type { D20Scenario } from '../scenario.js';
import { rolesFor } from './roles-for.js';

/** One rule's handler for one stage, with the table that signs its events and the values of its options. */
export interface BoundHandler<Subject, Result> {
  readonly run: (subject: Subject, table: Table, options: unknown) => Result;
  readonly table: Table;
  /** For asking the rule what it would do. @internal */
  readonly quiet: QuietTables;
  readonly options: unknown;
  /** By role: whether it has anything to do for that fighter. Undefined if it may for any. @internal */
  readonly isFor: readonly boolean[] | undefined;
  /** Whether one call, for the first fighter listed, serves for them all. @internal */
  readonly isForAll: boolean;
  /** A stage's handlers form a chain, which is quicker to walk than an array and free when empty. */
  readonly next: BoundHandler<Subject, Result> | undefined;
}

export type Hook<Name extends StageName> = BoundHandler<Stages[Name]['subject'], Stages[Name]['result']>;

type AnyHook = BoundHandler<never, unknown>;

export type Hooks = { readonly [Name in StageName]: Hook<Name> | undefined };

/** V8 gives what one literal makes one hidden class. What a spread makes gets a new class whenever its code is warmed up. */
// prettier-ignore
const noHooks = (): Record<StageName, AnyHook | undefined> => ({
  hitPoints: undefined, combatStart: undefined, roundStart: undefined, initiative: undefined, initiativeModifier: undefined, initiativeBand: undefined,
  insteadOfAttacking: undefined, changeAttacks: undefined, limitTargets: undefined, manoeuvre: undefined,
  hitModifier: undefined, armourModifier: undefined, advantage: undefined, attackRoll: undefined, block: undefined, afterMiss: undefined, insteadOfDamage: undefined,
  damageDice: undefined, changeDice: undefined, dieCap: undefined, bestOfTwo: undefined, changeRoll: undefined, criticalRoll: undefined,
  damageModifier: undefined, multiplier: undefined, shieldReduction: undefined, armourReduction: undefined, damagePool: undefined, stopBlow: undefined,
  lossLimit: undefined, insteadOfDeath: undefined, death: undefined, afterWound: undefined, roundEnd: undefined, combatEnd: undefined,
  changeWeapon: undefined, changeArmour: undefined, shieldBusy: undefined, scoreModifier: undefined, checkModifier: undefined,
  stepStart: undefined, losesTurn: undefined, spellsFirst: undefined, move: undefined, afterMovement: undefined,
  shoot: undefined, shootsLast: undefined, cast: undefined, heldAction: undefined, stepEnd: undefined, followUp: undefined,
  postInReach: undefined, redirect: undefined, facing: undefined, ignoresShield: undefined,
  changePace: undefined, makeCamp: undefined, betweenEncounters: undefined, turnsBack: undefined,
  turnBegins: undefined, turnResumes: undefined, skipsTurn: undefined, actions: undefined, turnEnds: undefined,
  spells: undefined, shrugsOff: undefined, worthOfMoments: undefined,
});

export const STAGE_NAMES = Object.keys(noHooks()) as readonly StageName[];

const INTERNAL_STAGES: readonly StageName[] = ['turnResumes', 'spells', 'shrugsOff', 'worthOfMoments'];
/** Those that a plugin may handle. */
export const PUBLIC_STAGES = STAGE_NAMES.filter((stage) => !INTERNAL_STAGES.includes(stage));

const SLOT_ORDER: readonly string[] = [...REQUIRED_SLOTS, ...OPTIONAL_SLOTS];

function rank(rule: Rule): number {
  return rule.basic && !rule.runsAmongAddOns
    ? -1
    : rule.slot
      ? SLOT_ORDER.indexOf(rule.slot)
      : SLOT_ORDER.length;
}

/** The rules that concern anyone, in the order that they run. */
export function bindRules(rules: readonly ActiveRule[], scenario: D20Scenario, driver: Driver): BoundRule[] {
  return rules
    .filter(
      ({ rule: { concerns } }) => !concerns || scenario.fighters.some((sheet) => concerns(sheet, scenario)),
    )
    .sort((a, b) => rank(a.rule) - rank(b.rule) || (a.rule.id < b.rule.id ? -1 : 1))
    .map((active) => ({ ...active, table: new Table(driver, active.rule.id) }));
}

/** The one place where hooks are allocated, so that all share a hidden class. */
const linked = (
  { run, table, quiet, options, isFor, isForAll }: Omit<AnyHook, 'next'>,
  next: AnyHook | undefined,
): AnyHook => ({ run, table, quiet, options, isFor, isForAll, next });

interface Sweep {
  readonly condition: string;
  /** That of a batch's state when nobody last had it. */
  version: number;
}

function takeFromAll({ arena }: Combatant, table: Table, options: unknown): void {
  const sweep = options as Sweep;
  const { condition } = sweep;
  const {
    fighters,
    driver: { live },
  } = arena;
  if (live?.mayHaveChanged(condition, sweep.version) === false) return;
  for (let id = 0; id < fighters.length; id++) {
    const fighter = fighters[id] as Combatant;
    if (fighter.pending(condition) !== 0) table.setCondition(fighter, condition, 0);
  }
  sweep.version = live?.version ?? 0;
}

/** Sorts the rules' handlers into one fixed chain for each stage, so that an unused stage costs nothing. */
export function compileHooks(rules: readonly BoundRule[], { fighters }: D20Scenario, driver: Driver): Hooks {
  const hooks = noHooks();
  for (const { rule, table, options } of rules.toReversed()) {
    const quiet = new QuietTables(driver, rule.id);
    if (rule.endsWithRound !== undefined)
      hooks.roundEnd = linked(
        {
          run: takeFromAll,
          table,
          quiet,
          options: { condition: rule.endsWithRound, version: 0 } satisfies Sweep,
          isFor: undefined,
          isForAll: true,
        },
        hooks.roundEnd,
      );
    for (const stage of STAGE_NAMES) {
      const run = rule[stage] as AnyHook['run'] | undefined;
      if (!run) continue;
      const test = rule.onlyFor?.[stage as FighterStage];
      const isFor = test && rolesFor(fighters)(test);
      hooks[stage] = linked({ run, table, quiet, options, isFor, isForAll: false }, hooks[stage]);
    }
  }
  return hooks as Hooks;
}

const listOf = (hook: AnyHook | undefined): AnyHook[] => (hook ? [hook, ...listOf(hook.next)] : []);

/** Gives the hooks that have anything to do for a role. Roles that have the same ones share them. */
export function hooksByRole(hooks: Hooks): (role: number) => Hooks {
  const limited = STAGE_NAMES.map((stage) => ({ stage, list: listOf(hooks[stage]) })).filter(({ list }) =>
    list.some(({ isFor }) => isFor),
  );
  const tests = limited.flatMap(({ list }) => list).filter(({ isFor }) => isFor);
  const known = new Map<string, Hooks>();
  return (role) => {
    const applies = ({ isFor }: AnyHook): boolean => isFor?.[role] ?? true;
    const key = tests.map((hook) => Number(applies(hook))).join('');
    if (known.has(key)) return known.get(key) as Hooks;
    const own = noHooks();
    Object.assign(own, hooks);
    for (const { stage, list } of limited)
      own[stage] = list
        .filter(applies)
        .reduceRight<AnyHook | undefined>((next, hook) => linked(hook, next), undefined);
    known.set(key, own as Hooks);
    return own as Hooks;
  };
}

/** The hook of a stage that a slot fills. */
export function slotHook<Subject, Result>(
  hook: BoundHandler<Subject, Result> | undefined,
  stage: StageName,
): BoundHandler<Subject, Result> {
  const rival = hook?.next;
  if (!hook) throw new Error(`No rule in force handles the stage ${stage}.`);
  if (rival)
    throw new Error(`Only one rule may handle ${stage}, but ${hook.table.rule} and ${rival.table.rule} do.`);
  return hook;
}
