import { usesService } from '../state/host.js';
import { keptInTab } from '../state/kept.js';
import { complain } from '../state/notice.js';
import { forgetPast, newPastId, recall, remember } from '../state/past.js';
import type { Errand } from '../worker/protocol.js';
import type { Analysed, AnalysisRequest } from '../worker/tasks/analyse.js';
import { ask } from './ask.js';
import { inPageWords } from './in-page-words.js';
import { Job } from './job.js';
import { onService } from './on-service.js';

/** They answer as the user types, so they are neither sent away nor kept. */
const FLEETING = ['dice', 'import'];

const cannotKeep = (): void =>
  complain('This browser could not keep that result. Download its report if you need it.');

/**
 * A job that does an analysis of the registry, here or on the service. Its answer joins the past results. After a reload
 * it shows that again, or carries on if it had none.
 * @param name Tells it from the page's other jobs.
 */
export function analysisJob<Result = object>(name: string): Job<AnalysisRequest, Analysed<Result>> {
  const latest = keptInTab(`job:${name}`, '');
  let resumed: string | undefined;

  async function work(request: AnalysisRequest, errand: Errand): Promise<Analysed> {
    if (FLEETING.includes(request.kind)) return ask('analyse', request, errand);
    const id = (latest.value = resumed ?? newPastId());
    resumed = undefined;
    const noted = remember(id, { request }).catch(() => undefined);
    try {
      const answer = await inPageWords(
        request,
        usesService.peek() ? onService(name, request, errand) : ask('analyse', request, errand),
      );
      await noted.then(() => remember(id, { request, answer })).catch(cannotKeep);
      return answer;
    } catch (error) {
      noted.then(() => forgetPast([id])).catch(() => undefined);
      throw error;
    }
  }

  const job = new Job<AnalysisRequest, Analysed>(work);
  recall(latest.peek()).then(
    (found) => {
      if (!found || job.state.peek().status !== 'idle') return;
      if (found.answer) job.show(found.request, found.answer);
      else {
        resumed = latest.peek();
        job.start(found.request);
      }
    },
    () => undefined,
  );
  return job as unknown as Job<AnalysisRequest, Analysed<Result>>;
}
