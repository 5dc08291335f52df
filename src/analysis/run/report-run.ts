import type { Either } from 'fp-ts/lib/Either.js';
import type { Failure } from '../../base/failure.js';
import { VERSION } from '../../load/version.js';
import { binsOf, type Histogram } from '../../stats/histogram.js';
import { playerOf, readCombat } from '../../store/combats/read-combat.js';
import { refold } from '../../store/combats/refold.js';
import { Endings } from '../../store/combats/stored-ending.js';
import { withRun, type StoredRun } from '../../store/run/stored-run.js';
import { eventsOf, rowsOf } from '../../store/tables/cursor.js';
import { trueSummaryOf } from '../../store/verify/verify-run.js';
import { toHtml } from '../../views/html/to-html.js';
import { Sample } from './report/sample.js';
import { sampleSize, wholeReport } from './report/whole-report.js';

/** Reads the first combats from the log, or plays them again where there is none. */
export async function sampleOf(run: StoredRun): Promise<Sample> {
  const { manifest } = run;
  const { scenario, shards, loggedCombats } = manifest;
  const size = sampleSize(manifest);
  const sample = new Sample(scenario);
  const play = playerOf(manifest);
  for (const shard of shards.filter(({ first }) => first < size)) {
    const endings = new Endings(run, shard);
    const events = eventsOf(run, shard);
    while (sample.combats < Math.min(size, shard.first + shard.count)) {
      sample.begin();
      if (sample.combats <= loggedCombats)
        await refold(scenario, await endings.next(), events, (event) =>
          sample.record(event, event.rule, event.round),
        );
      else play(await endings.next(), sample);
    }
  }
  return sample;
}

/** For an older run, whose summary has no histogram. */
async function lengthsOf(run: StoredRun): Promise<Histogram> {
  const counts = new Map<number, number>();
  const rows = rowsOf(run, 'combats');
  for (let combat = 0; combat < run.manifest.combats; combat++) {
    const { rounds } = rows.take() ?? (await rows.next());
    counts.set(rounds, (counts.get(rounds) ?? 0) + 1);
  }
  return [...counts].sort(([a], [b]) => a - b);
}

async function pageOf(stored: StoredRun): Promise<string> {
  const summary = await trueSummaryOf(stored);
  const histogram = summary.rounds.histogram ?? binsOf(await lengthsOf(stored));
  const manifest = { ...stored.manifest, summary: { ...summary, rounds: { ...summary.rounds, histogram } } };
  const run = { ...stored, manifest };
  const document = await wholeReport(manifest, {
    sample: () => sampleOf(run),
    log: (combat) => readCombat(stored, combat),
  });
  return toHtml(document, { version: VERSION });
}

/** A stored run as one self-contained HTML page. */
export const reportRun = (directory: string): Promise<Either<Failure, string>> =>
  withRun(directory, pageOf)();
