import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.js';
import { JOB_KINDS, type JobRequest } from '../work/task.js';
import { awaited, JSON_TYPE, type ById, type Context } from './context.js';
import { batch, body, described, ID, JOB, SCENARIO } from './schemas.js';

export function jobRoutes(app: FastifyInstance, { jobs, lanes, limits }: Context): void {
  const fields = body({ kind: { enum: JOB_KINDS }, ...batch(limits), after: SCENARIO }, 'kind', 'scenario');
  app.post<{ Body: JobRequest }>(
    '/jobs',
    described('Start a solve, a comparison or an audit', { 202: ID }, { body: fields }),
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

  app.get<ById>('/jobs/:id', described('Say how a job stands', { 200: JOB }), ({ params }, reply) => {
    const job = jobs.describe(params.id);
    return reply.type(JSON_TYPE).send(job);
  });

  app.delete<ById>(
    '/jobs/:id',
    described('Stop a job, and forget it', { 204: { type: 'null' } }),
    async ({ params }, reply) => {
      await jobs.delete(params.id);
      return reply.code(204).send();
    },
  );
}
