import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { sendFile } from './send-file.js';

const FOLDER = fileURLToPath(new URL('../../page', import.meta.url));

/** These hold nothing of anyone's, and a browser cannot send a token when it opens them. */
export const PAGE_ROUTES = ['/', '/page/*'];

export function pageRoutes(app: FastifyInstance): void {
  for (const route of PAGE_ROUTES) {
    app.get<{ Params: { '*'?: string } }>(route, { schema: { hide: true } }, ({ params }, reply) =>
      sendFile(reply, FOLDER, params['*'] ?? 'index.html'),
    );
  }
}
