import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import { attempt } from '../../base/attempt.js';
import { listed } from '../../base/spelling.js';
import type { Scenario } from '../../engine/scenario.js';
import { isCompact } from '../run/manifest.js';
import { filesOf, openRun, readChecked, type StoredRun } from '../run/stored-run.js';
import { TABLE_NAMES, type TableName } from '../../events/arrow-schema.js';
import { failure, orStop, Stop, type Failure, type Problem } from '../../base/failure.js';
import { holdsSweep, readSweep } from '../sweep/stored-sweep.js';
import { CAMPAIGN_TABLES } from '../tables/campaign-rows.js';
import { arrowTableOf } from './arrow-table.js';
import { Database, type DatabaseOptions, type Setup } from './database.js';
import { allowParquet, defineParquetTable } from './define-parquet-table.js';
import { defineSweep } from './define-sweep.js';
import { defineColumns, defineMissingTable, defineTable } from './define-table.js';
import { defineTogether, type Missing } from './define-together.js';
import { defineFold } from './folds/define-fold.js';
import { FOLDS } from './folds/index.js';
import { checkRuns, warningsOfSeveral, type NamedRun, type Runs } from './run-names.js';
import { NO_MEASURES, tablesOfScenario } from './tables.js';
import { eventViews, loggedTables, MACROS, queryWarnings } from './views.js';
import { unreadWarnings } from '../../views/unread.js';

const noLog = (scenario: Scenario): string =>
  `This run was stored without its events, so there is no ${listed(loggedTables(scenario))} table. ` +
  'Query combats, fates, measures, fighters, sheets or rules, or run it again without --no-log.';

/** Makes a view of a table's files, or else says why there can be none. */
async function defineStored(setup: Setup, run: StoredRun, name: TableName): Promise<Failure | undefined> {
  if (name === 'events' && run.manifest.loggedCombats === 0)
    return failure('bad-input', noLog(run.manifest.scenario));
  const [first] = filesOf(run, name, run.manifest.shards.slice(0, 1));
  if (!first) return failure('damaged', [{ file: run.directory, message: `It lists no ${name} files.` }]);
  if (isCompact(run.manifest)) return defineParquetTable(setup, run, name, first);
  const checked = readChecked(first);
  if (isLeft(checked)) return checked.left;
  await defineTable(setup, name, arrowTableOf(run, name));
  return undefined;
}

/** A table that cannot be read spoils only the queries that use it. */
async function defineRun(setup: Setup, run: StoredRun): Promise<Missing> {
  const { connection } = setup;
  const missing = new Map<string, Failure>();
  for (const name of TABLE_NAMES) {
    if (name === 'measures' && !run.manifest.summary.measures) {
      await defineColumns(setup, name, NO_MEASURES);
      continue;
    }
    if (CAMPAIGN_TABLES.some((table) => table === name) && !run.manifest.summary.campaign) continue;
    const cause = await defineStored(setup, run, name);
    if (!cause) continue;
    missing.set(name, cause);
    await defineMissingTable(setup, name, cause);
  }
  const views = eventViews(run.manifest.scenario, (fold) => defineFold(setup, fold, run, FOLDS[fold]));
  for (const [name, sql] of Object.entries(views)) {
    const cause = missing.get('events') ?? (sql.includes('fighters') ? missing.get('fighters') : undefined);
    if (cause) missing.set(name, cause);
    await (cause ? defineMissingTable(setup, name, cause) : connection.run(`CREATE VIEW ${name} AS ${sql}`));
  }
  for (const [name, columns] of tablesOfScenario(run.manifest.scenario))
    await defineColumns(setup, name, columns);
  return missing;
}

/** A run or a sweep that has been found sound enough to open. */
interface Source {
  /** Absent for a sweep. */
  readonly run?: StoredRun;
  readonly define: (setup: Setup) => Promise<Missing>;
  readonly warningsFor: (sql: string) => Problem[];
}

function sourceIn(directory: string): Source {
  if (holdsSweep(directory)) {
    const sweep = readSweep(directory);
    return {
      define: (setup) => defineSweep(setup, sweep).then(() => new Map()),
      warningsFor: () => unreadWarnings(sweep),
    };
  }
  const run = orStop(openRun(directory));
  return {
    run,
    define: (setup) => defineRun(setup, run),
    warningsFor: (sql) => queryWarnings(run.manifest, sql),
  };
}

function together(runs: readonly NamedRun[]): Opening {
  checkRuns(runs);
  const sources = runs.map(({ name, directory }) => ({ name, ...sourceIn(directory) }));
  const [sweep, run] = [sources.find((each) => !each.run), sources.find((each) => each.run)];
  if (sweep && run)
    throw new Stop(
      'bad-input',
      `${sweep.name} is a sweep and ${run.name} is a run, and they share no table.`,
    );
  return {
    sources,
    define: (setup) => defineTogether(setup, sources),
    warningsFor: (sql) =>
      warningsOfSeveral(
        sources.map(({ name, warningsFor }) => ({ name, warnings: warningsFor(sql) })),
        sql,
      ),
  };
}

interface Opening {
  readonly sources: readonly Source[];
  readonly define: (setup: Setup) => Promise<unknown>;
  readonly warningsFor: Source['warningsFor'];
}

const alone = (source: Source): Opening => ({ ...source, sources: [source] });

/** Opens stored runs or sweeps for any number of queries. The caller closes it. */
export function openDatabase(runs: Runs, options: DatabaseOptions = {}): Promise<Either<Failure, Database>> {
  return attempt(() => {
    const { sources, define, warningsFor } =
      typeof runs === 'string' ? alone(sourceIn(runs)) : together(runs);
    const stored = sources.flatMap(({ run }) => run ?? []);
    const defineAll = async (setup: Setup): Promise<void> => {
      await allowParquet(
        setup,
        stored.filter(({ manifest }) => isCompact(manifest)),
      );
      await define(setup);
      for (const macro of stored.length > 0 ? MACROS : [])
        await setup.connection.run(`CREATE MACRO ${macro}`);
    };
    return Database.open(defineAll, options, warningsFor);
  })();
}
