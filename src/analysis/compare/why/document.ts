import { groupBy } from '../../../base/group-by.js';
import { count, counted, decimalsToSpan, percent, signed } from '../../../base/numbers.js';
import { capitalised, listed, withArticle } from '../../../base/spelling.js';
import type { Interval } from '../../../stats/interval.js';
import {
  figuresTable,
  list,
  note,
  paragraph,
  section,
  table,
  type Block,
  type Blocks,
  type Phrase,
  type Placing,
} from '../../../views/document.js';
import { OF_FIGHTS, type SystemWords } from '../../../systems/system-words.js';
import { nounFor } from '../../measure-words.js';
import { exampleBlocks } from './example-document.js';
import type { Effect, InputChange, LogChange, Move, Reasons, RuleFirings, Shares } from './reasons.js';

/** What the terminal shows of a long list. A report and the JSON have it all. */
const [MOST_CHANGES, MOST_RULES, MOST_SIDES] = [8, 6, 4];

const TERMINAL: Placing = { only: 'terminal' };
const REPORT: Placing = { only: 'report' };

/** A line for each thing that changed, so that many changes to one do not crowd out the others. */
function bySubject(changes: readonly InputChange[]): string[] {
  return [...groupBy(changes, ({ subject, text }) => (text.startsWith(`${subject}: `) ? subject : text))].map(
    ([subject, same]) =>
      same.map(({ text }, index) => (index > 0 ? text.slice(subject.length + 2) : text)).join('; '),
  );
}

/** What differs between the two inputs. */
export function changesBlocks({ changes }: Reasons): Blocks {
  if (!changes) return [];
  const texts = bySubject(changes);
  const [first] = texts;
  if (texts.length < 2) return paragraph(first ? `What differs: ${first}.` : 'The two inputs are the same.');
  const more = texts.length - MOST_CHANGES;
  const brief = more > 1 ? [...texts.slice(0, MOST_CHANGES), `and ${more} more, which --json lists`] : texts;
  return [paragraph('What differs:'), list(brief, { tight: true, ...TERMINAL }), list(texts, REPORT)];
}

function signedTo(value: number, decimals: number): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? '0' : signed(value, size);
}

const rangeOf = (interval: Interval, decimals: number, scale: number): string =>
  interval.map((end) => signedTo(scale * end, decimals)).join(' to ');

function sharesBlocks({ method, sides, parts, interaction, total }: Shares, words?: SystemWords): Blocks {
  const sizes = total.wins.map((_, side) =>
    Math.max(...[...parts, total].map(({ wins }) => Math.abs(wins[side]?.difference ?? 0))),
  );
  // The first side's, unless another's moves far more.
  const side = 2 * (sizes[0] ?? 0) < Math.max(...sizes) ? sizes.indexOf(Math.max(...sizes)) : 0;
  const cell = ({ difference, interval }: Move, decimals: number, scale: number): string =>
    signedTo(scale * difference, decimals) + (interval ? ` (${rangeOf(interval, decimals, scale)})` : '');
  const places = method === 'exact' ? 2 : 1;
  const row = (label: string, { wins, rounds }: Effect): string[] => [
    label,
    cell(wins[side] as Move, places, 100),
    cell(rounds, places + 1, 1),
  ];
  const rows = [
    ...parts.map((part) => row(part.label, part)),
    row('their interaction', interaction),
    row('all together', total),
  ];
  const rounds = nounFor('rounds', side, words);
  const header = ['Change', `${sides[side]} ${nounFor('win', side, words)}`, capitalised(rounds)];
  const caption = `What each change does alone, in points and ${rounds} (${method === 'exact' ? 'exact' : 'sampled, with 95% intervals'})`;
  const isLong = rows.some(([label = '']) => label.length > 52);
  return [
    isLong
      ? table(rows, { header, caption, align: ['left', 'right', 'right'], prose: true })
      : figuresTable(header, rows, { caption }),
    parts.map(
      ({ label, inseparable }) =>
        inseparable !== null &&
        note(`One change cannot stand alone, since ${inseparable}, so one share is for ${label}.`, {
          tight: true,
        }),
    ),
  ];
}

const isClear = ({ interval: [low, high] }: LogChange): boolean => low > 0 || high < 0;

function logRow(label: Phrase, { before, after, difference, interval }: LogChange, isRate = false): Phrase[] {
  const scale = isRate ? 100 : 1;
  const decimals = Math.min(4, decimalsToSpan(interval, isRate ? 1 : 2, scale));
  const level = (value: number): string => (isRate ? percent(value, decimals) : value.toFixed(decimals));
  return [
    label,
    level(before),
    level(after),
    signedTo(scale * difference, decimals),
    rangeOf(interval, decimals, scale),
  ];
}

const HEADER = ['Before', 'After', 'Change', '95% interval'];

function logBlocks(
  { combats, rules, sides }: NonNullable<Reasons['logs']>,
  { combat, member, round }: SystemWords,
): Blocks {
  const sideRows = sides.map(({ name, turns, hitRate, damagePerHit, earlyLosses }) => [
    logRow(`${name} turns taken`, turns),
    // Where every attack hits, as in a game with no roll for it, the rate says nothing.
    ...(hitRate && hitRate.before + hitRate.after < 2 ? [logRow(`${name} hit rate`, hitRate, true)] : []),
    ...(damagePerHit ? [logRow(`${name} damage a hit`, damagePerHit)] : []),
    ...(earlyLosses.before + earlyLosses.after > 0 ? [logRow(`${name} early losses`, earlyLosses)] : []),
  ]);
  const ruleRow = (each: RuleFirings): Phrase[] => logRow(`${each.rule} fires`, each);
  const weight = ({ changed, before, after }: RuleFirings): number =>
    Number(changed) + Math.abs(after - before) / (before + after + 1);
  const fired = rules.filter(({ before, after }) => before + after > 0).sort((a, b) => weight(b) - weight(a));
  const notable = fired.filter((each) => each.changed || isClear(each)).slice(0, MOST_RULES);
  const figures = (rows: Phrase[][], placing: Placing): Block =>
    figuresTable([`In ${withArticle(combat)}`, ...HEADER], rows, {
      caption: `From the logs of ${counted(combats, 'pair')} of ${combat}s`,
      ...placing,
    });
  const hidden = [
    ...(fired.length > notable.length ? [counted(fired.length - notable.length, 'more rule')] : []),
    ...(sides.length > MOST_SIDES ? [`${count(sides.length - MOST_SIDES)} more of the sides`] : []),
  ];
  return [
    figures([...notable.map(ruleRow), ...sideRows.slice(0, MOST_SIDES).flat()], TERMINAL),
    figures([...fired.map(ruleRow), ...sideRows.flat()], REPORT),
    sides.some(({ earlyLosses: { before, after } }) => before + after > 0) &&
      note(`Early losses are ${member}s out by the end of the first ${round} of blows.`, { tight: true }),
    hidden.length > 0 && note(`--json has ${hidden.join(' and ')}.`, { tight: true, ...TERMINAL }),
  ];
}

/** The shares, what the logs show, and one fight. */
export function reasonsBlocks({ shares, logs, example, notes }: Reasons, words?: SystemWords): Blocks {
  const own = words ?? OF_FIGHTS;
  const silent = (logs?.rules ?? [])
    .filter(({ before, after }) => before + after === 0)
    .map(({ rule }) => rule);
  return [
    section('Why it moved', [
      shares && sharesBlocks(shares, words),
      notes.map((text, index) => paragraph(text, { tight: index > 0 })),
      // Without an example no two logs differ, and every change is 0.
      logs && example && logBlocks(logs, own),
      silent.length > 0 && note(`The logs show no firing of ${listed(silent)}.`, { tight: true }),
    ]),
    example && section(`One ${own.combat} that shows it`, exampleBlocks(example, words)),
  ];
}
