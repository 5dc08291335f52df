import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.js';
import { about, body, named, oneOf } from '../schemas/kit.js';
import { batch, described, GONE, QUEUED, SCENARIO, STARTED } from '../schemas/route.js';
import { JOB_KINDS, type JobRequest } from '../work/task.js';
import { awaited, JSON_TYPE, type ById, type Context } from './context.js';

export function jobRoutes(app: FastifyInstance, { jobs, lanes, limits }: Context): void {
  const after = about('The second scenario of a comparison.', SCENARIO);
  const fields = body({ kind: oneOf(JOB_KINDS), ...batch(limits), after }, 'combats', 'seed', 'after');
  app.post<{ Body: JobRequest }>(
    '/jobs',
    described('startJob', 'Start a solve, a comparison or an audit', {
      body: fields,
      answers: { 202: STARTED },
      refusals: QUEUED,
    }),
    async ({ body: request }, reply) => {
      if ((request.kind === 'compare') !== (request.after !== undefined)) {
        const message = 'A comparison needs a second scenario as "after", and no other job takes one.';
        throw new Refusal(400, message, [{ message, path: ['after'] }]);
      }
      lanes.jobs.requireRoom();
      await awaited(lanes.scenarios, { do: 'check-job', request }, reply);
      const id = jobs.start(request);
      return reply.code(202).header('location', `/jobs/${id}`).send({ id });
    },
  );

  app.get<ById>(
    '/jobs/:id',
    described('getJob', 'Say how a job stands', {
      answers: { 200: about('The job', named('Job')) },
      refusals: [404],
    }),
    ({ params }, reply) => {
      const job = jobs.describe(params.id);
      return reply.type(JSON_TYPE).send(job);
    },
  );

  app.delete<ById>(
    '/jobs/:id',
    described('deleteJob', 'Stop a job, and forget it', { answers: { 204: GONE }, refusals: [404] }),
    async ({ params }, reply) => {
      await jobs.delete(params.id);
      return reply.code(204).send();
    },
  );
}
