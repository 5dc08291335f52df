import type { Options } from '../engine/option.js';
import type { Procedure } from '../engine/procedure.js';
import type { ResultTable } from '../engine/result-table.js';
import { Table } from '../engine/table.js';
import { foldWith } from '../reducers/reduce.js';
import { statsCell, type SystemProblem, type SystemScenario, type SystemSheet } from './declared.js';
import { roundByRound, type Rounds } from './round-by-round.js';
import type { System } from './system.js';

/** The keys that a system's scenarios have. Their reader, schema and listing are all made from this. */
export interface SystemKeys<Stats extends Options = Options, Own extends Options = Options> {
  /** Lower-case words joined by hyphens. A scenario names it under `system`. */
  readonly id: string;
  readonly summary: string;
  /** How it reads whatever its source leaves open. */
  readonly rulings: readonly string[];
  /** The keys of a fighter. */
  readonly stats: Stats;
  /** Its numbers, which a scenario changes under `rules: { ID: { … } }` or with `--rule`. */
  readonly options: Own;
  /** What one of its combatants is called, such as `ship`. @internal */
  readonly member: string;
  /** @internal */
  readonly maxSides: number;
  /** The keys of a fighter's `tactics` and `traits`, and of the scenario's `field`. @internal */
  readonly tactics: Options;
  /** @internal */
  readonly traits: Options;
  /** @internal */
  readonly field: Options;
  /** What a scenario's `tables` can replace. @internal */
  readonly tables: Readonly<Record<string, ResultTable>>;
  /** What is wrong or doubtful in a scenario whose keys are each well formed. @internal */
  readonly check: (scenario: SystemScenario) => readonly SystemProblem[];
}

/** `written` is what `defineSystem` was given, for checking a plugin's. */
export type DeclaredSystem = SystemKeys & System<SystemSheet> & { readonly written: object };

type Described<Stats extends Options, Own extends Options> = Partial<SystemKeys<Stats, Own>> &
  Pick<SystemKeys, 'id' | 'summary'>;

/** @internal */
type WithProcedure = Described<Options, Options> &
  Partial<System<SystemSheet>> & {
    /** The table signs its events with the system's id. */
    readonly procedure: (scenario: SystemScenario, table: Table) => Procedure<unknown>;
  };

/** A system of combat, from the keys of its fighters and what happens in a round. */
export function defineSystem<Stats extends Options, Own extends Options>(
  definition: Described<Stats, Own> & Rounds<Stats, Own>,
): SystemKeys<Stats, Own>;
/** One that has a whole procedure, and may have events and measures of its own. @internal */
export function defineSystem(definition: WithProcedure): DeclaredSystem;
export function defineSystem(
  definition: WithProcedure | (Described<Options, Options> & Rounds),
): DeclaredSystem {
  const procedure = 'procedure' in definition ? definition.procedure : roundByRound(definition);
  const system: DeclaredSystem = {
    ...{ member: 'fighter', maxSides: Infinity, rulings: [], check: () => [] },
    ...{ stats: {}, tactics: {}, traits: {}, field: {}, options: {}, tables: {} },
    ...{ symmetric: true, logsAttacks: false, events: {}, reducers: {}, routine: {}, measures: [] },
    narrate: () => undefined,
    cells: statsCell,
    upgrades: (sheet) => [
      { name: '1 more hit point', sheet: { ...sheet, hpBonus: (sheet.hpBonus ?? 0) + 1 } },
    ],
    compile(scenario, driver) {
      driver.fold = fold;
      return procedure(scenario, new Table(driver, system.id));
    },
    ...definition,
    written: definition,
  };
  const fold = foldWith(system.reducers);
  return system;
}

/** @internal */
export const isDeclared = (system: System): system is DeclaredSystem => 'stats' in system;
