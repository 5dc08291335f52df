import { batch as together, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { batch } from '../../state/odds.js';
import { reading } from '../../state/reading.js';
import { CountField } from '../../ui/count-field.js';
import { JobStatus } from '../../ui/job-status.js';
import { labelOf } from '../../ui/words.js';
import { CampaignView } from './campaign-view.js';
import { CurveView } from './curve-view.js';
import { FightView, reelOf } from './fight-view.js';
import {
  drawCurve,
  examples,
  followed,
  isStale,
  noun,
  number,
  playWanted,
  shown,
  watching,
} from './showing.js';
import './watch.css';

function Picker({ combats }: { readonly combats: number }): VNode {
  return (
    <div class="watch-picker">
      {examples.value.map(({ label, combat }, place) => (
        <button
          key={place}
          type="button"
          aria-pressed={followed.value === place && number.value === combat}
          onClick={() => together(() => ([followed.value, number.value] = [place, combat]))}
        >
          {label}
        </button>
      ))}
      <div onInputCapture={() => (followed.value = undefined)}>
        <CountField label={`${labelOf(noun.value)} number`} value={number} least={0} most={combats - 1} />
      </div>
    </div>
  );
}

function Combat(): VNode | null {
  if (!shown.value) return null;
  const { showing, watched } = shown.value;
  const { campaign, films, noOdds } = watched;
  if (campaign) return <CampaignView {...watched} campaign={campaign} />;
  return films[0] ? (
    <>
      <FightView film={films[0]} />
      <CurveView showing={showing} reel={reelOf(films[0])} refusal={noOdds} />
    </>
  ) : null;
}

export default function WatchScreen(): VNode {
  useSignalEffect(playWanted);
  useSignalEffect(drawCurve);
  const { status, input } = watching.state.value;
  if (!batch.value)
    return (
      <p class="note">
        {reading.value
          ? 'There is nothing to watch until the scenario has a fight that can be played.'
          : 'Reading the scenario…'}
      </p>
    );
  return (
    <>
      <Picker combats={batch.value.combats} />
      <div class="watch-status">
        <JobStatus job={watching} doing="Playing it again" />
        {status === 'stopped' && input && (
          <button type="button" onClick={() => watching.start(input)}>
            Play it again
          </button>
        )}
      </div>
      <div class={isStale.value ? 'stale' : undefined} aria-busy={isStale.value}>
        <Combat />
      </div>
    </>
  );
}
