import type { Errand, News } from '../worker/protocol.js';
import type * as tasks from '../worker/tasks/index.js';
import { Channel } from './channel.js';

type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
type PartialOf<Name extends TaskName> =
  Parameters<Tasks[Name]>[1] extends Errand<infer Partial> ? Partial : never;

/** A task that has not stopped by then loses its worker, and with it the code that the browser has optimised. */
const MS_TO_STOP = 1000;
const MOST_IDLE = 3;

export const startChannel = (): Channel => new Channel(new URL('page/worker.js', document.baseURI));

let idle = [startChannel()];

/** The one used last is the warmest. Another is kept started, so that an edit never waits for one to load. */
function take(): Channel {
  idle = idle.filter(({ isOpen }) => isOpen);
  const channel = idle.pop() ?? startChannel();
  if (idle.length === 0) idle.push(startChannel());
  return channel;
}

/** Has a Web Worker do a task. It rejects with a `Stop`, or with the signal's reason as soon as that is aborted. */
export function ask<Name extends TaskName>(
  task: Name,
  input: InputOf<Name>,
  { signal, tell }: Partial<Errand<PartialOf<Name>>> = {},
): Promise<OutputOf<Name>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const channel = take();
    let ultimatum: ReturnType<typeof setTimeout> | undefined;
    const stop = (): void => {
      reject(signal?.reason as Error);
      channel.send('stop');
      ultimatum = setTimeout(() => channel.close(), MS_TO_STOP);
    };
    signal?.addEventListener('abort', stop);
    channel
      .ask(task, input, (news) => signal?.aborted || tell?.(news as News<PartialOf<Name>>))
      .finally(() => {
        clearTimeout(ultimatum);
        signal?.removeEventListener('abort', stop);
        if (idle.push(channel) > MOST_IDLE) idle.shift()?.close();
      })
      .then((answer) => resolve(answer as OutputOf<Name>), reject);
  });
}
