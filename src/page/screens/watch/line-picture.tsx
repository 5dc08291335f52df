import type { VNode } from 'preact';
import type { Scene } from '../../../analysis/replay/film/film.js';
import { count } from '../../../base/numbers.js';

interface Props {
  readonly apart: NonNullable<Scene['apart']>;
  readonly colourOf: (side: number) => string;
}

/** The ground between the two sides' fronts. Where a system does not say who closed, they are drawn to meet halfway. */
export function LinePicture({ apart: { feet, widest, advances = [0, 0] }, colourOf }: Props): VNode {
  const closed = widest - feet;
  const left = Math.max(0, Math.min(closed, (closed + advances[0] - advances[1]) / 2));
  return (
    <div class="watch-line">
      <p>{feet === 0 ? 'In contact' : `${count(feet)} ${feet === 1 ? 'foot' : 'feet'} apart`}</p>
      <div aria-hidden="true">
        <i style={{ flexGrow: left, color: colourOf(0) }} />
        <span style={{ flexGrow: feet }} />
        <i style={{ flexGrow: closed - left, color: colourOf(1) }} />
      </div>
    </div>
  );
}
