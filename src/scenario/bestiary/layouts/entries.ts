import type { Figures } from './figures-in.js';
import type { Line } from './lines.js';
import { isCapitals, isGeneral, isName, isWithinEntry, startsEntry } from './names.js';

/** A name and the lines under it, with the figures among them, if there are any. */
export interface Entry {
  readonly name: string;
  readonly line: number;
  /** Of its heading. A name that is no heading is deeper than any. */
  readonly level: number;
  readonly parent: Entry | undefined;
  readonly lines: Line[];
  figures?: Figures;
}

const UNDER_ALL = 7;

/** The index of the line that names some figures, among those from `from` up to them. */
function namingLine(
  lines: readonly Line[],
  from: number,
  { start }: Figures,
  isAlone: boolean,
): number | undefined {
  let plain: number | undefined;
  for (let at = start - 1; at >= from; at--) {
    const line = lines[at];
    if (!line) break;
    if (line.heading && !isWithinEntry(line.text)) {
      const own = lines[plain ?? -1];
      const stands =
        own &&
        (!isAlone ||
          isGeneral(line.text) ||
          ((own.isBold || isCapitals(own.text)) && own.text.toLowerCase() !== line.text.toLowerCase()));
      return stands ? plain : at;
    }
    if (line.separated && isName(line, undefined, undefined)) return at;
    if (
      !line.heading &&
      (!line.isBullet || at === start - 1) &&
      isName(line, at > from ? lines[at - 1] : undefined, lines[at + 1])
    )
      plain ??= at;
  }
  return plain;
}

/** Divides lines among the headings and names that they stand under. */
export function entriesOf(lines: readonly Line[], all: readonly Figures[]): Entry[] {
  const named = new Map<number, Figures>();
  const starts = new Map(all.map((figures) => [figures.start, figures]));
  all.forEach((figures, index) => {
    const next = all[index + 1];
    const isAlone = !next || lines.slice(figures.end, next.start + 1).some(({ heading }) => heading);
    const at = namingLine(lines, all[index - 1]?.end ?? 0, figures, isAlone);
    const line = lines[at ?? -1];
    const own = figures.areKinds ? '' : (figures.blocks[0]?.name ?? '');
    // Figures that have a name of their own still take the description under a heading that is theirs alone.
    const isTheirs =
      own === '' ||
      (line?.heading ? isAlone && !isGeneral(line.text) : line?.text.toLowerCase() === own.toLowerCase());
    if (at !== undefined && isTheirs && !figures.isRemark) named.set(at, figures);
  });

  const top: Entry = { name: '', line: 1, level: 0, parent: undefined, lines: [] };
  const entries = [top];
  let current = top;
  let aside: { entry: Entry; indent: number } | undefined;
  const open = (name: string, line: Line, level: number): Entry => {
    let parent: Entry | undefined = current;
    while (parent && parent.level >= level) parent = parent.parent;
    const entry = { name: name.replace(/:$/, ''), line: line.number, level, parent, lines: [] };
    entries.push(entry);
    return entry;
  };
  const namings = [...named.keys()];
  let next = 0;
  const lacksFigures = (line: Line, at: number): boolean => {
    const before = lines[at - 1];
    const after = lines[at + 1];
    if (current.level !== UNDER_ALL || line.heading || line.isBullet || !before?.text.endsWith('.'))
      return false;
    if (!after || after.cells || named.has(at + 1) || starts.has(at + 1) || !isName(line, before, after))
      return false;
    while ((namings[next] ?? Infinity) < at) next++;
    return startsEntry(line.text, after.text, [current.name, lines[namings[next] ?? -1]?.text ?? '']);
  };
  for (let at = 0, line = lines[0]; line; line = lines[++at]) {
    const figures = starts.get(at);
    const naming = named.get(at);
    if (aside && !(line.isBullet && (line.indent ?? 0) > aside.indent)) aside = undefined;
    // A table of what changes with a monster's hit dice is part of its description.
    if (
      figures &&
      current.figures &&
      current.figures !== figures &&
      line.cells &&
      figures.blocks.every(({ parts }) => !parts.some(({ label }) => label === 'AC' || label === 'AAC'))
    ) {
      for (const row of lines.slice(at, figures.end)) current.lines.push(row);
      at = figures.end - 1;
    } else if (figures) {
      if (current.figures !== figures) {
        const entry = Object.assign(open('', line, UNDER_ALL), { figures });
        // A leader in a monster's description, or in the list of its abilities, does not take the rest of it.
        const isListed = line.isBullet && !lines[current.figures?.start ?? -1]?.isBullet;
        if (current.figures && (isListed || figures.isRemark || (line.cells && figures.blocks.length > 1)))
          aside = { entry, indent: line.indent ?? 0 };
        else current = entry;
        if (figures.isRemark && current !== entry) current.lines.push(line);
      }
      at = figures.end - 1;
    } else if (naming)
      current = Object.assign(open(line.text, line, line.heading ?? UNDER_ALL), { figures: naming });
    else if ((line.separated && isName(line, undefined, undefined)) || lacksFigures(line, at))
      current = open(line.text, line, UNDER_ALL);
    else if (
      line.heading &&
      !isWithinEntry(line.text) &&
      !(current.figures && current.level < line.heading)
    ) {
      current = open(line.text, line, line.heading);
    } else (aside?.entry ?? current).lines.push(line);
  }
  return entries;
}
