import * as E from 'fp-ts/lib/Either.js';
import { stopIfAborted } from '../../batch/play-batch.js';
import { orStop, Stop } from '../../base/failure.js';
import type { Scenario } from '../../engine/scenario.js';
import type { ExpectedQuery } from '../../scenario/expect-field.js';
import { show } from '../../base/spelling.js';
import type { Lab } from '../lab/lab.js';
import { jsonRows, rowObject } from '../../store/sql/json-value.js';
import { sqlFor } from '../../store/sql/named-queries.js';
import { openDatabase } from '../../store/sql/open-database.js';
import type { ResultStream } from '../../store/sql/result-stream.js';
import type { QueryCheck } from './report.js';
import { withTemporaryRun } from './temporary-run.js';

const ROWS_SHOWN = 3;

async function firstRows({ columns, chunks }: ResultStream): Promise<QueryCheck['rows']> {
  for await (const chunk of chunks) {
    if (chunk.rowCount > 0)
      return jsonRows(chunk)
        .slice(0, ROWS_SHOWN)
        .map((row) => rowObject(columns, row));
  }
  return [];
}

/** Asks each query of one logged run, which is then thrown away. */
export function runQueries(
  lab: Lab,
  scenario: Scenario,
  queries: readonly ExpectedQuery[],
): Promise<QueryCheck[]> {
  const { combats } = lab;
  const { signal } = lab.options;
  return withTemporaryRun(lab, scenario, combats, async (directory) => {
    const database = orStop(await openDatabase(directory, { signal }));
    try {
      const checks: QueryCheck[] = [];
      for (const { name, sql } of queries) {
        const text = sqlFor(sql);
        const rows = E.isLeft(text) ? text : await database.stream(text.right, firstRows);
        stopIfAborted(signal);
        if (E.isLeft(rows))
          throw new Stop(rows.left.kind, `The query ${show(name)} cannot be run: ${rows.left.message}`);
        checks.push({ name, verdict: rows.right.length > 0 ? 'failed' : 'met', combats, rows: rows.right });
      }
      return checks;
    } finally {
      await database.close();
    }
  });
}
