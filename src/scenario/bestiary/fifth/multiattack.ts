// Reads the routines that a Multiattack offers, from the API's lists or else from its words.
import { remembering } from '../../../base/remembering.js';
import { matchesIn } from '../../stat-blocks/brackets.js';
import type { Attack } from './attack.js';
import { DICE } from './damage.js';
import type { Entry } from './entries.js';
import { at, isRow, rowsOf, textOf } from './fields.js';
import { COUNT, countOf, sentencesOf } from './words.js';

export interface Swing {
  readonly attack: Attack;
  /** A number, or dice. */
  readonly count: number | string;
}
export type Routine = readonly Swing[];

const MOST_SWINGS = 20;

const stem = remembering((name) =>
  name
    .toLowerCase()
    .replace(/ ?\(.*/, '')
    .replace(/-/g, ' ')
    .replace(/ves\b/g, 'f')
    .replace(/e?s?\b/g, ''),
);

/** The one whose name comes first in some words, in the singular or the plural. */
export function namedIn<Named extends { entry: Entry }>(
  words: string,
  all: readonly Named[],
): Named | undefined {
  if (words === '') return undefined;
  const text = ` ${stem(words.replace(/[^\w' -]/g, ' '))} `;
  const firstBy = (nameOf: (name: string) => string): Named | undefined =>
    all
      .map((each) => ({ each, place: text.indexOf(` ${nameOf(stem(each.entry.name))} `) }))
      .filter(({ each, place }) => place >= 0 && each.entry.name)
      .sort((a, b) => a.place - b.place || b.each.entry.name.length - a.each.entry.name.length)[0]?.each;
  return (
    firstBy((name) => name) ??
    firstBy(
      (name) =>
        name
          .replace(/ attack$/, '')
          .split(' ')
          .at(-1) ?? '',
    )
  );
}

const capped = (count: number): number => Math.max(1, Math.min(MOST_SWINGS, Math.floor(count)));

export function listedRoutines(
  { row }: Entry,
  attacks: readonly Attack[],
  heads: number | undefined,
): Routine[] {
  const options = rowsOf(at(row, 'action_options', 'from', 'options'));
  const older = at(row, 'options', 'from');
  const lists = [
    ...options.map((option) => rowsOf(option['items'] ?? [option])),
    ...(Array.isArray(older)
      ? older.map((each: unknown) => rowsOf(isRow(each) ? Object.values(each) : each))
      : []),
  ];
  const always = rowsOf(row['actions']);
  return (lists.length > 0 ? lists : [[]]).slice(0, MOST_SWINGS).map((list) =>
    [...always, ...list].slice(0, MOST_SWINGS).flatMap((item) => {
      const attack = namedIn(textOf(item['action_name'] ?? item['name']), attacks);
      const count = textOf(item['count']);
      if (!attack) return [];
      return [{ attack, count: /^1d[2-8]$/.test(count) ? count : capped(Number(count) || (heads ?? 1)) }];
    }),
  );
}

const SWING = new RegExp(
  String.raw`\b(${DICE}|${COUNT}) (?=[a-z])|\buses? (?=[\w' ]{1,40} (once|twice|\w+ times))`,
  'g',
);

/** The one routine of `two attacks: one with its bite and one with its tail`, or each that `two melee attacks` allows. */
function routinesIn(words: string, attacks: readonly Attack[], heads: number | undefined): Routine[] {
  const clause = words.replace(/as many ([\w ]{1,30}) as it has heads/, `${heads ?? 1} $1`);
  const starts = matchesIn(clause, SWING);
  const pieces = starts.map((match, index) => {
    const text = clause.slice(match.index, starts[index + 1]?.index);
    const word = match[1] ?? match[2]?.replace(' times', '');
    const count = /^1d[2-8]$/.test(word ?? '') ? (word as string) : capped(countOf(word));
    return { text, count, attack: namedIn(text, attacks) };
  });
  const named = pieces.flatMap(({ attack, count }) => (attack ? [{ attack, count }] : []));
  const general = pieces.find(({ text }) => /attacks\b/.test(text));
  if (!general || (named.length > 0 && !/only one of which/.test(clause)))
    return [named.slice(0, MOST_SWINGS)];
  const fit = attacks.filter(
    (each) => (/ranged/.test(general.text) ? each.isRanged : each.isMelee) && !each.needs,
  );
  if (/different weapon/.test(clause))
    return [fit.slice(0, Number(general.count)).map((attack) => ({ attack, count: 1 }))];
  const { count } = general;
  const once = namedIn(clause.split('only one of which')[1] ?? '', fit);
  const others = fit.filter((each) => each !== once);
  return (others.length > 0 ? others : attacks.slice(0, 1)).slice(0, MOST_SWINGS).flatMap((attack) => {
    const alike = [{ attack, count }];
    return once && once !== attack && Number(count) > 1
      ? [
          alike,
          [
            { attack, count: Number(count) - 1 },
            { attack: once, count: 1 },
          ],
        ]
      : [alike];
  });
}

const INSTEAD = /in place of|instead of|replac/;
const OR = new RegExp(String.raw`[ ,-]or (?=(?:it |makes |uses |can |${COUNT} ))`);

/** `It can make one tail attack in place of its two claw attacks`, or `It can replace one attack with a bite`. */
function replaced(sentence: string, usual: Routine, attacks: readonly Attack[]): Routine {
  const [before = '', after = ''] = sentence.split(INSTEAD);
  const [old = '', fresh = ''] = sentence.includes('replac') ? after.split(' with ') : [after, before];
  const attack = namedIn(fresh, attacks);
  const gone = usual.find((swing) => swing.attack === namedIn(old, attacks)) ?? usual.at(-1);
  if (!attack || !gone || typeof gone.count !== 'number') return [];
  const left = gone.count - countOf(new RegExp(String.raw`\b${COUNT}\b`).exec(old)?.[0]);
  const kept = usual.flatMap((swing) =>
    swing !== gone ? [swing] : left > 0 ? [{ ...swing, count: left }] : [],
  );
  return [...kept, { attack, count: 1 }];
}

export function wordedRoutines(
  { text }: Entry,
  attacks: readonly Attack[],
  heads: number | undefined,
): Routine[] {
  const routines: Routine[] = [];
  for (const sentence of sentencesOf(text).slice(0, MOST_SWINGS)) {
    const [usual] = routines;
    if (usual && INSTEAD.test(sentence)) routines.push(replaced(sentence, usual, attacks));
    else if (usual && /^if .*\bcan (?:also )?make|^it (?:then|also) makes/.test(sentence))
      routines[0] = [...usual, ...(routinesIn(sentence.replace(/^if [^,]*,/, ''), attacks, heads)[0] ?? [])];
    else if (!usual || !/^if |can't/.test(sentence)) {
      const clauses = (sentence.split(/, (?:each|any) of which/)[0] ?? '').split(OR).slice(0, MOST_SWINGS);
      routines.push(
        ...clauses.flatMap((each) => routinesIn(each, attacks, heads)).filter(({ length }) => length > 0),
      );
      // In `two attacks, using Scimitar or Longbow`, the second weapon makes a routine too.
      const [only, another] = routines.at(-1) ?? [];
      const other = clauses.length === 1 && namedIn(sentence.split(' or ')[1] ?? '', attacks);
      if (only && !another && other) routines.push([{ attack: other, count: only.count }]);
    }
  }
  return routines.filter(({ length }) => length > 0);
}
