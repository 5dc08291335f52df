// Reads a list of spells, and gives the monster those that the preset can state.
import { meanOfDice } from '../../stat-blocks/written-dice.js';
import type { Entry } from './entries.js';
import { at } from './fields.js';
import type { Kit, Options } from './kit.js';
import { IDLE_SPELLS, SPELLS, type Spell } from './spell-list.js';
import { SCORE_NAMES } from './words.js';

const GROUP =
  /(cantrips?)(?: \(at will\))? ?:|at will ?:|(\d)(?:st|nd|rd|th)[- ]level \((\d) slots?\) ?:|(\d) ?\/ ?day(?: each)? ?:/g;

interface Known {
  readonly name: string;
  /** The level of its slots, and how many there are. */
  readonly slot?: number;
  readonly times?: number | undefined;
}

function knownIn({ text, times }: Entry): Known[] {
  const groups = [...text.matchAll(GROUP)];
  const lone = /casts? (?:the )?([a-z' /]{3,30}?)(?: spell)?(?:,| \(|\.| on | without| in response)/.exec(
    text,
  )?.[1];
  if (groups.length === 0) return lone ? lone.split(' or ').map((name) => ({ name, times })) : [];
  return groups.flatMap((group, index) =>
    text
      .slice(group.index + group[0].length, groups[index + 1]?.index)
      .replace(/\([^()]*\)|\bthe \w+ casts these.*|\..*/g, '')
      .split(/[,;]/)
      .map((name) => name.replace(/^[ -]+|[ -]+$/g, ''))
      .filter(Boolean)
      .map((name) => ({
        name,
        ...(group[2] && { slot: Number(group[2]) }),
        times: Number(group[3] ?? group[4]) || undefined,
      })),
  );
}

export const isCasting = (entry: Entry): boolean =>
  /spellcasting/i.test(entry.name) || /spellcasting ability/.test(entry.text);

function readCaster({ text, row }: Entry, { keys }: Kit): { dc: number; level: number } {
  const numberIn = (pattern: RegExp, key: string): number | undefined =>
    [pattern.exec(text)?.[1], at(row, 'spellcasting', key)]
      .map(Number)
      .find((each) => each > 0 && each <= 30);
  const score = SCORE_NAMES.find((name) => text.includes(name))?.slice(0, 3) ?? 'cha';
  const modifier = Math.floor((Number(keys[score] ?? 10) - 10) / 2);
  const dc = numberIn(/save dc (\d{1,2})/, 'dc') ?? 10 + modifier;
  const level = numberIn(/(\d{1,2})(?:st|nd|rd|th)-level spellcaster/, 'level') ?? 1;
  if (level > 1) keys['level'] ??= level;
  keys['spellMod'] ??= modifier;
  keys['spellDc'] ??= dc;
  keys['spellAttack'] ??= numberIn(/\+(\d{1,2}) to hit/, 'modifier') ?? dc - 8;
  return { dc, level };
}

const worthOf = ({ options }: Spell): number =>
  meanOfDice(typeof options?.['dice'] === 'string' ? options['dice'] : '0') *
  Number(options?.['catches'] ?? 1);

export function readSpells(entry: Entry, kit: Kit): void {
  const all = knownIn(entry);
  const known = all.filter(({ name }) => !IDLE_SPELLS.has(name));
  const usable = known.flatMap((each) => {
    const spell = SPELLS.get(each.name);
    return spell ? [{ ...each, spell }] : [];
  });
  const left = new Set(known.map(({ name }) => name));
  const { dc, level } = usable.length > 0 ? readCaster(entry, kit) : { dc: 0, level: 0 };
  const spent = new Set<number>();
  for (const { name, slot, times, spell } of usable.sort((a, b) => worthOf(b.spell) - worthOf(a.spell))) {
    const { ability, options } = spell;
    const pool = slot ?? (options ? undefined : spell.level);
    const isPooled = pool !== undefined && pool >= 1 && pool <= 3;
    // Above the third level the preset keeps no slots, so the strongest spell of a level has them all.
    const isOutdone =
      (slot !== undefined && !isPooled && spent.has(slot)) ||
      (spell.level === 0 && ability === 'spell-attack' && kit.abilities.has(ability));
    const growth = spell.level === 0 ? 1 + [5, 11, 17].filter((each) => level >= each).length : 1;
    const dice =
      typeof options?.['dice'] === 'string' ? options['dice'].replace(/^1(?=d)/, String(growth)) : undefined;
    const save = options?.['save'] === undefined ? {} : { dc, magical: true };
    const limit: Options = isPooled ? { slot: pool } : { times };
    const once = ability === 'hinder' && !isPooled && times === undefined ? { times: 1 } : {};
    if (
      !isOutdone &&
      !kit.abilities.add(ability, options && { ...options, dice, ...save, ...limit, ...once })
    )
      continue;
    if (isPooled)
      kit.keys[`slots${pool}`] = slot ? (times ?? 1) : Number(kit.keys[`slots${pool}`] ?? 0) + (times ?? 20);
    if (ability === 'hinder') kit.rulings.add('Its spells that hamper a foe need no concentration.');
    spent.add(slot ?? 0);
    left.delete(name);
    kit.modelled.add(name);
  }
  if (all.length === 0) kit.leave(entry);
  else if (left.size > 0)
    kit.leave({ name: entry.name, said: [...left].join(', ') }, left.size < known.length ? ' (in part)' : '');
}
