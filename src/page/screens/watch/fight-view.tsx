import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Film } from '../../../analysis/replay/film/film.js';
import { valueAt } from '../../../analysis/replay/film/timeline.js';
import { groupBy } from '../../../base/group-by.js';
import { inReadingOrder } from '../../../base/printable.js';
import { sideColours } from '../../../views/colours.js';
import { TickBox } from '../../ui/tick-box.js';
import { Controls, keysInWords } from './controls.js';
import { LinePicture } from './line-picture.js';
import { Reel } from './reel.js';
import { hold } from './showing.js';
import { SideCard } from './side-card.js';
import { Story } from './story.js';

const hasDice = signal(false);

const reels = new WeakMap<Film, Reel>();

/** A film keeps its place through a change of tab. */
export function reelOf(film: Film): Reel {
  const reel = reels.get(film) ?? new Reel(film, hasDice, hold);
  reels.set(film, reel);
  return reel;
}

export function FightView({ film }: { readonly film: Film }): VNode {
  const reel = reelOf(film);
  const at = reel.at.value;
  const line = at > film.opening ? reel.lines.value[reel.reached.value - 1] : undefined;
  const { encounter, apart } = valueAt(film.scenes, at);
  const colourOf = sideColours(film.sides);
  const sides = groupBy(
    film.players.filter((player) => (player.encounter ?? encounter) === encounter),
    ({ side }) => side,
  );
  const [heading, name] = [line?.heading ?? `Before the ${film.words.combat}`, film.encounters[encounter]];
  return (
    <>
      <div class="watch-place">
        <h3>
          {inReadingOrder(name === undefined || heading.includes(name) ? heading : `${heading} (${name})`)}
        </h3>
        <TickBox isTicked={hasDice.value} onChange={(isTicked) => (hasDice.value = isTicked)}>
          Show every die
        </TickBox>
      </div>
      <Controls reel={reel} />
      <Story reel={reel} hasDice={hasDice.value} />
      <p class="unseen" role="status">
        {inReadingOrder(line?.text ?? '')}
      </p>
      {apart && <LinePicture apart={apart} colourOf={colourOf} />}
      <div class="watch-sides">
        {[...sides].map(([side, players]) => (
          <SideCard
            key={side}
            film={film}
            name={film.sides[side] ?? ''}
            colour={colourOf(side)}
            fighters={players.map(({ id, name, looks }) => ({ id, name, ...valueAt(looks, at) }))}
            involved={line && film.players.length > 2 ? [line.actor, line.target] : []}
          />
        ))}
      </div>
      <p class="note watch-keys">{keysInWords(reel)}</p>
    </>
  );
}
