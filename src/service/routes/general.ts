import type { FastifyInstance } from 'fastify';
import { VERSION } from '../../batch/version.js';
import type { Posted } from '../work/task.js';
import { awaited, JSON_TYPE, type Context } from './context.js';
import { body, described, object, PROBLEMS, SCENARIO, TEXT } from './schemas.js';

export function generalRoutes(app: FastifyInstance, { lanes, examples }: Context): void {
  app.get(
    '/health',
    described('Say that the service is up', { 200: object({ status: TEXT, version: TEXT }) }),
    () => ({
      status: 'ok',
      version: VERSION,
    }),
  );

  app.get('/openapi.json', described('This description', { 200: object({}) }), () => app.swagger());

  let catalogue: Buffer | undefined;
  app.get(
    '/catalogue',
    described('List rules, rulesets, systems, gear, monsters, named queries and examples', {
      200: object({}),
    }),
    async (_request, reply) => {
      catalogue ??= await awaited(lanes.scenarios, { do: 'catalogue', examples }, reply);
      return reply.type(JSON_TYPE).send(catalogue);
    },
  );

  app.post<{ Body: { scenario: Posted } }>(
    '/scenarios/check',
    described(
      'Check a scenario',
      { 200: object({ warnings: PROBLEMS }) },
      { body: body({ scenario: SCENARIO }, 'scenario') },
    ),
    async ({ body: { scenario } }, reply) => {
      const answer = await awaited(lanes.scenarios, { do: 'check', scenario }, reply);
      return reply.type(JSON_TYPE).send(answer);
    },
  );
}
