import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { hasEnded } from '../activity.js';
import type { Runs, RunView } from '../runs.js';
import { described, GONE, json, QUEUED, STARTED } from '../schemas/route.js';
import { RUN, runRequest } from '../schemas/work.js';
import type { RunRequest } from '../work/task.js';
import { awaited, type ById, type Context } from './context.js';

const THE_RUN = json('The run', RUN);
const EVENTS = {
  description: 'Server-sent events. The data of each is a Run, as JSON',
  content: { 'text/event-stream': z.string() },
};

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
    described('startRun', 'Start a run', {
      body: runRequest(limits),
      answers: { 202: STARTED },
      refusals: QUEUED,
    }),
    async (request, reply) => {
      lanes.runs.requireRoom();
      await awaited(lanes.scenarios, { do: 'check', scenario: request.body.scenario }, reply);
      const id = runs.start(request.body);
      return reply.code(202).header('location', `/runs/${id}`).send({ id });
    },
  );

  app.get(
    '/runs',
    described('listRuns', 'List runs', {
      answers: { 200: json('Newest first', z.object({ runs: z.array(RUN) })) },
    }),
    async () => ({ runs: await runs.list() }),
  );

  app.get<ById>(
    '/runs/:id',
    described('getRun', 'Say how a run stands', { answers: { 200: THE_RUN }, refusals: [404] }),
    ({ params }) => runs.view(params.id),
  );

  app.post<ById>(
    '/runs/:id/cancel',
    described('cancelRun', 'Cancel a run', { answers: { 200: THE_RUN }, refusals: [404, 409] }),
    ({ params }) => runs.cancel(params.id),
  );

  app.delete<ById>(
    '/runs/:id',
    described('deleteRun', 'Stop a run, and delete its directory', {
      answers: { 204: GONE },
      refusals: [404, 409],
    }),
    async ({ params }, reply) => {
      await runs.delete(params.id);
      return reply.code(204).send();
    },
  );

  app.get<ById>(
    '/runs/:id/progress',
    described('followRun', 'Follow a run to its end', { answers: { 200: EVENTS }, refusals: [404] }),
    async ({ params }, reply) => {
      const events = progressEvents(runs, await runs.view(params.id), () => !reply.raw.destroyed);
      return reply.type('text/event-stream').send(Readable.from(events, { highWaterMark: 1 }));
    },
  );
}
