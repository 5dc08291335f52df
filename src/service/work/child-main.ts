// The entry of a child process. It is given one task at a time.
import { Worker } from 'node:worker_threads';
import { failureOf } from '../../batch/stop.js';
import type { Message, Task } from './task.js';

new Worker(new URL('watchdog.js', import.meta.url), { workerData: Number(process.argv[2]) });

const tell = (message: Message): void => void process.send?.(message);
const megabytes = (): number => process.memoryUsage.rss() / 2 ** 20;

async function answer(task: Task): Promise<void> {
  try {
    const { perform } = await import('./perform.js');
    tell({ answer: await perform(task, (news) => tell({ news })), megabytes: megabytes() });
  } catch (error) {
    tell({ failure: failureOf(error), megabytes: megabytes() });
  }
}

process.on('message', (task: Task) => void answer(task));
