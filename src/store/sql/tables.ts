// The tables of a run, as any DuckDB is to hold them.
import type { Scenario } from '../../engine/scenario.js';
import { columnsOf, type ColumnType, type NamedColumn, type TableName } from '../../events/arrow-schema.js';
import { isCampaign } from '../../systems/campaign/campaign.js';
import { systemOf } from '../../systems/index.js';
import { valueText } from '../sweep/columns.js';
import { ownTablesOf } from '../tables/row-recorder.js';
import { CAMPAIGN_VIEWS } from './campaign-views.js';
import { quotedName } from './views.js';

/**
 * Files keep integers narrow and unsigned, where `seq - 1` or `round * 1000` would overflow. Arrow's text arrives
 * as an ENUM, which refuses any other word, as in `lag(winner, 1, 'none')`, where Parquet's text would not.
 */
export const WIDENED: Readonly<Record<ColumnType, string>> = {
  word: 'VARCHAR',
  text: 'VARCHAR',
  int16: 'INTEGER',
  uint16: 'INTEGER',
  int32: 'INTEGER',
  uint32: 'BIGINT',
};

/** One column of a table that is held in memory. */
export type Cells = readonly [name: string, type: string, cells: readonly unknown[]];

export const creating = (
  table: string,
  columns: readonly (readonly [name: string, type: string, ...unknown[]])[],
): string =>
  `CREATE TABLE ${table} (${columns.map(([name, type]) => `${quotedName(name)} ${type}`).join(', ')})`;

export const withoutRows = (columns: readonly NamedColumn[]): Cells[] =>
  columns.map(({ name, type }) => [name, WIDENED[type], []]);

/** The rows, as text that DuckDB casts to each column's type. */
export const textsOf = (columns: readonly Cells[]): (string | null)[][] =>
  (columns[0]?.[2] ?? []).map((_, row) =>
    columns.map(([, , cells]) =>
      cells[row] === null || cells[row] === undefined ? null : valueText(cells[row]),
    ),
  );

/** Those that a logged run of this scenario has rows in. */
export const storedTablesOf = (scenario: Scenario): TableName[] => [
  'events',
  'combats',
  'fates',
  'fighters',
  ...ownTablesOf(scenario),
];

export const NO_MEASURES = withoutRows(columnsOf('measures'));

/** A row for each fighter and a column for each of a game's keys. Dice make a column text. */
function sheetsOf(scenario: Scenario): Cells[] {
  const { fighters, sides } = scenario;
  const system = systemOf(scenario);
  const sheets = fighters.map((sheet) => system.keys?.(sheet) ?? {});
  const own = Object.keys(sheets[0] ?? {}).map((key): Cells => {
    const cells = sheets.map((sheet) => sheet[key]);
    return [key, cells.every(Number.isSafeInteger) ? 'BIGINT' : 'VARCHAR', cells];
  });
  const general: Cells[] = [
    ['id', 'INTEGER', fighters.map(({ id }) => id)],
    ['name', 'VARCHAR', fighters.map(({ name }) => name)],
    ['side', 'VARCHAR', fighters.map(({ side }) => sides[side]?.name)],
  ];
  const isFree = ([column]: Cells): boolean => !own.some(([key]) => key.toLowerCase() === column);
  return [...general.filter(isFree), ...own];
}

/** The tables that the scenario alone fills. One that is no campaign has a campaign's views too, with no rows. */
export function tablesOfScenario(scenario: Scenario): [table: string, columns: Cells[]][] {
  const { rules } = scenario;
  const empty = Object.entries(isCampaign(scenario) ? {} : CAMPAIGN_VIEWS).map(
    ([table, { columns }]): [string, Cells[]] => [table, columns.map(([name, type]) => [name, type, []])],
  );
  const ofRules: Cells[] = [
    ['id', 'VARCHAR', Object.keys(rules)],
    ['options', 'JSON', Object.values(rules).map((options) => JSON.stringify(options))],
  ];
  return [...empty, ['sheets', sheetsOf(scenario)], ['rules', ofRules]];
}
