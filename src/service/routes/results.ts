import type { FastifyInstance } from 'fastify';
import { MANIFEST_FILE, type Manifest, type StoredFile } from '../../batch/manifest.js';
import { Refusal } from '../refusal.js';
import { ARROW, ARROW_TYPE, awaited, JSON_TYPE, type ById, type Context } from './context.js';
import { body, content, described, DIGITS, list, object, TEXT } from './schemas.js';
import { noSuchFile, sendFile } from './send-file.js';

const filesIn = ({ fighters, shards }: Manifest): (Partial<StoredFile> & { path: string })[] => [
  { path: MANIFEST_FILE },
  fighters,
  ...shards.flatMap((shard) => Object.values(shard.files).flat()),
];

const ROWS = {
  content: {
    'application/json': { schema: object({ columns: list(TEXT), rows: list(object({})) }) },
    [ARROW_TYPE]: { schema: TEXT },
    [`${ARROW}stream`]: { schema: TEXT },
  },
};
const FILE = object(
  { path: TEXT, rows: { type: 'integer' }, bytes: { type: 'integer' }, checksum: TEXT },
  'path',
);

/** What can be asked of a run that is done. */
export function resultRoutes(app: FastifyInstance, { runs, lanes, limits }: Context): void {
  app.post<ById & { Body: { sql: string } }>(
    '/runs/:id/query',
    described('Run one SELECT, or a named query', { 200: ROWS }, { body: body({ sql: TEXT }, 'sql') }),
    async ({ params, headers: { accept = '' }, body: { sql } }, reply) => {
      const { directory } = await runs.finished(params.id);
      const arrow = (['file', 'stream'] as const).find((form) => accept.includes(ARROW + form));
      const answer = await awaited(lanes.queries, { do: 'query', directory, sql, arrow, limits }, reply);
      return reply.type(arrow ? ARROW + arrow : JSON_TYPE).send(answer);
    },
  );

  app.get<ById>(
    '/runs/:id/files',
    described('List the files of a run', { 200: object({ files: list(FILE) }) }),
    async ({ params }) => ({ files: filesIn((await runs.finished(params.id)).manifest) }),
  );

  app.get<{ Params: { id: string; '*': string } }>(
    '/runs/:id/files/*',
    described('Download one of those files', { 200: content(ARROW_TYPE) }),
    async ({ params: { id, '*': path } }, reply) => {
      const { directory, manifest } = await runs.finished(id);
      if (!filesIn(manifest).some((file) => file.path === path)) throw noSuchFile(path);
      return sendFile(reply, directory, path);
    },
  );

  app.get<{ Params: { id: string; n: string }; Querystring: { at?: string } }>(
    '/runs/:id/combats/:n',
    described(
      "Give one combat's events, and its state at the end or at one event",
      { 200: object({}) },
      { params: object({ id: TEXT, n: DIGITS }, 'id', 'n'), querystring: object({ at: DIGITS }) },
    ),
    async ({ params, query }, reply) => {
      const { directory, manifest } = await runs.finished(params.id);
      const [combat, at] = [Number(params.n), query.at === undefined ? undefined : Number(query.at)];
      if (combat >= manifest.combats)
        throw new Refusal(404, `There is no combat ${combat}: they go from 0 to ${manifest.combats - 1}.`);
      const answer = await awaited(lanes.reading, { do: 'replay', directory, combat, at }, reply);
      return reply.type(JSON_TYPE).send(answer);
    },
  );

  app.get<ById>(
    '/runs/:id/report',
    described('Give a run as a page to share', { 200: content('text/html') }),
    async ({ params }, reply) => {
      const { directory } = await runs.finished(params.id);
      const page = await awaited(lanes.reading, { do: 'report', directory }, reply);
      return reply.type('text/html; charset=utf-8').send(page);
    },
  );
}
