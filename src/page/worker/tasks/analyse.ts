import { readPosted } from '../../../analysis/registry/posted.js';
import { type Answered, runPosted } from '../../../analysis/registry/run-posted.js';
import type { Document } from '../../../views/document.js';
import { MOST_COMBATS } from '../../limits.js';
import type { Errand } from '../protocol.js';

/** The body of a job, as the service takes it. */
export interface AnalysisRequest {
  readonly kind: string;
  readonly [option: string]: unknown;
}

export interface Analysed<Result = object> extends Omit<Answered, 'result'> {
  readonly result: Result;
  readonly document: Document;
}

/** Any analysis of the registry. */
export async function analyse(request: AnalysisRequest, { signal, tell }: Errand): Promise<Analysed> {
  const onProgress = (done: number, total: number): void => tell({ progress: total > 0 ? done / total : 0 });
  const { result, warnings } = await runPosted(request, { signal, onProgress }, MOST_COMBATS);
  return { result, warnings, document: await readPosted(request).analysis.document(result) };
}
