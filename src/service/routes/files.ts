import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../refusal.js';
import { ARROW_TYPE, HTML_TYPE, JSON_TYPE, PARQUET_TYPE } from './context.js';

const TYPES: Readonly<Record<string, string>> = {
  '.arrow': ARROW_TYPE,
  '.css': 'text/css; charset=utf-8',
  '.html': HTML_TYPE,
  '.js': 'text/javascript; charset=utf-8',
  '.json': JSON_TYPE,
  '.parquet': PARQUET_TYPE,
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export const noSuchFile = (path: string): Refusal => new Refusal(404, `There is no file "${path}".`);

/** Sends a file, provided that it lies in the folder once every link has been followed. */
export async function sendFile(reply: FastifyReply, folder: string, path: string): Promise<FastifyReply> {
  const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]).catch(() => {
    throw noSuchFile(path);
  });
  const stats = file.startsWith(root + sep) ? await stat(file) : undefined;
  if (!stats?.isFile()) throw noSuchFile(path);
  return reply
    .type(TYPES[extname(file)] ?? 'application/octet-stream')
    .header('content-length', stats.size)
    .send(createReadStream(file));
}

const PAGE_FOLDER = fileURLToPath(new URL('../../page', import.meta.url));

/** These hold nothing of anyone's, and a browser cannot send a token when it opens them. */
export const PAGE_ROUTES = ['/', '/page/*'];

export function pageRoutes(app: FastifyInstance): void {
  for (const route of PAGE_ROUTES) {
    app.get<{ Params: { '*'?: string } }>(route, { schema: { hide: true } }, ({ params }, reply) =>
      sendFile(reply, PAGE_FOLDER, params['*'] ?? 'index.html'),
    );
  }
}
