import {
  count,
  counted,
  exactPercent,
  percent,
  percentRange,
  pointsRange,
  signedPoints,
} from '../../../base/numbers.js';
import { listed } from '../../../base/spelling.js';
import { theFight } from '../../../systems/narration/the-fight.js';
import { fighterName, inWords, sideName, type Names } from '../../../systems/narration/words.js';
import type { LineChart } from '../../../views/chart.js';
import { GREY, sideColours } from '../../../views/colours.js';
import {
  figure,
  figuresTable,
  list,
  note,
  paragraph,
  section,
  topic,
  type Blocks,
} from '../../../views/document.js';
import type { CombatReplay } from '../tell-combat.js';
import type { Change, FightOdds, Giveaway, OddsAccount, OddsPoint, TurningPoint } from './result.js';

export type ReplayWithOdds = CombatReplay & FightOdds;

export const hasOdds = (replay: CombatReplay): replay is ReplayWithOdds => replay.odds !== undefined;

export function chanceInWords({ winProbability, interval }: OddsPoint, side: number): string {
  const [chance, range] = [winProbability[side] as number, interval?.[side]];
  return range ? `about ${percent(chance, 0)} (${percentRange(range, 0)})` : exactPercent(chance, 1);
}

const everyChance = (point: OddsPoint, names: Names): string =>
  point.winProbability.map((_, side) => `${sideName(names, side)} ${chanceInWords(point, side)}`).join(', ');

const inPoints = ({ value, interval }: Change): string =>
  signedPoints(value) + (interval ? ` (${pointsRange(interval)})` : '');

/** Whether an entry would tell a reader nothing after `told`: it reads the same, or is within that one's sampling error. */
function addsNothing(point: OddsPoint, told: OddsPoint, names: Names): boolean {
  if (!point.interval || !told.interval) return everyChance(point, names) === everyChance(told, names);
  return told.interval.every(([low, high], side) => {
    const chance = point.winProbability[side] as number;
    return low <= chance && chance <= high;
  });
}

/** By seq, the entries to tell in a story, with turning points marked. Unless `all`, only those that move the odds. */
export function oddsBeside({ odds, account, names }: ReplayWithOdds, all: boolean): Map<number, string> {
  const turns = account.turningPoints.map(({ seq }) => seq);
  const beside = new Map<number, string>();
  let told = odds[0] as OddsPoint;
  for (const point of odds.slice(1)) {
    const turn = turns.indexOf(point.seq) + 1;
    if (!all && turn === 0 && addsNothing(point, told, names)) continue;
    beside.set(point.seq, everyChance(point, names) + (turn > 0 ? `: turning point ${turn}` : ''));
    told = point;
  }
  return beside;
}

export function curveOf({ odds, account, names }: ReplayWithOdds): LineChart {
  const colourOf = sideColours(names.sides.map(({ name }) => name));
  const lines = names.sides.map(({ name }, side) => ({
    label: name,
    colour: colourOf(side),
    points: odds.map(({ seq, winProbability, interval }) => {
      const y = winProbability[side] as number;
      return { x: seq, y, interval: interval?.[side] ?? ([y, y] as const) };
    }),
  }));
  if (odds.some(({ drawProbability }) => drawProbability >= 0.005)) {
    const points = odds.map(({ seq, drawProbability: y }) => ({ x: seq, y, interval: [y, y] as const }));
    lines.push({ label: 'A draw', colour: GREY, points });
  }
  const isExact = odds.every(({ exact }) => exact);
  return {
    type: 'lines',
    x: 'Event',
    y: 'Chance of winning',
    rates: true,
    alt: `Each side's chance of winning as the fight goes, from ${everyChance(odds[0] as OddsPoint, names)}.`,
    caption:
      (isExact
        ? 'Exact odds.'
        : "Where a side's line has a band, it is sampled, and the band is its 95% interval.") +
      (account.turningPoints.length > 0 ? ' The rings are turning points.' : ''),
    legend: lines.map(({ label, colour }) => ({ label, colour })),
    series: lines.map(({ colour, points }) => ({ colour, points })),
    rings: account.turningPoints.map(({ seq, after }, index) => ({
      x: seq,
      y: after,
      label: String(index + 1),
    })),
  };
}

export const curve = (replay: ReplayWithOdds): Blocks => figure(curveOf(replay));

/** A few sentences on each turning point. */
export function turnsInWords({ odds, account, events, names }: ReplayWithOdds): string[] {
  const told = theFight(events);
  function inSentences({ from, seq, side }: TurningPoint): string {
    const index = odds.findIndex((point) => point.seq === seq);
    const [before, after] = odds.slice(index - 1, index + 1).map((point) => chanceInWords(point, side));
    const move = `${sideName(names, side)}: from ${before} to ${after}.`;
    const dice = events.slice(from + 1, seq + 1).filter(({ type }) => type === 'die-rolled');
    const round = `Round ${events[seq]?.round}`;
    const nextDie = events.slice(seq + 1).find(({ type }) => type === 'die-rolled')?.seq ?? Infinity;
    if (dice.length > 1) {
      const between = told.filter((event) => event.seq > (dice[0]?.seq ?? from) && event.seq < nextDie);
      const falls = between.filter(({ type }) => type === 'status-changed');
      const gist = ([falls, between].find((some) => some.length > 0) ?? dice)
        .slice(-2)
        .map(({ text }) => text);
      return [`${round}, over events ${from + 1} to ${seq}.`, ...gist, move].join(' ');
    }
    const sequel = told.filter((event) => event.seq > seq && event.seq < nextDie).slice(0, 2);
    return [`${round}, event ${seq}.`, events[seq]?.text, ...sequel.map(({ text }) => text), move].join(' ');
  }
  return account.turningPoints.map(inSentences);
}

export function turningPoints(replay: ReplayWithOdds): Blocks {
  const turns = turnsInWords(replay);
  return turns.length === 0
    ? paragraph('No one move of the odds stands out.')
    : list(turns.map((text, index) => ({ term: String(index + 1), text })));
}

function giveaway({ seq, actor, purpose, taken, better, cost, side }: Giveaway, names: Names): string {
  const named = (option: string | number): string =>
    typeof option === 'number' ? fighterName(names, option) : `"${inWords(option)}"`;
  const points = cost.value < 0.0005 ? 'less than 0.1' : inPoints(cost);
  return (
    `Event ${seq}: ${fighterName(names, actor)} chose ${named(taken)} (${inWords(purpose)}). ` +
    `Choosing ${named(better)} was worth ${points} points to ${sideName(names, side)}.`
  );
}

function choices({ account: { giveaways, decisions, decisionsExact }, names }: ReplayWithOdds): Blocks {
  if (decisions === 0) return paragraph('Nobody had a choice to make.');
  if (giveaways.length > 0) return list(giveaways.map((each) => giveaway(each, names)));
  return paragraph(
    decisionsExact === decisions
      ? 'No other option would have done better at any decision.'
      : 'No other option was shown to be better, which does not prove that none was.',
  );
}

function gapsIn({ decisions, decisionsWeighed, decisionsExact }: OddsAccount): Blocks {
  const ways = [
    [decisionsExact, 'weighed exactly'],
    [decisionsWeighed - decisionsExact, 'weighed by sampling'],
    [decisions - decisionsWeighed, 'not weighed'],
  ] as const;
  const told = ways.flatMap(([some, how]) =>
    some > 0 ? `${count(some)} ${some > 1 ? 'were' : 'was'} ${how}` : [],
  );
  return (
    decisionsExact < decisions &&
    note(
      `Of ${counted(decisions, 'decision')}, ${listed(told, 'and')}. So the tactics may have given away more, which is then within the matchup.`,
    )
  );
}

function split({ account, names }: ReplayWithOdds): Blocks {
  const { sides } = account;
  const rows = [
    ['The matchup', ...sides.map(({ matchup }) => inPoints(matchup))],
    ['Its own choices', ...sides.map(({ choices }) => inPoints(choices))],
    ["Others' choices", ...sides.map(({ othersChoices }) => inPoints(othersChoices))],
    ['Luck', ...sides.map(({ luck }) => inPoints(luck))],
    ['Result', ...sides.map(({ result }) => (100 * result).toFixed(1))],
  ];
  return [
    figuresTable(['Points of chance', ...names.sides.map(({ name }) => name)], rows),
    gapsIn(account),
    note(
      'The first three rows add up to the chance at the start, which already allows for the tactics. Luck is all that ' +
        'the dice did from there. Each choice is set against the best option at that moment, with every later one left to the tactics.',
    ),
  ];
}

/** Which entries are exact, and how the rest were found. */
export function method({ odds, account: { draws, drawsShown } }: ReplayWithOdds): Blocks {
  const continuations = odds[0]?.continuations;
  if (continuations === undefined) return note('These odds are exact.');
  const exactFrom = odds.find(({ exact }) => exact)?.seq;
  return note(
    `The odds${exactFrom === undefined ? '' : ` before event ${exactFrom}`} are sampled, by playing on ` +
      `${count(continuations)} times from each entry on fresh dice, and have 95% intervals.` +
      (exactFrom === undefined ? '' : ' From there they are exact.') +
      (drawsShown < draws
        ? ` To bound the work, only ${count(drawsShown)} of the ${count(draws)} dice and decisions have an entry, evenly spaced where they are sampled.`
        : ''),
  );
}

export const accountBlocks = (replay: ReplayWithOdds): Blocks => [
  topic('Luck and choices', split(replay)),
  topic('Where a tactic gave away the most', choices(replay)),
];

export const oddsBlocks = (replay: ReplayWithOdds): Blocks =>
  section('The odds', [
    paragraph(`At the start: ${everyChance(replay.odds[0] as OddsPoint, replay.names)}.`),
    method(replay),
    topic('Turning points', turningPoints(replay)),
    accountBlocks(replay),
  ]);
