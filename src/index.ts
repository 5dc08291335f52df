import type { Either } from 'fp-ts/lib/Either.js';
import type { Compaction, CompactOptions } from './store/compact/compact-run.js';
import type { CombatReplay } from './analysis/replay/tell-combat.js';
import type { QueryResult } from './store/sql/database.js';
import { option as anyOption } from './engine/option.js';
import type { Failure } from './base/failure.js';
// So that the published type of an event includes those that the systems add.
import './systems/built-in.js';

export { compare } from './analysis/compare/compare.js';
export { check } from './analysis/check/check.js';
export { audit } from './analysis/audit/audit.js';
export { balance } from './analysis/balance/balance.js';
export { diceOdds } from './analysis/dice/dice-odds.js';
export { importBestiary } from './analysis/import/import-result.js';
export { listRules } from './analysis/rules/list-rules.js';
export { rate } from './analysis/rate/rate-files.js';
export { bestPlay } from './analysis/solve/best-play-report.js';
export { solveBlow } from './analysis/solve/blow.js';
export { solve } from './analysis/solve/solve.js';
export { sweep } from './analysis/sweep/sweep.js';
export { tune } from './analysis/tune/tune.js';
export { loadScenario } from './load/load-scenario.js';
export { loadPlugins } from './load/plugins/load-plugins.js';
export { readScenario } from './load/load-scenario.js';
export { runBatch } from './batch/run-batch.js';
export { verifyRun } from './store/verify/verify-run.js';
export { replay } from './systems/replay.js';

// For writing rules.
export const option: Pick<typeof anyOption, 'dice' | 'die' | 'flag' | 'number' | 'table' | 'word'> =
  anyOption;
export { dice, defineRule, isA, plus, rollDice } from './systems/d20/rules/kit.js';
export {
  conditionGained,
  conditionLost,
  counterSet,
  hitPointsGained,
  hitPointsLost,
  ruleApplied,
  statusChanged,
} from './systems/d20/rules/kit.js';
export type {
  AttackRoll,
  Blow,
  Combatant,
  Dice,
  FighterSheet,
  Roll,
  Rule,
  Table,
  Weapon,
  Wound,
} from './systems/d20/rules/kit.js';

export { saves } from './systems/d20/rules/shared/saving-throw.js';
export { stepsFor } from './systems/d20/language/steps-for.js';
export type { Steps } from './systems/d20/language/steps-for.js';
export type { Occasion } from './systems/d20/procedure/moments.js';

// For writing systems.
export { defineSystem } from './systems/define-system.js';
export type { SystemFighter } from './systems/round-by-round.js';

/**
 * Runs SQL, or the named query of that name, over a stored run. Given a list of runs, every table begins with the
 * column `run`. With no SQL, it lists the tables and their columns. DuckDB is loaded by the first call.
 */
export async function queryRun(
  directory: string | readonly string[],
  sql?: string,
): Promise<Either<Failure, QueryResult>> {
  return (await import('./store/sql/query-run.js')).queryRun(directory, sql);
}

/**
 * One combat of a stored run, up to and including the event numbered `at`. `fight` opens one fight of a campaign,
 * and `odds` adds each side's chance as the fight goes.
 */
export async function replayCombat(
  directory: string,
  combat: number,
  options: {
    readonly at?: number | undefined;
    readonly fight?: number | undefined;
    readonly odds?: boolean | undefined;
  } = {},
): Promise<Either<Failure, CombatReplay>> {
  return (await import('./analysis/replay/replay-combat.js')).replayCombat(directory, combat, options);
}

/** Turns a finished run into zstd Parquet, and removes nothing until the copy is verified. */
export async function compactRun(
  directory: string,
  options: CompactOptions = {},
): Promise<Either<Failure, Compaction>> {
  return (await import('./store/compact/compact-run.js')).compactRun(directory, options);
}

/** A stored run as one self-contained HTML page. The charting library is loaded by the first call. */
export async function reportRun(directory: string): Promise<Either<Failure, string>> {
  return (await import('./analysis/run/report-run.js')).reportRun(directory);
}

export type { Audit, AuditOptions } from './analysis/audit/audit.js';
export type { CheckOptions, CheckReport } from './analysis/check/check.js';
export type { Compaction, CompactOptions } from './store/compact/compact-run.js';
export type { CompareOptions } from './analysis/compare/compare.js';
export type { Comparison } from './analysis/compare/comparison.js';
export type { DiceOdds } from './analysis/dice/dice-odds.js';
export type { BestiaryImport, ImportOptions } from './analysis/import/import-result.js';
export type { RateOptions } from './analysis/rate/rate-files.js';
export type { Ratings } from './analysis/rate/ratings.js';
export type { RulesListing } from './analysis/rules/list-rules.js';
export type { CombatReplay } from './analysis/replay/tell-combat.js';
export type { BestPlayReport } from './analysis/solve/best-play-report.js';
export type { BlowOdds, BlowOptions } from './analysis/solve/blow.js';
export type { ExactOdds } from './solver/odds.js';
export type { SolveOptions } from './analysis/solve/solve.js';
export type { QueryResult } from './store/sql/database.js';
export type { Sweep, SweepOptions } from './analysis/sweep/sweep.js';
export type { TuneOptions, Tuning } from './analysis/tune/tune.js';
export type { Balance, BalanceOptions } from './analysis/balance/balance.js';
export type { LoadOptions } from './load/load-scenario.js';
export type { Plugins } from './load/plugins/load-plugins.js';
export type { ReadOptions } from './load/load-scenario.js';
export type { RunOptions } from './batch/run-options.js';
export type { RunSummary } from './summary/summary.js';
export type { Verification } from './store/verify/verify-run.js';
export type { Scenario } from './engine/scenario.js';
export type { CombatEvent, LoggedEvent } from './events/event.js';
export type { CombatView } from './reducers/replay.js';
export type { Failure, Problem } from './base/failure.js';
export type { ScenarioReading } from './scenario/read-scenario.js';
