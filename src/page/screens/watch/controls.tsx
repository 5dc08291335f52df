import type { VNode } from 'preact';
import { placeAt } from '../../../analysis/replay/film/timeline.js';
import { inReadingOrder } from '../../../base/printable.js';
import { labelOf } from '../../ui/words.js';
import type { Reel, Stride } from './reel.js';

const KEYS: Readonly<Record<string, readonly [Stride, 1 | -1]>> = {
  ArrowLeft: ['event', -1],
  ArrowRight: ['event', 1],
  ArrowUp: ['blow', -1],
  ArrowDown: ['blow', 1],
  PageUp: ['round', -1],
  PageDown: ['round', 1],
  Home: ['all', -1],
  End: ['all', 1],
};

export const keysInWords = ({ film }: Reel): string =>
  `Keys, from any of the buttons: ← → a step, ↑ ↓ a ${film.blow}, Page Up and Down a ${film.words.round}, Home and End.`;

export function Controls({ reel }: { readonly reel: Reel }): VNode {
  const [at, stops, blow] = [reel.at.value, reel.stops.value, reel.film.blow];
  const { round } = reel.film.words;
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    reel.step(...move);
  };
  // A button that was disabled at either end would lose the focus.
  const button = (name: string, face: string, stride: Stride, way: 1 | -1): VNode => (
    <button
      type="button"
      class={stride === 'blow' && way > 0 ? 'primary' : undefined}
      aria-label={name}
      aria-disabled={at === (way > 0 ? reel.end : reel.film.opening)}
      onClick={() => reel.step(stride, way)}
    >
      {face}
    </button>
  );
  return (
    <div class="watch-controls" role="group" aria-label="Step through it" onKeyDown={onKeyDown}>
      <div class="watch-buttons">
        <span>
          {button('Start', 'Start', 'all', -1)}
          {button(`Previous ${round}`, `‹ ${labelOf(round)}`, 'round', -1)}
          {button(`Previous ${blow}`, `‹ ${labelOf(blow)}`, 'blow', -1)}
          {button('Previous step', '‹ Step', 'event', -1)}
        </span>
        <span>
          {button('Next step', 'Step ›', 'event', 1)}
          {button(`Next ${blow}`, `Next ${blow}`, 'blow', 1)}
          {button(`Next ${round}`, `${labelOf(round)} ›`, 'round', 1)}
          {button('End', 'End', 'all', 1)}
        </span>
      </div>
      <input
        type="range"
        aria-label="Place in the story"
        aria-valuetext={inReadingOrder(reel.lines.value[reel.reached.value - 1]?.text ?? 'The start')}
        min={0}
        max={stops.length - 1}
        value={placeAt(stops, at)}
        onInput={({ currentTarget }) => reel.goTo(stops[currentTarget.valueAsNumber] ?? at)}
      />
    </div>
  );
}
