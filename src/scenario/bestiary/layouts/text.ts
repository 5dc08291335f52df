import { gathered, mapped } from '../../../base/lists.js';
import type { Block, Power } from '../block.js';
import { withAges, withoutAges } from './ages.js';
import { descriptionOf, joined, type Description } from './description.js';
import { entriesOf, type Entry } from './entries.js';
import { figuresIn } from './figures-in.js';
import type { Mending } from './lenient-yaml.js';
import { MAX_SHARED_TEXT, MAX_VARIANTS } from './limits.js';
import type { Line } from './lines.js';
import { isGeneral, isOfFamily, qualified, underHeading, wordsOf } from './names.js';
import { faulty, NO_FIGURES } from './parts.js';

const NOTHING: Description = { powers: [], prose: '' };
const lengthOf = (lines: readonly Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

/** What is said under the headings above a monster. Only named powers count, unless its name shows the kinship. */
function inherited(name: string, entry: Entry, familyOf: (parent: Entry) => Description): Description {
  const all: Description[] = [];
  for (let family = entry.parent; family; family = family.parent) {
    const said = familyOf(family);
    if (said === NOTHING) continue;
    all.push(
      isOfFamily(name, family.name)
        ? said
        : { powers: said.powers.filter((power) => power.name !== ''), prose: '' },
    );
  }
  return joined(...all);
}

/** Of what several kinds share, a paragraph that opens by naming only others is not true of this one. */
function shareOf(said: Description, kind: string, kinds: readonly string[]): Description {
  const common = (word: string): boolean => kinds.every((each) => wordsOf(each).includes(word));
  const isAbout = (words: readonly string[], name: string): boolean => {
    const own = wordsOf(name).filter((word) => !common(word) && word !== 'hd');
    return own.length > 0 && own.every((word) => words.includes(word));
  };
  const applies = (text: string): boolean => {
    const words = wordsOf(text.slice(0, 80)).slice(0, 5);
    return isAbout(words, kind) || !kinds.some((each) => isAbout(words, each));
  };
  return {
    powers: said.powers.filter(({ name, text }) => applies(name || text)),
    prose: said.prose.split('\n').filter(applies).join('\n'),
  };
}

/** "Large Crocodiles: these are" has the look of a power, and is only prose. */
function withoutOwnName({ powers, prose }: Description, name: string): Description {
  if (powers.length === 0) return { powers, prose };
  const keyOf = (words: string): string => wordsOf(words).sort().join(' ');
  const own = keyOf(name);
  const isProse = (power: Power): boolean => own !== '' && keyOf(power.name) === own;
  if (!powers.some(isProse)) return { powers, prose };
  return joined(
    { powers: powers.filter((power) => !isProse(power)), prose },
    {
      powers: [],
      prose: powers
        .filter(isProse)
        .map((power) => `${power.name}: ${power.text}`)
        .join('\n'),
    },
  );
}

function blocksOfEntry(entry: Entry, familyOf: (parent: Entry) => Description): Block[] {
  const { blocks = [], areKinds } = entry.figures ?? {};
  const { lines, ages } = withoutAges(entry.lines);
  const isShared =
    blocks.length === 1 ||
    (blocks.length <= MAX_VARIANTS && !isGeneral(entry.name) && lengthOf(lines) <= MAX_SHARED_TEXT);
  const said = isShared ? withoutOwnName(descriptionOf(lines), entry.name) : NOTHING;
  const family = entry.parent?.name ?? '';
  const kinds = blocks.map(({ name }) => name);
  return gathered(blocks, (block) => {
    const title = entry.name === '' ? family : underHeading(family, entry.name);
    const name = areKinds
      ? qualified(title, block.name)
      : underHeading(entry.name || family, block.name) || title;
    const share = blocks.length > 1 && isShared ? shareOf(said, block.name, kinds) : said;
    const line = block.line ?? entry.line;
    const whole = Object.assign(
      {},
      block,
      { name, line },
      joined(block, share, inherited(name, entry, familyOf)),
    );
    return ages && blocks.length === 1 && !block.fault ? withAges(whole, ages) : [whole];
  });
}

/** The blocks in text or Markdown. */
export function textBlocks(lines: readonly Line[], mending: Mending): Block[] {
  const all = figuresIn(lines, mending);
  const only = all[0];
  // Figures with nothing round them have no heading or description to take.
  if (only?.start === 0 && only.end === lines.length && !only.areKinds)
    return mapped(only.blocks, (block) => Object.assign({}, block, { line: block.line ?? lines[0]?.number }));
  return blocksUnder(entriesOf(lines, all));
}

function blocksUnder(entries: readonly Entry[]): Block[] {
  const families = new Map<Entry, Description>();
  const familyOf = (parent: Entry): Description => {
    if (parent.figures || parent.level === 0) return NOTHING;
    const said =
      families.get(parent) ??
      (isGeneral(parent.name) || lengthOf(parent.lines) > MAX_SHARED_TEXT
        ? NOTHING
        : descriptionOf(parent.lines));
    families.set(parent, said);
    return said;
  };

  const above = new Set<Entry>();
  const levels = new Map<Entry | undefined, Set<number>>();
  for (const { figures, parent, level, name } of entries) {
    if (!figures) continue;
    if (name !== '') levels.set(parent, (levels.get(parent) ?? new Set<number>()).add(level));
    for (let each = parent; each; each = each.parent) above.add(each);
  }
  /** A name among the names of monsters, with neither figures nor a word on where to find them. */
  const isLacking = (entry: Entry): boolean =>
    !above.has(entry) &&
    !!levels.get(entry.parent)?.has(entry.level) &&
    !isGeneral(entry.name) &&
    !(/^\(?see (?!below|above)/i.test(entry.lines[0]?.text ?? '') && lengthOf(entry.lines) < 200);

  return gathered(entries, (entry) => {
    if (entry.figures) return blocksOfEntry(entry, familyOf);
    return isLacking(entry) ? [faulty(entry.name, NO_FIGURES, entry.line)] : [];
  });
}
