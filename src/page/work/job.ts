import { signal } from '@preact/signals';
import { failureOf, type Problem } from '../../base/failure.js';
import type { Errand } from '../worker/protocol.js';

export interface JobState<Input, Output> {
  readonly status: 'idle' | 'running' | 'done' | 'stopped' | 'failed';
  /** What was last asked, and so what `output` answers. */
  readonly input?: Input;
  /** From 0 to 1, if the work says. */
  readonly progress?: number | undefined;
  /** Until it is done, the answer so far. */
  readonly output?: Output | undefined;
  readonly problems: readonly Problem[];
}

/** Work that can be started again and again. Starting it stops the last, whose answer is then never seen. */
export class Job<Input, Output> {
  readonly state = signal<JobState<Input, Output>>({ status: 'idle', problems: [] });
  private current: AbortController | undefined;

  constructor(private readonly work: (input: Input, errand: Errand<Output>) => Promise<Output>) {}

  start(input: Input): void {
    this.current?.abort();
    const { signal } = (this.current = new AbortController());
    const change = (changes: Partial<JobState<Input, Output>>): void => {
      if (!signal.aborted) this.state.value = { ...this.state.peek(), ...changes };
    };
    this.state.value = { status: 'running', input, problems: [] };
    this.work(input, {
      signal,
      tell: ({ progress, partial }) => change({ progress, ...(partial && { output: partial }) }),
    }).then(
      (output) => change({ status: 'done', output }),
      (error: unknown) =>
        change({ status: 'failed', output: undefined, problems: failureOf(error).problems }),
    );
  }

  /** The answer so far is kept. */
  stop(): void {
    this.current?.abort();
    const state = this.state.peek();
    if (state.status === 'running') this.state.value = { ...state, status: 'stopped' };
  }

  /** Takes up an answer that was found earlier. */
  show(input: Input, output: Output): void {
    this.current?.abort();
    this.state.value = { status: 'done', input, output, problems: [] };
  }

  clear(): void {
    this.current?.abort();
    this.state.value = { status: 'idle', problems: [] };
  }
}
