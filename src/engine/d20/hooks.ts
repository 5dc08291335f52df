import type { Driver } from '../driver.js';
import { Table } from '../table.js';
import { OPTIONAL_SLOTS, REQUIRED_SLOTS, type ActiveRule, type Rule } from './rule.js';
import type { FighterSheet } from './sheet.js';
import type { StageName, Stages } from './stages.js';

/** One rule's handler for one stage, with the table that signs its events and the values of its options. */
export interface BoundHandler<Subject, Result> {
  readonly run: (subject: Subject, table: Table, options: unknown) => Result;
  readonly table: Table;
  readonly options: unknown;
}

export type Hook<Name extends StageName> = BoundHandler<Stages[Name][0], Stages[Name][1]>;

export type Hooks = { readonly [Name in StageName]: readonly Hook<Name>[] };

function noHooks(): Record<StageName, unknown[]> {
  // prettier-ignore
  return {
    hitPoints: [], combatStart: [], roundStart: [], initiative: [], initiativeModifier: [], initiativeBand: [],
    insteadOfAttacking: [], changeAttacks: [], limitTargets: [],
    hitModifier: [], armourModifier: [], advantage: [], attackRoll: [], block: [], afterMiss: [], insteadOfDamage: [],
    damageDice: [], changeDice: [], dieCap: [], bestOfTwo: [], changeRoll: [], criticalRoll: [],
    damageModifier: [], multiplier: [], shieldReduction: [], armourReduction: [], damagePool: [], stopBlow: [],
    lossLimit: [], insteadOfDeath: [], death: [], afterWound: [], roundEnd: [], combatEnd: [],
    changeWeapon: [], changeArmour: [], scoreModifier: [], checkModifier: [],
  };
}

export const STAGE_NAMES = Object.keys(noHooks()) as readonly StageName[];

const SLOT_ORDER: readonly string[] = [...REQUIRED_SLOTS, ...OPTIONAL_SLOTS];

function rank(rule: Rule): number {
  return rule.basic ? -1 : rule.slot ? SLOT_ORDER.indexOf(rule.slot) : SLOT_ORDER.length;
}

/** Sorts the rules' handlers into one fixed array for each stage, so that an unused stage costs nothing. */
export function compileHooks(
  rules: readonly ActiveRule[],
  sheets: readonly FighterSheet[],
  driver: Driver,
): Hooks {
  const hooks = noHooks();
  const ordered = rules
    .filter(({ rule }) => rule.concerns === undefined || sheets.some(rule.concerns))
    .sort((a, b) => rank(a.rule) - rank(b.rule) || (a.rule.id < b.rule.id ? -1 : 1));
  for (const { rule, options } of ordered) {
    const table = new Table(driver, rule.id);
    for (const stage of STAGE_NAMES) if (rule[stage]) hooks[stage].push({ run: rule[stage], table, options });
  }
  return hooks as Hooks;
}

/** The hook of a stage that a slot fills. */
export function slotHook<H extends { readonly table: Table }>(hooks: readonly H[], stage: StageName): H {
  const [hook, rival] = hooks;
  if (!hook) throw new Error(`No rule in force handles the stage ${stage}.`);
  if (rival)
    throw new Error(`Only one rule may handle ${stage}, but ${hook.table.rule} and ${rival.table.rule} do.`);
  return hook;
}
