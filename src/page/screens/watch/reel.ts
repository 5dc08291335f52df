import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Film, Line } from '../../../analysis/replay/film/film.js';
import { placeAt } from '../../../analysis/replay/film/timeline.js';

export type Stride = 'event' | 'blow' | 'round' | 'all';

/** A place in a film, and the ways to move it. */
export class Reel {
  /** The seq of the last event that has happened. */
  readonly at: Signal<number>;
  readonly end: number;

  /** The lines of the story, which has the working too if `hasDice`. */
  readonly lines = computed((): readonly Line[] =>
    this.hasDice.value ? this.film.lines : this.film.lines.filter(({ isTold }) => isTold),
  );
  private readonly seqs = computed(() => this.lines.value.map(({ seq }) => seq));
  /** How many of those lines have been reached. */
  readonly reached = computed(() => placeAt(this.seqs.value, this.at.value) + 1);
  /** Where single steps stop. */
  readonly stops = computed(() => [
    this.film.opening,
    ...this.seqs.value.filter((seq) => seq > this.film.opening),
  ]);

  constructor(
    readonly film: Film,
    private readonly hasDice: ReadonlySignal<boolean>,
    private readonly onMove?: () => void,
  ) {
    this.at = signal(film.opening);
    this.end = film.lines.at(-1)?.seq ?? film.opening;
  }

  /** Goes to the first stop by which this event has happened. */
  goTo(seq: number): void {
    const stops = this.stops.peek();
    this.onMove?.();
    this.at.value = stops[placeAt(stops, seq - 1) + 1] ?? this.end;
  }

  step(stride: Stride, way: 1 | -1): void {
    const { blows, rounds, opening } = this.film;
    const marks = { event: this.stops.peek(), blow: blows, round: rounds, all: [] }[stride];
    const at = this.at.peek();
    this.goTo(
      way > 0 ? (marks[placeAt(marks, at) + 1] ?? this.end) : (marks[placeAt(marks, at - 1)] ?? opening),
    );
  }
}
