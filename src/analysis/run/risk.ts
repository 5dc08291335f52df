import { percent } from '../../base/numbers.js';
import { isHelpless, STATUSES, type Status } from '../../events/event.js';
import {
  type ChanceFormat,
  isParty,
  leavesHelpless,
  type SideLosses,
} from '../../systems/narration/losses.js';
import { type WithSystem, wordsOf } from '../../systems/system-words.js';
import type { Bar } from '../../views/chart.js';
import { GREY, sideColours, tintOf } from '../../views/colours.js';
import { type Blocks, figure, figuresTable, folded, note, section } from '../../views/document.js';

/** What a run and the solver both know of the cost of a fight. */
export interface Costs<Chance> extends WithSystem {
  readonly sides: readonly SideLosses<Chance>[];
  readonly fighters: readonly {
    readonly name: string;
    readonly side: string;
    readonly casualties: Readonly<Partial<Record<Status, number>>>;
  }[];
  readonly expedition?: unknown;
  readonly measures?: unknown;
}

/** The chart is of the first few. The table has them all. */
const MOST_SIDES_DRAWN = 3;

const HELPLESS =
  'To be left helpless is to lie there with no friend still standing. It does not count as a death.';

function anyoneChart<Chance>(
  sides: readonly SideLosses<Chance>[],
  colourOf: (side: number) => string,
  format: ChanceFormat<Chance>,
): Blocks {
  const bar = (label: string, chance: Chance, colour: string): Bar => ({
    label,
    parts: [{ value: format.value(chance), colour }],
    text: format.brief(chance),
    ...(format.interval && { interval: format.interval(chance) }),
  });
  const rows = sides.flatMap((side, at) => {
    const { name, fighters, anyDeath, anyLoss, totalKill, wipeOut } = side;
    const [dead, lost] = [colourOf(at), tintOf(colourOf(at))];
    const helpless = leavesHelpless(side, format);
    if (fighters === 1)
      return [
        bar(`${name} dies`, anyDeath, dead),
        ...(helpless ? [bar(`${name} dies or is left helpless`, anyLoss, lost)] : []),
      ];
    const of = sides.length > 1 ? ` of ${name}` : '';
    return [
      bar(`At least one${of} dies`, anyDeath, dead),
      bar(`All${of} die`, totalKill, dead),
      ...(helpless
        ? [
            bar(`At least one${of} dies or is left helpless`, anyLoss, lost),
            bar(`All${of} die or are left helpless`, wipeOut, lost),
          ]
        : []),
    ];
  });
  return figure({ type: 'bars', axis: 'Chance', rates: true, rows });
}

function anyoneTable<Chance>(sides: readonly SideLosses<Chance>[], format: ChanceFormat<Chance>): Blocks {
  const rows = sides.flatMap((side) => [
    [`${side.name}: dead`, format.full(side.anyDeath), format.full(side.totalKill)],
    ...(leavesHelpless(side, format)
      ? [[`${side.name}: dead or left helpless`, format.full(side.anyLoss), format.full(side.wipeOut)]]
      : []),
  ]);
  return figuresTable([`Chance${format.note}`, 'at least one', 'all of them'], rows);
}

function membersChart(members: Costs<unknown>['fighters'], colour: string, decimals: number): Blocks {
  const fates = [
    { label: 'Dead', colour, statuses: ['dead'] as const },
    {
      label: 'Helpless, whether rescued or not',
      colour: tintOf(colour),
      statuses: STATUSES.filter(isHelpless),
    },
    { label: 'Fled', colour: GREY, statuses: ['fled'] as const },
  ]
    .map(({ statuses, ...look }) => ({
      ...look,
      shares: members.map(({ casualties }) =>
        statuses.reduce((sum, status) => sum + (casualties[status] ?? 0), 0),
      ),
    }))
    .filter(({ shares }) => shares.some((share) => share > 0));
  return (
    fates.length > 0 &&
    figure({
      type: 'bars',
      axis: 'Chance to end that way',
      rates: true,
      legend: fates.map(({ label, colour }) => ({ label, colour })),
      rows: members.map(({ name, casualties: { dead = 0 } }, at) => ({
        label: name,
        parts: fates.map(({ colour, shares }) => ({ value: shares[at] ?? 0, colour })),
        text: `${percent(Math.min(1, dead), decimals)} dead`,
      })),
    })
  );
}

/**
 * The sections on what a fight costs, around those on how it ends. A party's come first. `casualties` is the table of
 * how each fighter ends.
 */
export function withRisks<Chance>(
  ends: Blocks,
  result: Costs<Chance>,
  casualties: Blocks,
  format: ChanceFormat<Chance>,
  decimals: number,
): Blocks {
  const { sides, fighters, expedition, measures } = result;
  const [first] = sides;
  const { mortal, member } = wordsOf(result);
  // For lone fighters the casualties say it all.
  if (!first || !mortal || (!expedition && fighters.length === sides.length))
    return [ends, section(mortal ? 'What it costs' : `How each ${member} ends`, casualties)];
  const colourOf = sideColours(sides.map(({ name }) => name));
  const told = expedition ? [first] : sides;
  const isOfParty = isParty(first.fighters);
  const anyone = section(`The chance that anyone ${isOfParty ? `in ${first.name} ` : ''}dies`, [
    anyoneChart(told.slice(0, isOfParty ? 1 : MOST_SIDES_DRAWN), colourOf, format),
    folded(told.length > 1 ? 'The figures for every side' : 'The figures', anyoneTable(told, format)),
    // Only d20 reports no measures, and only it has this rule.
    told.some((side) => leavesHelpless(side, format)) &&
      note(`${HELPLESS}${measures ? '' : ' The rule no-quarter decides what the winners do.'}`, {
        tight: true,
      }),
  ]);
  if (!isOfParty) return [ends, anyone, section('What it costs', casualties)];
  const members = fighters.filter(({ side }) => side === first.name);
  return [
    anyone,
    section("Each one's risk", [
      membersChart(members, colourOf(0), decimals),
      folded('The figures for every side', casualties),
    ]),
    ends,
  ];
}
