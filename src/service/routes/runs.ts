import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { hasEnded } from '../activity.js';
import type { Runs, RunView } from '../runs.js';
import type { RunRequest } from '../work/task.js';
import { awaited, type ById, type Context } from './context.js';
import { batch, body, content, described, ID, list, object, RUN } from './schemas.js';

const MS_BETWEEN_LOOKS = 100;
/** A comment now and then keeps proxies from closing the stream of a run that is waiting. */
const LOOKS_BETWEEN_COMMENTS = 150;

async function* progressEvents(runs: Runs, first: RunView, isOpen: () => boolean): AsyncIterable<string> {
  let [view, sent] = [first, ''];
  for (let looks = 1; isOpen(); looks++) {
    const text = JSON.stringify(view);
    if (text !== sent) yield `data: ${(sent = text)}\n\n`;
    else if (looks % LOOKS_BETWEEN_COMMENTS === 0) yield ':\n\n';
    if (hasEnded(view.status)) return;
    await sleep(MS_BETWEEN_LOOKS);
    const deleted: RunView = { id: view.id, status: 'cancelled', progress: view.progress, summary: null };
    view = await runs.view(view.id).catch(() => deleted);
  }
}

export function runRoutes(app: FastifyInstance, { runs, lanes, limits }: Context): void {
  app.post<{ Body: RunRequest }>(
    '/runs',
    described('Start a run', { 202: ID }, { body: body(batch(limits), 'scenario') }),
    async (request, reply) => {
      lanes.runs.requireRoom();
      await awaited(lanes.scenarios, { do: 'check', scenario: request.body.scenario }, reply);
      const id = runs.start(request.body);
      return reply.code(202).header('location', `/runs/${id}`).send({ id });
    },
  );

  app.get('/runs', described('List runs, newest first', { 200: object({ runs: list(RUN) }) }), async () => ({
    runs: await runs.list(),
  }));

  app.get<ById>('/runs/:id', described('Say how a run stands', { 200: RUN }), ({ params }) =>
    runs.view(params.id),
  );

  app.post<ById>('/runs/:id/cancel', described('Cancel a run', { 200: RUN }), ({ params }) =>
    runs.cancel(params.id),
  );

  app.delete<ById>(
    '/runs/:id',
    described('Stop a run, and delete its files', { 204: { type: 'null' } }),
    async ({ params }, reply) => {
      await runs.delete(params.id);
      return reply.code(204).send();
    },
  );

  app.get<ById>(
    '/runs/:id/progress',
    described('Follow a run to its end, as server-sent events', { 200: content('text/event-stream') }),
    async ({ params }, reply) => {
      const events = progressEvents(runs, await runs.view(params.id), () => !reply.raw.destroyed);
      return reply.type('text/event-stream').send(Readable.from(events, { highWaterMark: 1 }));
    },
  );
}
