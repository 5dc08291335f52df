import { type Problem, Stop } from '../../base/failure.js';
import { token } from '../state/token.js';

const LOST = 'The server does not answer. Check that "tiltyard serve" is still running.';
const NO_TOKEN = "This server needs its token. Add #token= and the token to the end of this page's address.";

/** Asks the service behind the page. It rejects with a `Stop`. */
export async function call(
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  body?: object,
): Promise<Response> {
  const secret = token();
  const headers = {
    ...(secret !== null && { authorization: `Bearer ${secret}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) }).catch(() => {
    throw new Stop('internal', LOST);
  });
  if (response.ok) return response;
  if (response.status === 401) throw new Stop('bad-input', NO_TOKEN);
  const { error, problems } = (await response.json().catch(() => ({}))) as {
    error?: string;
    problems?: Problem[];
  };
  throw new Stop(
    'bad-input',
    problems?.[0] ? problems : (error ?? `The server answered with status ${response.status}.`),
  );
}

export const fetchJson = async <Answer>(...request: Parameters<typeof call>): Promise<Answer> =>
  (await call(...request)).json() as Promise<Answer>;

/** How a run or a job of the service stands. */
export interface Activity {
  readonly id: string;
  readonly status: 'queued' | 'running' | 'done' | 'failed' | 'cancelled';
  readonly progress: number;
  readonly error?: string;
}

export const isUnderWay = ({ status }: Activity): boolean => status === 'queued' || status === 'running';
