import { type Problem, Stop } from '../../base/failure.js';
import type { Document } from '../../views/document.js';
import { createHash } from '../host/crypto.js';
import { keptInTab } from '../state/kept.js';
import type { Errand } from '../worker/protocol.js';
import type { Analysed, AnalysisRequest } from '../worker/tasks/analyse.js';
import { type Activity, call, fetchJson, isUnderWay } from './service.js';

const MS_BETWEEN_LOOKS = 300;

interface ServiceJob extends Activity {
  readonly result: object;
  readonly warnings: readonly Problem[];
}

/** By the name of the page's job, the one that it last gave the service. */
const sent = keptInTab<Readonly<Record<string, { readonly id: string; readonly asked: string }>>>('sent', {});

const look = (id: string): Promise<ServiceJob> => fetchJson('GET', `jobs/${id}`);

/** It does not matter if the service has forgotten it already. */
const withdraw = (id: string): void => void call('DELETE', `jobs/${id}`).catch(() => undefined);

/** Finds the job that was under way before a reload, or else starts one. */
async function jobFor(name: string, request: AnalysisRequest, signal: AbortSignal): Promise<ServiceJob> {
  const asked = createHash().update(JSON.stringify(request)).digest();
  const earlier = sent.peek()[name];
  const found = earlier?.asked === asked ? await look(earlier.id).catch(() => undefined) : undefined;
  if (earlier && !found) withdraw(earlier.id);
  const { id } = found ?? (await fetchJson<{ id: string }>('POST', 'jobs', request));
  const forget = (): void => {
    withdraw(id);
    sent.value = Object.fromEntries(Object.entries(sent.peek()).filter(([, each]) => each.id !== id));
  };
  if (signal.aborted) forget();
  signal.throwIfAborted();
  sent.value = { ...sent.peek(), [name]: { id, asked } };
  signal.addEventListener('abort', forget);
  return found ?? look(id);
}

/** Has the service do an analysis. The same request after a reload takes up the same job. */
export async function onService(
  name: string,
  request: AnalysisRequest,
  { signal, tell }: Errand,
): Promise<Analysed> {
  let job = await jobFor(name, request, signal);
  while (isUnderWay(job)) {
    tell({ progress: job.progress });
    await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_LOOKS));
    signal.throwIfAborted();
    job = await look(job.id);
  }
  if (job.status !== 'done') throw new Stop('bad-input', job.error ?? 'The job was cancelled on the server.');
  const { result, warnings } = job;
  return { result, warnings, document: await fetchJson<Document>('GET', `jobs/${job.id}/document`) };
}
