import { computed, signal } from '@preact/signals';
import type { Watched } from '../../../analysis/replay/film/watch-combat.js';
import { examplesOf, nounOf } from '../../../analysis/run/verdict.js';
import { batch, odds, shownOdds } from '../../state/odds.js';
import { isReadingFresh } from '../../state/reading.js';
import { ask } from '../../work/ask.js';
import { Job } from '../../work/job.js';
import type { Batch } from '../../worker/tasks/odds.js';
import type { Curve, Showing } from '../../worker/tasks/watch.js';

/** Up to these sizes the odds curve is worked out unasked. */
const FEW_FIGHTERS = 8;
const FEW_EVENTS = 1500;

export const noun = computed(() => (shownOdds.value ? nounOf(shownOdds.value.summary) : 'fight'));

export const examples = computed(() =>
  shownOdds.value ? examplesOf(shownOdds.value.summary, noun.value) : [],
);

/** The number of the combat to watch. */
export const number = signal(0);

/** The place among the examples of the one that is followed from edit to edit. A number that was typed follows none. */
export const followed = signal<number | undefined>(0);

/** Once the user steps, a sharper estimate of this batch must not swap the combat for another example. */
let held: Batch | undefined;

export function hold(): void {
  held = batch.peek();
}

export const watching = new Job<Showing, Watched>((showing, { signal }) => ask('watch', showing, { signal }));

export const curve = new Job<Showing, Curve>((showing, { signal, tell }) =>
  ask('curve', showing, { signal, tell: ({ progress = 0 }) => tell({ progress }) }),
);

let latest: { readonly showing: Showing; readonly watched: Watched } | undefined;

/** Until the next combat has been played it is the one before, so that the page does not jump. */
export const shown = computed(() => {
  const { status, input, output } = watching.state.value;
  if (input && output) latest = { showing: input, watched: output };
  else if (status !== 'running') latest = undefined;
  return latest;
});

function isWanted(showing: Showing | undefined): boolean {
  const { scenario, seed } = batch.value ?? {};
  return (
    showing !== undefined &&
    showing.scenario === scenario &&
    showing.seed === seed &&
    showing.combat === number.value
  );
}

export const isStale = computed(() => !isReadingFresh.value || !isWanted(shown.value?.showing));

/** An effect, for as long as the screen is open: it plays whichever combat is wanted. */
export function playWanted(): void {
  const [now, { status, input, output }] = [batch.value, odds.state.value];
  if (!now) {
    watching.clear();
    return;
  }
  if (number.value >= now.combats) [followed.value, held, number.value] = [0, undefined, 0];
  if (followed.value !== undefined && held !== now) {
    if (input !== now || (!output && status === 'running')) return;
    if (output) number.value = (examples.value[followed.value] ?? examples.value[0])?.combat ?? 0;
  }
  if (!isWanted(watching.state.peek().input))
    watching.start({ scenario: now.scenario, seed: now.seed, combat: number.value });
}

/** An effect too: it keeps the curve to the combat on show. */
export function drawCurve(): void {
  const { showing, watched } = shown.value ?? {};
  if (isStale.value && curve.state.peek().status === 'running') curve.clear();
  if (curve.state.peek().input === showing) return;
  const isSmall =
    showing &&
    showing.scenario.fighters.length <= FEW_FIGHTERS &&
    (watched?.films[0]?.lines.length ?? 0) <= FEW_EVENTS;
  // The odds of the whole batch come first, and may yet choose another example.
  const isSettled = odds.state.value.status !== 'running' && !isStale.value;
  if (isSmall && isSettled && watched?.noOdds === undefined) curve.start(showing);
  else curve.clear();
}
