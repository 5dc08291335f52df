import { gathered, mapped } from '../../../base/lists.js';
import { remembering } from '../../../base/remembering.js';
import type { Block } from '../block.js';
import { at, type Fields, isRow, type Row, textOf } from './fields.js';
import { LONGEST_TEXT, plain, worded } from './words.js';

export const MOST_ENTRIES = 100;

/** Each section, and the fields that may hold it. */
const SECTIONS = {
  legendary: ['legendaryactions'],
  lair: ['lairactions', 'mythicactions'],
  bonus: ['bonusactions'],
  reaction: ['reactions'],
  action: ['actions'],
  trait: ['specialabilities', 'traits', 'specialtraits', 'features'],
};
export type Section = keyof typeof SECTIONS;
const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

/** A trait or an action. */
export interface Entry {
  /** Without what stands in brackets after it. */
  readonly name: string;
  readonly section: Section;
  /** As the source has it. */
  readonly said: string;
  /** As `worded` leaves it. */
  readonly text: string;
  /** The least roll that recharges it. */
  readonly recharge: number | undefined;
  /** How often it can be used in a fight, if that is limited. */
  readonly times: number | undefined;
  /** How many legendary actions it costs. */
  readonly price: number;
  /** The shapes to which it is confined. */
  readonly forms: string | undefined;
  /** Whether it is a variant, or needs a coven, so that the ordinary monster lacks it. */
  readonly isOptional: boolean;
  readonly row: Row;
}

/** What comes before the legendary actions, which plain text may run on from the action before. */
const PREAMBLE = / ?\bthe [\w ]{1,40} can take \d legendary actions.*/;

/** The first of them that is a number, and a likely one. */
function firstNumber(...values: unknown[]): number | undefined {
  const value = values.find((each) => Number(each) > 0 && Number(each) <= 1000);
  return value === undefined ? undefined : Number(value);
}

type Limits = Pick<Entry, 'recharge' | 'times' | 'price' | 'forms' | 'isOptional'>;

/** What the notes in its heading, or the fields of its record, say of when it can be used. */
function limitsOf(notes: string, row: Row): Limits {
  const { usage, usage_limits: limit } = row;
  const kind = textOf(at(limit, 'type'));
  const param = at(limit, 'param');
  const rests = /\brest\b/.test(`${notes} ${textOf(at(usage, 'type'))}`) || kind.includes('REST');
  return {
    recharge: firstNumber(
      /recharge (\d)/.exec(notes)?.[1],
      at(usage, 'min_value'),
      kind === 'RECHARGE_ON_ROLL' && param,
    ),
    times: firstNumber(
      /(\d+) ?\/ ?day/.exec(notes)?.[1],
      at(usage, 'times'),
      kind === 'PER_DAY' && param,
      rests,
    ),
    price: firstNumber(/costs (\d) actions/.exec(notes)?.[1], row['legendary_action_cost']) ?? 1,
    forms: /\(([^()]* form) only\)/.exec(notes)?.[1],
    isOptional: /^variant\b|\(coven only\)/.test(notes),
  };
}

/** Headings such as Bite and Multiattack come again and again. */
const limitsIn = remembering((heading) => limitsOf(worded(heading), {}));

function entryOf(heading: string, said: string, section: Section, row?: Row): Entry {
  const { recharge, times, price, forms, isOptional } = row
    ? limitsOf(worded(heading), row)
    : limitsIn(heading);
  return {
    name: plain(heading).replace(/ ?\(.*|[.:]$/g, ''),
    section,
    said: plain(said),
    text: worded(said).replace(PREAMBLE, ''),
    recharge,
    times,
    price,
    forms,
    isOptional,
    row: row ?? {},
  };
}

const sectionOf = (heading = ''): Section =>
  heading.includes('mythic') ? 'lair' : (SECTION_NAMES.find((each) => heading.includes(each)) ?? 'trait');

/** The name that opens a paragraph, such as `Fire Breath (Recharge 5-6).` */
const HEADING =
  /(?<=^|\n|\. )[*_]{0,3}([A-Z][\w'-]{1,20}(?: (?:[A-Z][\w'-]{0,20}|of|the|and|a|with)){0,4}(?: \([^()]{1,50}\))?)[*_]{0,3}\.[*_]{0,3} /g;

/** Cuts running text at the names of its abilities. What comes before the first has no name. */
export function headed(text: string): { name: string; said: string }[] {
  const pieces = text.slice(0, 5 * LONGEST_TEXT).split(HEADING);
  return pieces.flatMap((said, index) =>
    index % 2 === 0 && said.trim() ? [{ name: pieces[index - 1] ?? '', said }] : [],
  );
}

function entriesIn(value: unknown, section: Section): Entry[] {
  if (typeof value === 'string') return headed(value).map(({ name, said }) => entryOf(name, said, section));
  if (!Array.isArray(value)) return [];
  return value.slice(0, MOST_ENTRIES + 1).flatMap((row: unknown) => {
    if (Array.isArray(row)) return [entryOf(textOf(row[0]), textOf(row.slice(1)), section)];
    if (!isRow(row)) return typeof row === 'string' ? entriesIn(row, section) : [];
    const [only, another] = Object.entries(row);
    if (only && !another && only[0] !== 'name') return [entryOf(only[0], textOf(only[1]), section)];
    const said = row['desc'] ?? row['description'] ?? row['text'];
    const own =
      typeof row['action_type'] === 'string' ? sectionOf(row['action_type'].toLowerCase()) : section;
    return [entryOf(textOf(row['name']), typeof said === 'string' ? said : textOf(said), own, row)];
  });
}

/** The attack of a spreadsheet that gives only a bonus to hit, damage and perhaps a count, put into the usual words. */
function attackInColumns(fields: Fields): Entry[] {
  const [bonus, damage, count] = [
    fields.text('attackbonus', 'tohit', 'ab'),
    fields.text('damage', 'dmg'),
    fields.text('attacks'),
  ];
  if (!/^[-+]?\d{1,2}$/.test(bonus) || !/^\d+$/.test(count || '1') || !/^[\dd +()-]+[a-z]*$/i.test(damage))
    return [];
  const strike = entryOf(
    'Strike',
    `Melee Attack: ${bonus.replace(/^\b/, '+')} to hit. Hit: ${damage} damage.`,
    'action',
  );
  return Number(count) > 1
    ? [entryOf('Multiattack', `It makes ${count} strike attacks.`, 'action'), strike]
    : [strike];
}

/** The traits and actions of a block, as it lists them. */
export function entriesOf(block: Block, fields: Fields): Entry[] {
  const listed = gathered(SECTION_NAMES, (section) => entriesIn(fields.value(...SECTIONS[section]), section));
  const spells = fields.value('spells');
  const casting = Array.isArray(spells) ? [entryOf('Spellcasting', textOf(spells), 'trait')] : [];
  if (listed.length > 0 && block.record) return [...listed, ...casting];
  // A paragraph with no name goes on from the one before it.
  const joined: { name: string; said: string; section: Section }[] = [];
  for (const { name, text, section: heading } of block.powers) {
    const last = joined.at(-1);
    const section = sectionOf(heading);
    const isSpells = /^(cantrips|at will|\d)/i.test(name) && /spell/i.test(last?.name ?? '');
    const isChoice = / breath$/i.test(name) && /one of the following/.test(last?.said ?? '');
    if (last && isChoice) last.said += ` ${name}. ${text}`;
    else if (last?.section === section && (!name || isSpells)) last.said += ` ${name && `${name}: `}${text}`;
    else joined.push({ name, said: text, section });
  }
  const others = joined.filter(({ name }) => !listed.some((each) => name.startsWith(each.name)));
  const all = [...listed, ...mapped(others, ({ name, said, section }) => entryOf(name, said, section))];
  return all.some(({ section }) => section === 'action') ? all : [...all, ...attackInColumns(fields)];
}

/** An action that offers several, as a dragon's breaths do, as each of them. They keep its limits. */
export function choicesOf(entry: Entry): Entry[] {
  const choices = /one of the following/.test(entry.text)
    ? headed(entry.said.replace(': ', '. ')).slice(1)
    : [];
  return choices.length === 0
    ? [entry]
    : choices.map(({ name, said }) => ({ ...entry, name, said, text: worded(said).replace(PREAMBLE, '') }));
}
