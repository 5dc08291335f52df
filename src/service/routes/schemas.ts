import type { FastifySchema } from 'fastify';
import { STATUSES } from '../activity.js';
import type { Limits } from '../limits.js';

type Properties = Record<string, object>;

export const object = (properties: Properties, ...required: string[]): object => ({
  type: 'object',
  properties,
  required,
});

export const body = (properties: Properties, ...required: string[]): object => ({
  ...object(properties, ...required),
  additionalProperties: false,
});

export const TEXT = { type: 'string' };
export const DIGITS = { type: 'string', pattern: '^[0-9]{1,15}$' };
export const SCENARIO = { type: ['string', 'object'], description: 'A scenario, or its YAML text.' };
export const ID = object({ id: TEXT }, 'id');
export const list = (items: object): object => ({ type: 'array', items });

export const PROBLEMS = list(
  object(
    { message: TEXT, path: list({ type: ['string', 'integer'] }), line: { type: 'integer' } },
    'message',
  ),
);

const STATE = { id: TEXT, status: { enum: STATUSES }, progress: { type: 'number' }, error: TEXT };
const printedBy = (command: string): object => ({
  type: ['object', 'null'],
  description: `Once done, what ${command} prints with --json.`,
});

export const RUN = object(
  { ...STATE, summary: printedBy('run'), partial: { type: 'object', description: 'The combats so far.' } },
  ...['id', 'status', 'progress', 'summary'],
);
export const JOB = object(
  { ...STATE, kind: TEXT, result: printedBy('the command') },
  ...['id', 'kind', 'status', 'progress', 'result'],
);

export const batch = (limits: Limits): Properties => ({
  scenario: SCENARIO,
  combats: { type: 'integer', minimum: 1, maximum: limits.combats },
  seed: { type: 'integer', minimum: 0, maximum: Number.MAX_SAFE_INTEGER },
});

/** An answer that is not JSON. */
export const content = (type: string): object => ({ content: { [type]: { schema: TEXT } } });

/** The options of a route, which both check its requests and describe it in OpenAPI. */
export function described(
  summary: string,
  answers: Record<number, object>,
  request: FastifySchema = {},
): { schema: FastifySchema } {
  const refused = {
    description: 'A refusal',
    ...object({ error: TEXT, problems: PROBLEMS }, 'error', 'problems'),
  };
  return { schema: { summary, ...request, response: { ...answers, '4xx': refused } } };
}
