import { serialize } from 'node:v8';
import { flatMap, isLeft, right } from 'fp-ts/lib/Either.js';
import type { LabOptions } from '../../analysis/lab/lab.js';
import type { GivenScenario } from '../../analysis/registry/common-options.js';
import { readPosted } from '../../analysis/registry/posted.js';
import { runPosted } from '../../analysis/registry/run-posted.js';
import { Stop } from '../../base/failure.js';
import { isOnlyRoster, ScenarioFile } from '../../load/scenario-file.js';
import type { Limits } from '../limits.js';
import type { JobAnswer, JobRequest } from './task.js';

/** Refuses what can be seen to be wrong before the job is queued. */
export function checkJob(body: JobRequest): void {
  const { analysis, request } = readPosted(body);
  const scenarios = Object.entries(analysis.arguments).filter(([key, each]) => each.scenario && request[key]);
  for (const [at, [key, { scenario }]] of scenarios.entries()) {
    const { posted } = request[key] as Extract<GivenScenario, { posted: unknown }>;
    // Of two scenarios, it is the second that is changed.
    const overrides = at === scenarios.length - 1 ? (request.rule as string[] | undefined) : undefined;
    const reading = flatMap(ScenarioFile.of(posted, { overrides }), (file) =>
      scenario === 'or-roster' && isOnlyRoster(file.source) ? right<never, unknown>(file) : file.resolve(),
    );
    if (!isLeft(reading)) continue;
    const problems = reading.left.problems.map((problem) => (at === 0 ? problem : { ...problem, file: key }));
    throw new Stop('bad-input', problems);
  }
}

export async function answerJob(body: JobRequest, options: LabOptions, limits: Limits): Promise<Uint8Array> {
  const { result, warnings } = await runPosted(body, options, limits.combats);
  const answer: JobAnswer = {
    result: Buffer.from(JSON.stringify(result)),
    document: Buffer.from(JSON.stringify(await readPosted(body).analysis.document(result))),
    warnings,
  };
  const bytes = serialize(answer);
  if (bytes.length > limits.answerMegabytes * 2 ** 20)
    throw new Stop('too-large', `The result is over the limit of ${limits.answerMegabytes} MB.`);
  return bytes;
}
