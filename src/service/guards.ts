import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4 } from 'node:net';
import { Refusal } from './refusal.js';

export const isLoopback = (host: string): boolean =>
  ['localhost', '::1', '[::1]'].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith('127.'));

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/**
 * Keeps other sites' pages out. A site can point its own name at loopback, and only Host gives that away.
 * On any other address the service's names are unknown, and the token does that job.
 */
export function checkSite({ host = '', origin }: IncomingHttpHeaders, listeningOn: string): void {
  const named = /^[\w.:[\]-]+$/.test(host) ? urlOf(`http://${host}`) : undefined;
  if (!named || (isLoopback(listeningOn) && !isLoopback(named.hostname)))
    throw new Refusal(403, 'The Host header does not name this service. Reach it as localhost or 127.0.0.1.');
  if (origin !== undefined && urlOf(origin)?.host !== named.host)
    throw new Refusal(
      403,
      'The Origin header names another site, and only the service’s own page may call it.',
    );
}

/** A browser sends no Origin for an image or a link, but still says who asked. */
export function checkAsker(headers: IncomingHttpHeaders): void {
  const site = headers['sec-fetch-site'];
  if (site === 'cross-site' || site === 'same-site')
    throw new Refusal(403, 'Another site may not call this service.');
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function checkToken({ authorization = '' }: IncomingHttpHeaders, token: string): void {
  const given = /^Bearer +(.+)$/i.exec(authorization)?.[1] ?? '';
  if (!timingSafeEqual(digest(given), digest(token)))
    throw new Refusal(401, 'This service needs its token. Send "Authorization: Bearer TOKEN".');
}
