import type { Scenario } from '../../engine/scenario.js';
import { columnsOf } from '../../events/arrow-schema.js';
import { CAMPAIGN_VIEWS } from '../../store/sql/campaign-views.js';
import { NAMED_QUERIES, type NamedQuery } from '../../store/sql/named-queries.js';
import { COMMON_COLUMNS, TABLE_NOTES, type TableNote } from '../../store/sql/table-notes.js';
import { storedTablesOf, tablesOfScenario } from '../../store/sql/tables.js';
import { isCampaign } from '../../systems/campaign/campaign.js';

export interface ListedTable {
  readonly name: string;
  readonly about: string;
  readonly columns: readonly { readonly name: string; readonly about: string }[];
}

/** What there is to ask of a scenario. */
export interface Listing {
  readonly tables: readonly ListedTable[];
  readonly questions: readonly NamedQuery[];
}

/** Only DuckDB could work these out from the views' SQL, and the list must show without it. */
const VIEW_COLUMNS = {
  rolls: 'combat seq round actor target rule purpose sides value',
  decisions: 'combat seq round actor target rule purpose choice options stake',
  blows:
    'combat seq round attacker defender weapon hit critical rolled absorbed dealt natural_roll needed modifiers',
  scores: 'combat seq round fighter score value change actor source damage',
  round_states: 'combat round seq fighter status hp conditions scores counters',
  firings: 'combat seq round rule actor target type purpose',
};

function columnsByTable(scenario: Scenario): Map<string, readonly string[]> {
  const named = (columns: readonly (readonly [string, ...unknown[]])[]): string[] =>
    columns.map(([name]) => name);
  return new Map([
    ...storedTablesOf(scenario).map((table) => [table, columnsOf(table).map(({ name }) => name)] as const),
    ...Object.entries(VIEW_COLUMNS).map(([table, names]) => [table, names.split(' ')] as const),
    ...tablesOfScenario(scenario)
      .filter(([table]) => !(table in CAMPAIGN_VIEWS))
      .map(([table, columns]) => [table, named(columns)] as const),
    ...Object.entries(isCampaign(scenario) ? CAMPAIGN_VIEWS : {}).map(
      ([table, { columns }]) => [table, named(columns)] as const,
    ),
  ]);
}

function noteOn(column: string, { columns, others }: TableNote): string {
  if (others !== undefined && !['id', 'name', 'side'].includes(column)) return others;
  // The page has no flags to speak of.
  return (columns[column] ?? COMMON_COLUMNS[column] ?? '').replace(/,? for replay --\w+/, '');
}

/** It leaves out the tables that can have no rows in this scenario, and the questions about them. */
export function listingOf(scenario: Scenario): Listing {
  const known = columnsByTable(scenario);
  const tables = Object.entries(TABLE_NOTES).flatMap(([table, note]) => {
    const columns = known.get(table)?.map((name) => ({ name, about: noteOn(name, note) }));
    return columns ? [{ name: table, about: note.about, columns }] : [];
  });
  const absent = Object.keys(TABLE_NOTES).filter((table) => !known.has(table));
  const readsAbsent = new RegExp(`(FROM|JOIN) (${absent.join('|')})\\b`);
  return { tables, questions: NAMED_QUERIES.filter(({ sql }) => !readsAbsent.test(sql)) };
}
