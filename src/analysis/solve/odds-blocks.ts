import type { ExactOdds, SideOdds } from '../../solver/odds.js';
import { STATUSES } from '../../events/event.js';
import { histogram } from '../dice/histogram.js';
import { withLosses, type ChanceFormat, type SideLosses } from '../../systems/narration/losses.js';
import { measuresSection } from '../run/measures.js';
import { counted, exactPercent } from '../../base/numbers.js';
import { GREY, sideColours } from '../../views/colours.js';
import { figure, figuresTable, note, paragraph, section, type Blocks } from '../../views/document.js';
import {
  encountersSection,
  expeditionEnds,
  expeditionVerdict,
} from '../../systems/d20/expedition/document.js';
import { capitalised, withArticle } from '../../base/spelling.js';
import { ownWordsOf, statusIn, victoryLabel, victoryOf, wordsOf } from '../../systems/system-words.js';
import { type Costs, withRisks } from '../run/risk.js';

export const UNWRAPPED = { unwrapped: true };

export const precise = (chance: number): string => exactPercent(chance, 4);

const EXACTLY: ChanceFormat<number> = {
  value: (chance) => chance,
  brief: (chance) => exactPercent(chance),
  full: precise,
  note: '',
};

/** Rounded up, so that it is still a bound. */
const bound = (error: number): string => `1e${Math.ceil(Math.log10(error))}`;

function whoWins(odds: ExactOdds): string {
  const { sides, errorBound } = odds;
  const words = wordsOf(odds);
  const [first, second] = sides.toSorted((a, b) => b.winProbability - a.winProbability) as [
    SideOdds,
    SideOdds,
  ];
  const chance = ({ winProbability }: SideOdds): string => exactPercent(winProbability);
  if (words.victories) {
    const told = sides.map(
      (side, at) =>
        `${side.name} should ${victoryOf(words, at)?.plain} in ${chance(side)}${at === 0 ? ` of ${words.combat}s` : ''}`,
    );
    return `${told.join(', and ')}.`;
  }
  return first.winProbability === 0
    ? 'No side wins.'
    : first.winProbability - second.winProbability <= 2 * errorBound
      ? `${first.name} and ${second.name} are evenly matched, at ${chance(first)} each.`
      : `${first.name} should win ${chance(first)} of ${words.combat}s, against ${chance(second)} for ${second.name}.`;
}

function answer(odds: ExactOdds): string {
  const { unresolvedProbability, neverEndsProbability } = odds;
  const lead = whoWins(odds);
  if (neverEndsProbability) return `${lead} ${exactPercent(neverEndsProbability)} can never end.`;
  return unresolvedProbability > 0.00005
    ? `${lead} ${exactPercent(unresolvedProbability)} are still going at the ${wordsOf(odds).round} limit.`
    : lead;
}

function casualties(odds: ExactOdds): Blocks {
  const { fighters } = odds;
  const words = wordsOf(odds);
  const met = STATUSES.filter(
    (status) =>
      status !== 'standing' && status !== 'waiting' && fighters.some((fighter) => fighter[status] > 0),
  );
  if (met.length === 0) return [];
  const rows = fighters.map((fighter) => [
    fighter.name,
    ...met.map((status) => exactPercent(fighter[status])),
  ]);
  return figuresTable(
    [`Chance to end the ${nounOf(odds)}`, ...met.map((status) => statusIn(words, status))],
    rows,
  );
}

function endsOf(odds: ExactOdds): { label: string; colour: string; chance: number }[] {
  const { sides, expedition, drawProbability, unresolvedProbability } = odds;
  if (expedition) return expeditionEnds(sides, expedition);
  const [words, colourOf] = [wordsOf(odds), sideColours(sides.map(({ name }) => name))];
  return [
    ...sides.map(({ name, winProbability }, side) => ({
      label: victoryLabel(words, name, side),
      chance: winProbability,
      colour: colourOf(side),
    })),
    { label: words.draw, chance: drawProbability, colour: GREY },
    { label: 'Unresolved', chance: unresolvedProbability, colour: GREY },
  ];
}

function results(odds: ExactOdds): Blocks {
  const { unresolvedProbability, neverEndsProbability } = odds;
  const ends = endsOf(odds);
  const rows = ends.map(({ label, chance }) => [label, precise(chance)]);
  if (unresolvedProbability > 0)
    rows.push([
      '  and could never end',
      neverEndsProbability === null ? 'unknown' : precise(neverEndsProbability),
    ]);
  const bars = ends.map(({ label, colour, chance: value }) => ({
    label,
    parts: [{ value, colour }],
    text: exactPercent(value),
  }));
  return [
    figure({ type: 'bars', axis: 'Chance', rates: true, rows: bars }),
    figuresTable(['Result', 'Chance'], rows),
  ];
}

const nounOf = (odds: ExactOdds): string => (odds.expedition ? 'expedition' : wordsOf(odds).combat);

const costsOf = (odds: ExactOdds): Costs<number> => ({
  ...odds,
  sides: odds.sides.map((each) => ({
    ...each,
    fighters: odds.fighters.filter(({ side }) => side === each.name).length,
  })),
  fighters: odds.fighters.map(({ name, side, ...casualties }) => ({ name, side, casualties })),
});

export function oddsHeadline(odds: ExactOdds): string {
  const costs = costsOf(odds);
  return odds.expedition
    ? expeditionVerdict(costs.sides[0] as SideLosses<number>, odds.expedition, EXACTLY)
    : withLosses(answer(odds), costs, EXACTLY);
}

export function oddsBlocks(odds: ExactOdds): Blocks {
  const { expedition, sides } = odds;
  const [noun, { round }] = [nounOf(odds), wordsOf(odds)];
  const ends = [
    section(expedition || ownWordsOf(odds) ? 'How it ends' : 'Who wins', results(odds)),
    expedition && encountersSection(expedition, EXACTLY),
  ];
  return [
    note(
      `${odds.name}${odds.game === undefined ? '' : ` (${odds.game})`}: solved exactly over ${counted(odds.states, 'state')}, to within ${bound(odds.errorBound)}`,
      UNWRAPPED,
    ),
    withRisks(ends, costsOf(odds), casualties(odds), EXACTLY, 2),
    measuresSection(odds.measures ?? [], 2, noun),
    section('How long it lasts', [
      paragraph(
        `${capitalised(withArticle(noun))} lasts ${odds.meanRounds.toFixed(2)} ${round}s on average.`,
      ),
      histogram(capitalised(`${round}s`), odds.rounds, 14, { tight: true }),
    ]),
    section(
      'What the winners have left',
      sides
        .filter(({ winProbability, hitPointsLeft }) => winProbability > 0 && hitPointsLeft.length > 0)
        .map(({ name, hitPointsLeft }) => [
          paragraph(`After a win for ${name}:`, UNWRAPPED),
          histogram('Hit points left', hitPointsLeft, 10, { tight: true }),
        ]),
    ),
  ];
}
