export type Rewording = readonly [from: string, to: string];

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** So that `rules.morale` is not found in `rules.morale.target`, nor `Oda.hp` in `Yoda.hp`. */
const whole = (phrase: string): string =>
  `${/^\w/.test(phrase) ? '(?<![\\w-]|\\w\\.)' : ''}${escaped(phrase)}${/\w$/.test(phrase) ? '(?![\\w-]|\\.\\w)' : ''}`;

/** A copy of plain data with phrases replaced in all its text, but for blocks of code. The longest phrase wins. */
export function reworded<Data>(data: Data, rewordings: readonly Rewording[]): Data {
  const to = new Map(rewordings);
  const phrases = [...to.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(phrases.map(whole).join('|'), 'g');
  const copy = (part: unknown): unknown => {
    if (typeof part === 'string') return part.replace(pattern, (phrase) => to.get(phrase) ?? phrase);
    if (Array.isArray(part)) return part.map(copy);
    if (typeof part !== 'object' || part === null || ('kind' in part && part.kind === 'code')) return part;
    return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, copy(value)]));
  };
  return copy(data) as Data;
}
