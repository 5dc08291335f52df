import { listEverything } from '../../analysis/rules/list-everything.js';
import { readAndTry } from '../../load/load-scenario.js';
import { orStop } from '../../base/failure.js';
import type { Scenario } from '../../engine/scenario.js';
import { readScenario } from '../../scenario/read-scenario.js';
import type { RunOptions } from '../../batch/run-options.js';
import { VERSION } from '../../load/version.js';
import type { Document } from '../../views/document.js';
import type { Machines, News, Posted, Task } from './task.js';

type Tell = (news: News) => void;

const json = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));

/** It is given no way to read files, so it can name no ruleset file, game file or policy. */
const scenarioOf = (posted: Posted): Scenario => orStop(readScenario(posted)).scenario;

const watched = ({ workers, redis }: Machines, tell: Tell, signal: AbortSignal): RunOptions => ({
  ...{ workers, redis, signal },
  onWarning: (warning) => tell({ warning }),
  onProgress: (done, total) => tell({ progress: total > 0 ? done / total : 0 }),
});

async function run(task: Extract<Task, { do: 'run' }>, tell: Tell, signal: AbortSignal): Promise<object> {
  const { request, directory } = task;
  const { runBatch } = await import('../../batch/run-batch.js');
  const scenario = scenarioOf(request.scenario);
  return orStop(
    await runBatch(scenario, {
      ...watched(task, tell, signal),
      ...{ combats: request.combats, seed: request.seed, directory, resume: true },
      onPartial: (partial) => tell({ partial }),
    }),
  );
}

/** Does a task, and gives the bytes of its answer. A failure is thrown as a Stop. */
export async function perform(task: Task, tell: Tell, signal: AbortSignal): Promise<Uint8Array> {
  switch (task.do) {
    case 'catalogue':
      return json(listEverything(task.examples));
    case 'check':
      return json({ warnings: orStop(readAndTry(task.scenario)).warnings });
    case 'check-job':
      (await import('./answer-job.js')).checkJob(task.request);
      return json({});
    case 'run':
      return json(await run(task, tell, signal));
    case 'job': {
      const { answerJob } = await import('./answer-job.js');
      return answerJob(task.request, watched(task, tell, signal), task.limits);
    }
    case 'job-report': {
      const { toHtml } = await import('../../views/html/to-html.js');
      const document = JSON.parse(Buffer.from(task.document).toString()) as Document;
      return Buffer.from(toHtml(document, { version: VERSION }));
    }
    case 'query':
      return (await import('./answer-query.js')).answerQuery(task);
    case 'replay': {
      const { replayCombat } = await import('../../analysis/replay/replay-combat.js');
      return json(orStop(await replayCombat(task.directory, task.combat, task)));
    }
    case 'report': {
      const { reportRun } = await import('../../analysis/run/report-run.js');
      return Buffer.from(orStop(await reportRun(task.directory)));
    }
  }
}
