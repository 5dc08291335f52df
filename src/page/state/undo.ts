import { batch, signal, type Signal } from '@preact/signals';
import { MOST_UNDOS } from '../limits.js';

/** Changes from one source that come closer together than this are undone as one. */
const MS_OF_A_BURST = 1000;

/** Changes a text, and remembers what it was. */
export class Undo {
  readonly past = signal<readonly string[]>([]);
  readonly future = signal<readonly string[]>([]);
  private last: { readonly source: string | undefined; readonly time: number } | undefined;

  constructor(private readonly text: Signal<string>) {}

  /** @param source Names a box that is being typed in. */
  write(text: string, source?: string): void {
    const { last } = this;
    const was = this.text.peek();
    if (text === was) return;
    const time = performance.now();
    this.last = { source, time };
    batch(() => {
      if (source === undefined || last?.source !== source || time - last.time > MS_OF_A_BURST)
        this.past.value = [...this.past.peek(), was].slice(-MOST_UNDOS);
      this.future.value = [];
      this.text.value = text;
    });
  }

  back(): void {
    this.move(this.past, this.future);
  }

  forward(): void {
    this.move(this.future, this.past);
  }

  private move(from: Signal<readonly string[]>, to: Signal<readonly string[]>): void {
    const text = from.peek().at(-1);
    if (text === undefined) return;
    this.last = undefined;
    batch(() => {
      to.value = [...to.peek(), this.text.peek()];
      from.value = from.peek().slice(0, -1);
      this.text.value = text;
    });
  }
}
