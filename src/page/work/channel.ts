import { Stop } from '../../base/failure.js';
import type { FromWorker, News, ToWorker } from '../worker/protocol.js';

const LOST = 'The work could not be started or has crashed. Reload the page, or try something smaller.';

/** One Web Worker, and its one task at a time. */
export class Channel {
  isOpen = true;
  private readonly worker: Worker;
  private hear: ((message: FromWorker) => void) | undefined;

  constructor(script: string | URL) {
    this.worker = new Worker(script, { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear?.(data);
    this.worker.onerror = () => this.close(new Stop('internal', LOST));
  }

  /** Rejects with a `Stop`. */
  ask(task: string, input: unknown, onNews?: (news: News) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) throw new Stop('internal', LOST);
      this.hear = (message) => {
        if ('news' in message) onNews?.(message.news);
        else if ('answer' in message) resolve(message.answer);
        else reject(new Stop(message.failure.kind, message.failure.problems));
      };
      this.send({ task, input });
    });
  }

  send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  close({ failure } = new Stop('interrupted', 'The work was stopped.')): void {
    this.isOpen = false;
    this.worker.terminate();
    this.hear?.({ failure });
  }
}
