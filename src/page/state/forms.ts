import { effect, signal, type Signal } from '@preact/signals';
import { ask } from '../work/ask.js';
import type { AnalysisRequest } from '../worker/tasks/analyse.js';
import type { Filled, Form, Typed } from '../worker/tasks/forms.js';
import { kept } from './kept.js';

/** What each analysis takes. It is empty for the first moments. */
export const forms = signal<readonly Form[]>([]);

// If no worker can start, the reading of the scenario says so.
ask('forms', undefined).then(
  (all) => (forms.value = all),
  () => undefined,
);

/** What the user has put in the generated controls of one analysis. */
export class Filling {
  private static readonly all = new Map<string, Filling>();
  readonly typed: Signal<Typed>;
  /** It lags a moment behind `typed`, and at first is undefined. */
  readonly filled = signal<Filled | undefined>(undefined);
  private latest: Promise<Filled> | undefined;

  private constructor(kind: string) {
    this.typed = kept<Typed>(`options:${kind}`, {});
    effect(() => {
      const typed = this.typed.value;
      const mine = (this.latest =
        Object.keys(typed).length > 0
          ? ask('fillIn', { kind, typed })
          : Promise.resolve({ values: {}, wrong: {} }));
      mine.then(
        (filled) => mine === this.latest && (this.filled.value = filled),
        () => undefined,
      );
    });
  }

  static of(kind: string): Filling {
    const filling = Filling.all.get(kind) ?? new Filling(kind);
    Filling.all.set(kind, filling);
    return filling;
  }

  type(key: string, text: string): void {
    this.typed.value = { ...this.typed.peek(), [key]: text };
  }

  /** The request with these options too, or undefined if any of them is wrong. */
  async completed(request: AnalysisRequest): Promise<AnalysisRequest | undefined> {
    const filled = await this.latest;
    return filled && Object.keys(filled.wrong).length === 0 ? { ...filled.values, ...request } : undefined;
  }
}
