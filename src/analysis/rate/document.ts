import { groupBy } from '../../base/group-by.js';
import { counted, exactPercent } from '../../base/numbers.js';
import { listed } from '../../base/spelling.js';
import {
  type Blocks,
  blocksOf,
  type Document,
  folded,
  list,
  note,
  paragraph,
  section,
  table,
  topic,
  warnings,
} from '../../views/document.js';
import { unreadBlocks } from '../../views/unread.js';
import { partyChart, ratingsChart } from './charts.js';
import { LARGEST_CROWD, MOST_ROUNDS } from './crowd.js';
import { GRADES, type Risk } from './grades.js';
import { distanceOf, OUT_OF_LINE } from './out-of-line.js';
import { isUnhurt, type RatedMonster, type Ratings } from './ratings.js';
import {
  figureText,
  gainText,
  headcountText,
  intervalText,
  markedName,
  rankText,
  ratingText,
  unreadText,
} from './words.js';

const MOST_OUT_OF_LINE = 10;
const MOST_NAMES = 5;
const MOST_IN_A_ROW = 2;
/** Of a monster's combats. */
const OFTEN = 0.05;

interface Column {
  readonly heading: string;
  readonly cell: (monster: RatedMonster) => string;
  readonly isFigure?: boolean;
}

const NAME: Column = { heading: 'Monster', cell: ({ name }) => name };
const RANK: Column = { heading: 'Rank', cell: rankText, isFigure: true };
const RATING: Column = { heading: 'Rating', cell: ratingText, isFigure: true };
const INTERVAL: Column = { heading: '95% interval', cell: intervalText };
const UNREAD: Column = { heading: 'Notes', cell: unreadText };

function notesOn(monster: RatedMonster): string {
  const unhurt = monster.levels.filter(({ rating }) => rating === null).map(({ level }) => String(level));
  return [
    unreadText(monster),
    monster.outOfLine && `${monster.outOfLine} its rank`,
    unhurt.length > 0 &&
      (isUnhurt(monster) ? 'no ordinary fighter can hurt it' : `unhurt by level ${listed(unhurt)}`),
    Math.max(monster.unresolved, monster.party?.unresolved ?? 0) > OFTEN && 'fights often stall',
  ]
    .filter(Boolean)
    .join('; ');
}

/** Leaves out the columns that would be empty. */
function tableOf(monsters: readonly RatedMonster[], all: readonly Column[]): Blocks {
  const columns = all.filter(({ cell }) => monsters.some((monster) => cell(monster) !== ''));
  return (
    monsters.length > 0 &&
    table(
      monsters.map((monster) => columns.map(({ cell }) => cell(monster))),
      {
        header: columns.map(({ heading }) => heading),
        align: columns.map(({ isFigure }) => (isFigure ? 'right' : 'left')),
      },
    )
  );
}

function mainTable({ monsters, games }: Ratings): Blocks {
  const grades = GRADES.map((grade): Column => ({
    heading: { easy: 'Easy up to', fair: 'Fair up to', deadly: 'Deadly from' }[grade],
    cell: ({ party }) => (party ? headcountText(party[grade]) : ''),
  }));
  const game: Column = { heading: 'Game', cell: (monster) => (games.length > 1 ? monster.game : '') };
  return tableOf(monsters, [NAME, game, RANK, RATING, INTERVAL, ...grades, { ...UNREAD, cell: notesOn }]);
}

function outOfLine({ monsters }: Ratings): Blocks {
  const flagged = monsters.filter((each) => each.outOfLine).sort((a, b) => distanceOf(b) - distanceOf(a));
  const usual: Column = { heading: 'Usual', cell: (each) => figureText(each.usual ?? 0), isFigure: true };
  return (
    flagged.length > 0 &&
    topic('Most out of line with their rank', [
      tableOf(flagged.slice(0, MOST_OUT_OF_LINE), [NAME, RANK, RATING, usual, UNREAD]),
      note(
        `Rank is hit dice, level or challenge rating. The usual rating for it comes from the monsters here of about that rank, and each of these is off by over ${OUT_OF_LINE} times.`,
      ),
    ])
  );
}

/** Those that changed no fight share a row. */
function gainsOf({ abilities: all }: RatedMonster): [names: string, gain: string][] {
  const byText = groupBy(all ?? [], (each) => (each.adds === 0 && !each.bound ? '' : each.name));
  return [...byText].map(([name, group]) => [
    group.length > MOST_IN_A_ROW
      ? `${group.length} ${byText.size > 1 ? 'others' : 'abilities'}`
      : group.map((each) => each.name).join(', '),
    name === '' ? 'nothing seen' : gainText(group[0]),
  ]);
}

function abilities({ monsters }: Ratings): Blocks {
  const rows = monsters.flatMap((monster) =>
    gainsOf(monster).map((gain, index) => [
      ...(index === 0 ? [monster.name, ratingText(monster)] : ['', '']),
      ...gain,
      index === 0 ? unreadText(monster) : '',
    ]),
  );
  const width = rows.some((row) => row[4]) ? 5 : 4;
  const header = ['Monster', 'Rating', 'Ability', 'Adds (95% interval)', 'Notes'].slice(0, width);
  const unweighed = monsters.filter((each) => each.rating !== null && !each.abilities).length;
  return (
    rows.length > 0 &&
    topic('What each ability adds', [
      table(
        rows.map((row) => row.slice(0, width)),
        { header, align: ['left', 'right'] },
      ),
      note(
        'Each is the rating less the rating without it, on the same dice, so they need not add up. Fights start in melee.' +
          (unweighed > 0 ? ` Those of ${counted(unweighed, 'more monster')} were not weighed.` : ''),
      ),
      unweighed > 0 && note('For those too, give --abilities all.', { only: 'terminal', tight: true }),
    ])
  );
}

function byLevel({ monsters, games }: Ratings): Blocks {
  const levels = [...new Set(games.flatMap((each) => each.levels))].sort((a, b) => a - b);
  const columns = levels.map((level): Column => ({
    heading: `Level ${level}`,
    isFigure: true,
    cell(monster) {
      const found = monster.levels.find((each) => each.level === level);
      return !found ? '' : found.rating === null ? 'unhurt' : figureText(found.rating, found.bound);
    },
  }));
  const rough = note('Each is rougher than the rating, and most of all where it is large.');
  return (
    levels.length > 1 &&
    section('Against each level of fighter', [tableOf(monsters, [NAME, ...columns, UNREAD]), rough], {
      folded: true,
      only: 'report',
    })
  );
}

/** Each sentence once, after the names of those that it is about. */
function grouped(entries: readonly (readonly [name: string, sentence: string])[], most = Infinity): Blocks {
  const items = [...groupBy(entries, ([, sentence]) => sentence)].map(([text, group]) => {
    const names = group.slice(0, most).map(([name]) => name);
    return { term: names.join('; ') + (group.length > most ? ` and ${group.length - most} more` : ''), text };
  });
  return items.length > 0 && list(items);
}

function readings({ monsters, leftOut, settled }: Ratings): Blocks {
  const notes = monsters.flatMap(({ name, notes: own }) => own.map((each) => [name, each] as const));
  const noted = monsters.filter((each) => each.notes.length > 0).length;
  return [
    leftOut.length > 0 &&
      topic(
        'Left out',
        grouped(
          leftOut.map(({ name, cause }) => [name, cause]),
          MOST_NAMES,
        ),
      ),
    grouped(
      settled.map(({ files, ruling }) => [files, ruling]),
      MOST_NAMES,
    ),
    noted > 0 &&
      note(`--report and --json have notes on how ${counted(noted, 'monster was', 'monsters were')} read.`, {
        only: 'terminal',
      }),
    { ...folded('How the monsters were read', grouped(notes)), only: 'report' },
  ];
}

const riskWords = ({ death, wipeOut }: Risk, conjunction: string): string =>
  [death, wipeOut].map((chance) => exactPercent(chance, 1).replace('.0%', '%')).join(` ${conjunction} `);

function gradeWords({ party }: Ratings): Blocks {
  if (!party) return [];
  const { easy, fair, deadly } = party.limits;
  return paragraph(
    `The chances of a death and of a wipe-out are at most ${riskWords(easy, 'and')} in an easy fight, and ${riskWords(fair, 'and')} in a fair one. ` +
      `In a deadly one they are over ${riskWords(deadly, 'or')}. One who is left helpless among foes counts as dead. ` +
      'A 0 means that even one is too many, and brackets hold the counts that the samples cannot rule out.',
  );
}

function method({ games, changes, seed }: Ratings): Blocks {
  const played = games
    .filter(({ levels }) => levels.length > 0)
    .map(({ rules, levels }) => `${rules}, with fighters of level ${listed(levels.map(String), 'and')}`);
  return note(
    (played.length > 0
      ? `A rating is the total levels of ordinary fighters who make an even fight, averaged over their levels. Played under ${played.join('; ')}. `
      : '') +
      (changes.length > 0 ? `Changed: ${changes.join(', ')}. ` : '') +
      (games.length > 1 ? 'Ratings from different games cannot be compared. ' : '') +
      `A crowd is at most ${LARGEST_CROWD}, and a fight ${MOST_ROUNDS} rounds. Seed ${seed}.`,
  );
}

function headlineOf({ monsters, leftOut, party }: Ratings): string {
  if (monsters.length === 0) return 'No monster has a rating in that range.';
  const rated = monsters
    .filter((each) => each.rating !== null && (monsters.length === 1 || !isUnhurt(each)))
    .sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
  const [most, least, only] = [rated[0], rated.at(-1), monsters.length === 1 ? monsters[0] : undefined];
  const met = party ? ` against ${party.name} (${counted(party.size, 'fighter')})` : '';
  const end = (monster: RatedMonster): string => `${ratingText(monster)} for ${markedName(monster)}`;
  const partial = monsters.filter(({ unread }) => unread.length > 0).length;
  return [
    only && most
      ? `${only.name} is rated ${ratingText(only)} (${intervalText(only)}).`
      : `${counted(monsters.length, 'monster')}${met}${most && least ? `, rated from ${end(least)} to ${end(most)}` : ''}.`,
    monsters.some(isUnhurt) &&
      `No ordinary fighter can hurt ${only ? 'it' : `${monsters.filter(isUnhurt).length} of them`}.`,
    partial > 0 &&
      (only
        ? `That leaves out what is ${unreadText(only)}.`
        : `For ${partial} of them (†), something is not modelled, so the figures may be off.`),
    leftOut.length > 0 && `${counted(leftOut.length, 'other was', 'others were')} left out.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function ratingsDocument(ratings: Ratings): Document {
  const { monsters, party } = ratings;
  return {
    title: party ? `Monsters against ${party.name}` : 'Monster ratings',
    headline: headlineOf(ratings),
    blocks: blocksOf(
      unreadBlocks(ratings),
      warnings(ratings.warnings),
      section(party ? 'How many make a fight' : 'Ratings', [
        party ? partyChart(monsters) : ratingsChart(monsters),
        mainTable(ratings),
        gradeWords(ratings),
      ]),
      outOfLine(ratings),
      abilities(ratings),
      byLevel(ratings),
      readings(ratings),
      method(ratings),
    ),
  };
}
