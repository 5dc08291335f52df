// The entry of every Web Worker of the page.
import { failureOf } from '../../base/failure.js';
import type { Errand, FromWorker, ToWorker } from './protocol.js';
import * as tasks from './tasks/index.js';

const TASKS = tasks as Readonly<Record<string, (input: never, errand: Errand<unknown>) => unknown>>;

const send = (message: FromWorker): void => postMessage(message);

let current = new AbortController();

async function perform(task: string, input: unknown): Promise<void> {
  const { signal } = (current = new AbortController());
  try {
    send({ answer: await TASKS[task]?.(input as never, { signal, tell: (news) => send({ news }) }) });
  } catch (error) {
    send({ failure: failureOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data === 'stop') current.abort();
  else void perform(data.task, data.input);
});
