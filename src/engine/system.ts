import type { CombatEvent } from '../events/event.js';
import type { CombatState, FighterState } from '../reducers/state.js';
import type { Options, OptionValues, ValuesOf } from './option.js';
import type { Procedure } from './procedure.js';
import type { ResultRow, ResultTable } from './result-table.js';
import type { Member, Scenario } from './scenario.js';
import type { Table } from './table.js';

/** A combatant of a system other than d20. Each group has every key that has a value or a default. */
export interface SystemSheet extends Member {
  readonly stats: OptionValues;
  readonly tactics: OptionValues;
  readonly traits: OptionValues;
}

export type SystemScenario = Scenario<SystemSheet>;

/** A whole number that each combat has, read from its last state, and whose mean is reported. */
export interface SystemMeasure {
  /** Such as `flesh-wounds`. It becomes a JSON value and a column's name. */
  readonly id: string;
  /** Such as "Flesh wounds taken". */
  readonly label: string;
  /** Whether each side has its own. */
  readonly bySide: boolean;
  /** It lies from 0 to this. With 1, its mean is a rate. */
  readonly most: (scenario: SystemScenario, side: number) => number;
  /** It may read the outcome, and any fighter's status, conditions and counters, but not the round. */
  readonly of: (last: CombatState, scenario: SystemScenario, side: number) => number;
}

export interface SystemProblem {
  readonly message: string;
  /** The id of the fighter whose line it is reported at. */
  readonly fighter?: number;
  /** If so, the scenario is still played. */
  readonly warning?: boolean;
}

/** All that the rest of the product knows of a system of combat that has no rules to mix. */
export interface System {
  readonly id: string;
  readonly summary: string;
  /** What one of its combatants is called, such as `ship`. */
  readonly member: string;
  readonly rulings: readonly string[];
  /** Whether swapping the sides must swap the odds. */
  readonly symmetric: boolean;
  /** The most sides that it can have. */
  readonly maxSides: number;
  /** The keys of a fighter, of their `tactics` and of their `traits`. */
  readonly stats: Options;
  readonly tactics: Options;
  readonly traits: Options;
  /** The keys of the scenario's `field`. */
  readonly field: Options;
  /** Its numbers, which a scenario changes under `rules: { ID: { … } }` or with `--rule`. */
  readonly options: Options;
  /** What a scenario's `tables` can replace. */
  readonly tables: Readonly<Record<string, ResultTable>>;
  /** What is wrong or doubtful in a scenario whose keys are each well formed. */
  readonly check: (scenario: SystemScenario) => readonly SystemProblem[];
  /** The table signs its events with the system's id. */
  readonly procedure: (scenario: SystemScenario, table: Table) => Procedure<unknown>;
  readonly measures: readonly SystemMeasure[];
  /** A sentence for an event, given the state after it. Undefined leaves it to the general narration. */
  readonly narrate: (event: CombatEvent, after: CombatState, scenario: SystemScenario) => string | undefined;
  /** A few words on how a fighter stands, in place of hit points. */
  readonly describe: (fighter: FighterState, sheet: SystemSheet) => string;
  /** The ways to make a fighter plainly better. Each name completes "With ...". */
  readonly upgrades: (
    sheet: SystemSheet,
    scenario: SystemScenario,
  ) => readonly { readonly name: string; readonly sheet: SystemSheet }[];
}

/** Some values under the type of the options that they were read by, such as `valuesOf(STATS, sheet.stats)`. */
export const valuesOf = <O extends Options>(_options: O, values: OptionValues | undefined): ValuesOf<O> =>
  values as ValuesOf<O>;

/** The rows in force of the table with this name, each with every column. */
export const rowsOf = <Name extends string, Tables extends Record<Name, ResultTable>>(
  _tables: Tables,
  name: Name,
  scenario: SystemScenario,
): readonly ResultRow<ValuesOf<Tables[Name]['columns']>>[] =>
  scenario.tables?.[name] as readonly ResultRow<ValuesOf<Tables[Name]['columns']>>[];

/** A procedure whose tasks are small JSON values. */
export function plainProcedure<Task>(parts: Omit<Procedure<Task>, 'describe' | 'identify'>): Procedure<Task> {
  const write = (task: Task): string => JSON.stringify(task);
  return { ...parts, describe: write, identify: write };
}
