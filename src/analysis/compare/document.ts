import { count, counted } from '../../base/numbers.js';
import { colourOfSide, SHADE } from '../../views/colours.js';
import {
  blocksOf,
  figure,
  figuresTable,
  note,
  paragraph,
  section,
  table,
  type Block,
  type Blocks,
  type Document,
  type Phrase,
} from '../../views/document.js';
import { priceSentence } from '../audit/worth/document.js';
import { combatNoun, isRate, isTold, level } from '../measure-words.js';
import { ruleTag } from '../replay/rounds.js';
import type { Change, Compared, Comparison, MeasureChange, MeasureName } from './comparison.js';
import type { Divergence, ToldEvent } from './divergence.js';
import { amount, change, label, verdictText } from './words.js';
import { unreadBlocks } from '../../views/unread.js';
import { ownWordsOf } from '../../systems/system-words.js';
import { changesBlocks, reasonsBlocks } from './why/document.js';
import { isOfCampaign } from '../lab/told.js';

const cells = (each: MeasureName & Change, result: Comparison): string[] => [
  label(each, result),
  level(each, each.before),
  level(each, each.after),
  change(each, each.difference),
];
const worthShowing = ({ kind, id, unit, before, after }: MeasureName & Change, result: Comparison): boolean =>
  (unit !== undefined && id === 'ruin') ||
  (kind !== 'unresolved' && kind !== 'fled' && kind !== 'system' && isTold({ kind }, ownWordsOf(result))) ||
  before > 1e-9 ||
  after > 1e-9;
const HEADER = ['Measure', 'Before', 'After', 'Change'];

const range = (each: MeasureChange): string => each.interval.map((end) => change(each, end)).join(' to ');

function rates(result: Comparison): Block {
  const { measures, exact, tolerance, sides } = result;
  const colourOf = colourOfSide(sides.map(({ name }) => name));
  const rows = measures.flatMap((each, index) => {
    const { difference, interval } = each;
    const text = `${change(each, difference)} points (${range(each)})`;
    const row = {
      label: label(each, result),
      colour: colourOf(each.side),
      value: difference,
      interval,
      exact: exact?.measures[index]?.difference,
      text,
    };
    return isRate(each) && worthShowing(each, result) ? [row] : [];
  });
  return figure({
    type: 'intervals',
    rows,
    axis: 'Change, in points',
    even: 0,
    margin: tolerance,
    alt: 'The change in each outcome, with its 95% interval, against the tolerance',
    legend: [{ label: 'Within the tolerance', colour: SHADE }],
    caption: `An outcome to the right of the line is more common after the change. The intervals are 95%, from the sample.${exact ? ' A diamond marks the exact change.' : ''}`,
  });
}

function sampled(result: Comparison): Block {
  const { measures, paired, combats, before, after } = result;
  const row = (each: MeasureChange): string[] => {
    const { interval, unpairedInterval } = each;
    const widths = unpairedInterval
      ? [interval, unpairedInterval].map(([low, high]) => amount(each, high - low))
      : [];
    return [...cells(each, result), range(each), ...widths];
  };
  const noun = combatNoun(measures, ownWordsOf(result));
  const header = [...HEADER, '95% interval', ...(paired ? ['Width', 'Unpaired width'] : [])];
  return figuresTable(header, measures.filter((each) => worthShowing(each, result)).map(row), {
    caption: paired
      ? `Sampled: ${counted(combats, 'pair')} of ${noun}s on the same dice, seed ${before.seed}`
      : `Sampled, unpaired: ${count(before.combats)} ${noun}s before and ${count(after.combats)} after`,
  });
}

function changes({ changedCombats, changedResults, combats, measures, system }: Comparison): Blocks {
  if (changedResults === null) return [];
  const of = `of ${counted(combats, combatNoun(measures, ownWordsOf({ system })))}`;
  const another = measures.some(isOfCampaign) ? 'went into ruin or out of it' : 'had another result';
  if (changedCombats === null) return paragraph(`${count(changedResults)} ${of} ${another}.`);
  return paragraph(`${count(changedCombats)} ${of} changed, and ${count(changedResults)} ${another}.`);
}

function sideBySide({ combat, seq, before, after }: Divergence, noun: string): Block {
  const stressed = (at: number, text: string): Phrase => (at === seq ? [{ text, style: 'strong' }] : text);
  const told = (event: ToldEvent | undefined): Phrase =>
    event ? [stressed(event.seq, event.text), ruleTag(event.rule, ' ')].flat() : '';
  const rows = (before.length > after.length ? before : after).map((event, index) => [
    stressed(event.seq, `${event.seq === seq ? '> ' : ''}${event.seq}`),
    told(before[index]),
    told(after[index]),
  ]);
  const caption = `The first difference is in ${noun} ${combat}, at event ${seq}:`;
  return table(rows, { caption, header: ['Event', 'Before', 'After'], align: ['right'], prose: true });
}

const source = ({ name, directory }: Compared): string =>
  directory === null ? name : `${name} (stored in ${directory})`;

export function compareDocument(result: Comparison): Document {
  const { exact, measures, firstDivergence, sides, notes, price, why } = result;
  const words = ownWordsOf(result);
  const [before, after] = [source(result.before), source(result.after)];
  const method = exact
    ? 'The verdict rests on exact odds.'
    : `The verdict rests on the sample, at 95% over all ${measures.length} measures together.`;
  const ofCampaign = measures.some(isOfCampaign)
    ? ' The tolerance is in points for a rate, and otherwise a share of the before. A ruined campaign counts as it stood when it ended.'
    : '';
  const renamed = sides
    .filter((side) => side.name !== side.nameAfter)
    .map((side) => `The after has ${side.nameAfter} in place of ${side.name}.`);
  const names = new Set([result.before.name, result.after.name]);
  const priced = price && paragraph(priceSentence('The change', price));
  return {
    title: `Comparison: ${[...names].join(', then ')}`,
    headline: verdictText(result),
    blocks: blocksOf(
      unreadBlocks(result),
      priced && { ...priced, only: 'report' },
      note(`${method} Changes in rates are in percentage points.${ofCampaign}`, { tight: true }),
      [...notes, ...renamed].map((text) => paragraph(text, { tight: true })),
      before === after
        ? note(before, { unwrapped: true, only: 'terminal' })
        : [
            note(`Before: ${before}`, { unwrapped: true }),
            note(`After:  ${after}`, { unwrapped: true, tight: true }),
          ],
      changesBlocks(why),
      section('How the outcomes move', rates(result)),
      section('Every measure', [
        exact &&
          figuresTable(
            HEADER,
            exact.measures.filter((each) => worthShowing(each, result)).map((each) => cells(each, result)),
            { caption: 'Exact' },
          ),
        sampled(result),
        changes(result),
      ]),
      firstDivergence &&
        section(
          'The first difference',
          sideBySide(firstDivergence, combatNoun(measures, words)),
          why.example ? { only: 'report' } : {},
        ),
      reasonsBlocks(why, words),
      priced && { ...priced, only: 'terminal' },
    ),
  };
}
