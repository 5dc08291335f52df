import { stopIfAborted } from '../../batch/play-batch.js';
import type { StoredRun } from '../../store/run/stored-run.js';
import { createSimulator } from '../../systems/simulator.js';
import { eachCombat, stretchesOf, type SeededStretch } from '../lab/estimate.js';
import { defineJob } from '../lab/job.js';
import { type Cell, DiceTally } from './dice-tally.js';
import type { Subject } from './subject.js';

const FRESH_EVENTS = 1_000_000;
const STORED_EVENTS = 20_000_000;

export interface DiceCounts {
  /** `temporary` is for combats that were played for the purpose, and not kept. */
  readonly log: 'stored' | 'temporary';
  readonly combats: number;
  readonly cells: readonly Cell[];
}

export const diceJob = defineJob(import.meta.url, 'diceJob', (stretch: SeededStretch, catalogue): Cell[] => {
  const simulate = createSimulator(stretch.scenario, catalogue, stretch.seed);
  const tally = new DiceTally();
  eachCombat(stretch, (combat) => {
    tally.beginCombat();
    simulate(combat, tally);
  });
  return tally.cells;
});

async function freshCells({ scenario, lab }: Subject, combats: number): Promise<Cell[]> {
  const parts = await Promise.all(
    stretchesOf(scenario, combats).map((stretch) =>
      lab.run(diceJob, { scenario, seed: lab.seed, ...stretch }),
    ),
  );
  const tally = new DiceTally();
  for (const part of parts) tally.merge(part);
  return tally.cells;
}

async function storedCells({ lab }: Subject, run: StoredRun, combats: number): Promise<Cell[]> {
  const { eventsOf } = await import('../../store/tables/cursor.js');
  const tally = new DiceTally();
  let combat: number | undefined;
  for (const shard of run.manifest.shards.filter(({ first }) => first < combats)) {
    stopIfAborted(lab.options.signal);
    const events = eventsOf(run, shard);
    for (;;) {
      const event = events.take() ?? (events.done ? undefined : await events.next());
      if (!event || event.combat >= combats) break;
      if (event.combat !== combat) tally.beginCombat();
      combat = event.combat;
      tally.record(event);
    }
  }
  return tally.cells;
}

const within = (events: number, eventsPerCombat: number, combats: number): number =>
  Math.min(combats, Math.ceil(events / eventsPerCombat));

/** Counts the rolls in the stored run's log, or else in combats that are played for the purpose. */
export async function countDice(subject: Subject): Promise<DiceCounts> {
  const { stored, lab } = subject;
  if (stored && stored.manifest.loggedCombats > 0) {
    const { loggedCombats: all, summary } = stored.manifest;
    const combats = within(STORED_EVENTS, summary.events / all, all);
    return { log: 'stored', combats, cells: await storedCells(subject, stored, combats) };
  }
  const combats = within(FRESH_EVENTS, subject.eventsPerCombat, lab.combats);
  return { log: 'temporary', combats, cells: await freshCells(subject, combats) };
}
