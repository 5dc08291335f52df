import { gathered } from '../../../base/lists.js';
import { labelOf } from '../../stat-blocks/labels.js';
import type { Block, Power } from '../block.js';
import { ATTACK_LINE } from '../fifth/words.js';
import type { Line } from './lines.js';

export type Description = Pick<Block, 'powers' | 'prose'>;

const SECTION =
  /^(?:(?:bonus |legendary |lair |mythic |villain )?actions|reactions|traits|(?:special )?abilities|special|powers|regional effects):?$/i;
const ABOUT =
  /^(?:combat|appearance|ecology|habitat.*|general information|physical description|behaviou?r|speech|names)$/i;
/** A line of a list of spells, or the outcome of an action, belongs to the power above it. */
const SEQUEL =
  /^(?:(?:at will|cantrips|\d\w* level|\d ?\/ ?day)[^:]{0,20}|hit|miss|hit or miss|(?:\w+ )?failure|success|failure or success|trigger|response):/i;
/** No page is this wide, so a longer line was not wrapped. */
const PAGE_WIDTH = 130;

export const isSection = (text: string): boolean => SECTION.test(text);

/** `Poison: save or die`, or `Fire Breath (Recharge 5-6). It exhales`. */
export function namedPower({
  text,
  lead,
  isBold,
}: Pick<Line, 'text' | 'lead' | 'isBold'>): Power | undefined {
  if (lead && lead.length <= 80) {
    const rest = text.slice(lead.length);
    const isSetOff = /[.:]$/.test(lead) ? rest !== '' || isBold : /^ ?[.:–—-]|^ \p{Lu}/u.test(rest) && isBold;
    if (isSetOff)
      return { name: lead.replace(/[.:]$/, ''), text: rest.replace(/^ ?(?:[.:]|[–—-](?!\d))? */, '') };
  }
  const {
    1: name = '',
    2: remark = '',
    3: mark,
    4: rest = '',
  } = /^(\p{Lu}[^.:(]{1,45}?)( \([^)]{1,60}\))?([.:])(?: +(.*)|$)/u.exec(text) ?? [];
  const words = name.split(' ');
  const isTitle =
    words.length <= 5 &&
    words.every((word, at) => /^\P{Ll}/u.test(word) || (word.length <= 4 && at < words.length - 1));
  const isName = mark === ':' ? words.length <= 4 || isTitle : mark === '.' && isTitle && rest !== '';
  return isName ? { name: name + remark, text: rest } : undefined;
}

export const joined = (...all: readonly Description[]): Description => ({
  powers: gathered(all, ({ powers }) => powers),
  prose: all.reduce((said, { prose }) => (said && prose ? `${said}\n${prose}` : said + prose), ''),
});

/** Sorts the lines round a stat block into powers and prose, and mends those that a page has wrapped. */
export function descriptionOf(lines: readonly Line[]): Description {
  const paragraphs: { name?: string; pieces: string[]; section?: string | undefined }[] = [];
  let section: string | undefined;
  lines.forEach((line, index) => {
    const last = paragraphs.at(-1);
    const before = lines[index - 1];
    const text = line.text.replace(/\t/g, ' ');
    if (isSection(text)) section = text.replace(/:$/, '').toLowerCase();
    else if (line.heading) {
      // A heading within a section, or of no usual kind, names the power below it.
      const isAbout =
        ABOUT.test(text) ||
        labelOf(text) !== 'other' ||
        /^(?:lore|tactics|variants?|encounter|stat)/i.test(text);
      if (isAbout) section = undefined;
      else paragraphs.push({ name: text, pieces: [], section });
    } else if (!/^\d{1,4}$|^$/.test(text)) {
      const power = namedPower({ text, lead: line.lead, isBold: line.isBold });
      const hasEnded = !before || /[.!?:]["”')]?$/.test(before.text.slice(-2)) || isSection(before.text);
      const isSetOff =
        line.gap || !!before?.heading || !!line.cells || line.number - (before?.number ?? 0) > 1;
      const isLong = (before?.text.length ?? 0) > PAGE_WIDTH;
      const isResumed = !hasEnded && /^\p{Ll}/u.test(text);
      const isNew =
        line.isBullet ||
        (!isResumed &&
          (isSetOff ||
            (power && (hasEnded || line.lead || power.text.search(ATTACK_LINE) === 0)) ||
            (hasEnded && isLong)));
      const isAwaited = last?.pieces.length === 0 && !power;
      if (last && (!isNew || isAwaited || (last.name !== undefined && SEQUEL.test(text)))) {
        last.pieces.push(text);
      } else if (
        power &&
        (ABOUT.test(power.name) ||
          (!line.isBullet && ['aside', 'description', 'size'].includes(labelOf(power.name))))
      ) {
        paragraphs.push({ pieces: [text] });
      } else if (power)
        paragraphs.push({ name: power.name, pieces: power.text ? [power.text] : [], section });
      else paragraphs.push({ ...(line.isBullet ? { name: '' } : {}), pieces: [text], section });
    }
  });
  const textOf = (pieces: readonly string[]): string =>
    pieces
      .join('\n')
      .replace(/-\n(?<=\p{Ll}-\n)(?=\p{Ll})/gu, '')
      .replaceAll('\n', ' ');
  const powers: Power[] = [];
  const prose: string[] = [];
  for (const { name, pieces, section: under } of paragraphs) {
    const text = textOf(pieces);
    const wrapped = name === '' && pieces.length > 1 ? namedPower({ text }) : undefined;
    if (name === undefined) prose.push(text);
    else powers.push(Object.assign(wrapped ?? { name, text }, under ? { section: under } : {}));
  }
  return { powers, prose: prose.join('\n') };
}
