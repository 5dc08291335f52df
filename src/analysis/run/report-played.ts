import { setImmediate } from 'node:timers/promises';
import { stopIfAborted } from '../../batch/play-batch.js';
import type { Scenario } from '../../engine/scenario.js';
import { loadSimulator } from '../../load/plugins/load-plugins.js';
import { planOf } from '../../store/run/manifest.js';
import type { StoredSummary } from '../../summary/summary.js';
import type { Document } from '../../views/document.js';
import { playAgain } from '../replay/play-again.js';
import { Sample } from './report/sample.js';
import { sampleSize, wholeReport } from './report/whole-report.js';

/** The sample pauses this often, to tell its progress and to hear whether it should stop. */
const PAUSES = 50;

interface Watching {
  readonly signal?: AbortSignal | undefined;
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The report of a run that was never stored, whose combats are played again from its seed. */
export function reportPlayed(
  scenario: Scenario,
  summary: StoredSummary,
  { signal, onProgress }: Watching = {},
): Promise<Document> {
  const { seed, combats } = summary;
  const run = { ...planOf({ scenario, seed, combats, loggedCombats: 0 }, []), summary };
  const size = sampleSize(run);
  return wholeReport(run, {
    async sample() {
      const [sample, play] = [new Sample(scenario), loadSimulator(scenario, seed)];
      for (let combat = 0; combat < size; combat++) {
        if (combat % Math.ceil(size / PAUSES) === 0) {
          onProgress?.(combat / size);
          await setImmediate();
          stopIfAborted(signal);
        }
        sample.begin();
        play(combat, sample);
      }
      return sample;
    },
    log: (combat) => Promise.resolve(playAgain(run, combat)),
  });
}
