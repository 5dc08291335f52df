import type { Analysed, AnalysisRequest } from '../worker/tasks/analyse.js';
import { ask } from './ask.js';
import { Job } from './job.js';

/**
 * A job that does an analysis of the registry.
 * @param _name Tells it from the page's other jobs.
 */
export const analysisJob = <Result = object>(_name: string): Job<AnalysisRequest, Analysed<Result>> =>
  new Job(
    (request, { signal, tell }) => ask('analyse', request, { signal, tell }) as Promise<Analysed<Result>>,
  );
