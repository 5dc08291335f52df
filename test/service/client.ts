import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { startService, type ServiceOptions } from '../../dist/service/start-service.js';

export const DUEL = {
  name: 'Duel',
  sides: [
    { name: 'Red', fighters: [{ name: 'Aldous', weapon: 'sword' }] },
    { name: 'Blue', fighters: [{ name: 'Berta', weapon: 'sword' }] },
  ],
};

export interface State {
  id: string;
  status: string;
  progress: number;
  summary: { combats: number; directory: string } | null;
  partial?: { combats: number };
  result?: Record<string, unknown>;
}

export interface Refused {
  error: string;
  problems: { message: string; line?: number; path?: unknown[] }[];
}

export function clientOf(url: string, always: Record<string, string> = {}) {
  const send = (method: string, path: string, body?: unknown, headers: Record<string, string> = {}) =>
    fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', ...always, ...headers },
      body: body === undefined ? null : JSON.stringify(body),
    });
  const get = async <T = State>(path: string) => (await (await send('GET', path)).json()) as T;
  const start = async (path: string, body: object) => {
    const response = await send('POST', path, body);
    if (response.status !== 202) throw new Error(await response.text());
    return `${path}/${((await response.json()) as State).id}`;
  };
  const until = (path: string, holds = (state: State) => !['queued', 'running'].includes(state.status)) =>
    vi.waitUntil(async () => get(path).then((state) => holds(state) && state), {
      timeout: 50_000,
      interval: 25,
    });
  const refusal = async (...request: Parameters<typeof send>) => {
    const response = await send(...request);
    return { status: response.status, ...((await response.json()) as Refused) };
  };
  return { url, send, get, start, until, refusal };
}

/** A service on loopback with a folder of its own, both of which go after the tests. */
export async function service(options: Partial<ServiceOptions> = {}) {
  const home = mkdtempSync(join(tmpdir(), 'tiltyard-service-'));
  const runs = join(home, 'runs');
  const started = await startService({ port: 0, runs, workers: 1, ...options });
  if (started._tag === 'Left') throw new Error(started.left.message);
  afterAll(async () => {
    await started.right.stop();
    rmSync(home, { recursive: true, force: true });
  });
  return {
    home,
    runs,
    ...clientOf(started.right.url, options.token ? { authorization: `Bearer ${options.token}` } : {}),
  };
}
