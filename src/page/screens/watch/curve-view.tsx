import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { placeAt, valueAt } from '../../../analysis/replay/film/timeline.js';
import { inReadingOrder } from '../../../base/printable.js';
import type { LineChart } from '../../../views/chart.js';
import { BlocksView } from '../../ui/document-view.js';
import { JobStatus } from '../../ui/job-status.js';
import type { Curve, Showing } from '../../worker/tasks/watch.js';
import type { Reel } from './reel.js';
import { curve, hold } from './showing.js';

type Corner = readonly [x: number, y: number];

/** A chance holds until the next entry, so the line goes in steps. */
const stepped = (corners: readonly Corner[]): string[] =>
  corners.flatMap(([x, y], at) => [`${x},${1 - y}`, `${corners[at + 1]?.[0] ?? x},${1 - y}`]);

/** It is stretched over its box, with events along it and chances from 0 to 1. */
function Lines({ chart, end }: { readonly chart: LineChart; readonly end: number }): VNode {
  return (
    <svg
      viewBox={`0 0 ${end} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label={inReadingOrder(chart.alt)}
    >
      {chart.series.map(({ colour, points }, side) => {
        const edge = (which: 0 | 1): string[] =>
          stepped(points.map(({ x, y, interval }) => [x, interval?.[which] ?? y]));
        return (
          <g key={side}>
            <polygon fill={colour} points={[...edge(0), ...edge(1).reverse()].join(' ')} />
            <polyline stroke={colour} points={stepped(points.map(({ x, y }) => [x, y])).join(' ')} />
          </g>
        );
      })}
    </svg>
  );
}

function Drawn({
  curve: { chart, chances, isSparse, turns, working },
  reel,
}: {
  readonly curve: Curve;
  readonly reel: Reel;
}): VNode {
  const [at, end] = [reel.at.value, Math.max(1, reel.end)];
  const along = (seq: number): string => `${(100 * Math.max(0, seq)) / end}%`;
  const [lines, account] = useMemo(
    () => [<Lines chart={chart} end={end} />, <BlocksView blocks={working} />],
    [chart],
  );
  const now = valueAt(chances, at);
  const reckoned = chances.seqs[placeAt(chances.seqs, at)] ?? 0;
  return (
    <>
      <ul class="watch-chances" aria-label="Chances now">
        {chart.legend?.map(({ label, colour }, side) => (
          <li key={side} style={{ borderColor: colour }}>
            {inReadingOrder(label)} <b>{now[side]}</b>
          </li>
        ))}
      </ul>
      <div class="watch-curve">
        <div class="note" aria-hidden="true">
          <span>100%</span>
          <span>50%</span>
          <span>0%</span>
        </div>
        <div
          onClick={({ clientX, currentTarget }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            reel.goTo(Math.round(((clientX - left) / width) * end));
          }}
        >
          {lines}
          <i class="watch-marker" style={{ left: along(at) }} />
          {chart.rings?.map(({ x, y, label }) => (
            <b
              key={label}
              class="watch-ring"
              style={{ left: along(x), top: `${100 * (1 - y)}%` }}
              aria-hidden="true"
            >
              {label}
            </b>
          ))}
        </div>
      </div>
      <p class="note">
        {chart.caption} The upright line is the present step, event {at} of {reel.end}.
        {isSparse &&
          reckoned < at &&
          ` The chances above were last reckoned at event ${Math.max(0, reckoned)}.`}
      </p>
      {turns.length === 0 && <p>No one move of the odds stands out as a turning point.</p>}
      <ol class="shelf" aria-label="Turning points" hidden={turns.length === 0}>
        {turns.map(({ seq, text }, place) => (
          <li key={seq}>
            <button type="button" class="entry" onClick={() => reel.goTo(seq)}>
              <b>Turning point {place + 1}</b>
              <small>{inReadingOrder(text)}</small>
            </button>
          </li>
        ))}
      </ol>
      <details>
        <summary>Was it luck or tactics?</summary>
        {account}
      </details>
    </>
  );
}

interface Props {
  readonly showing: Showing;
  readonly reel: Reel;
  readonly refusal: string | undefined;
}

/** Each side's chance as the fight goes. */
export function CurveView({ showing, reel, refusal }: Props): VNode {
  const { status, input, output } = curve.state.value;
  const isOwn = input === showing;
  const start = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // The button is about to go.
    currentTarget.closest('section')?.focus();
    hold();
    curve.start(showing);
  };
  return (
    <section class="watch-odds" aria-label="The odds as it goes" tabIndex={-1}>
      <h3>The odds as it goes</h3>
      {refusal !== undefined ? (
        <p class="note">{refusal}</p>
      ) : (
        <>
          {(!isOwn || status === 'stopped') && (
            <button type="button" onClick={start}>
              Work out the odds at each step
            </button>
          )}
          {isOwn && <JobStatus job={curve} doing="Working out the odds" />}
          {isOwn && output && <Drawn curve={output} reel={reel} />}
        </>
      )}
    </section>
  );
}
