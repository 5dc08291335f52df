import { powersOf } from '../../../../analysis/rules/monster-words.js';
import { listPresets } from '../../../../analysis/rules/list-games.js';
import { keyOf, switchesAsMap, under } from '../../../../analysis/sweep/written.js';
import { signed } from '../../../../base/numbers.js';
import { fold } from '../../../../base/spelling.js';
import { fighterOf, type KeptMonster } from '../../../../scenario/bestiary/bestiary.js';
import type { Unread } from '../../../../scenario/bestiary/monster.js';
import type { WrittenFighter } from '../../../../scenario/stat-blocks/notes.js';
import { isList, isMapping } from '../../../state/plain-data.js';
import { labelOf, wordsOf } from '../../../ui/words.js';
import { gameName } from './game.js';

export interface Entry {
  readonly label: string;
  readonly text: string;
  readonly note?: string | undefined;
}

/** A monster in words. */
export interface Card {
  readonly name: string;
  readonly game: string;
  readonly gameName: string;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly figures: readonly Entry[];
  /** The routine that it usually takes, and then any others. */
  readonly routines: readonly string[];
  /** The source's names for its powers. */
  readonly modelled: readonly string[];
  readonly powers: readonly Entry[];
  /** Every key that is shown nowhere else. */
  readonly rest: string;
  readonly unread: readonly Unread[];
  readonly rulings: readonly string[];
  /** Its keys, and then those of each monster of the bestiary that the one before is like. */
  readonly lineage: readonly WrittenFighter[];
}

const DEFENCES = { immune: 'Immune to', resists: 'Resists', vulnerable: 'Vulnerable to' };
const FIGURES = ['hd', 'level', 'ac', 'armour', 'hp', 'morale'];
const SHOWN = [...FIGURES, 'attacks', 'alternatives', 'abilities', 'traits', ...Object.keys(DEFENCES)];

function inWords(value: unknown): string {
  if (isList(value)) return value.map(inWords).join(', ');
  if (!isMapping(value)) return String(value);
  const phrase = ([key, part]: [string, unknown]): string => {
    if (typeof part === 'boolean') return `${wordsOf(key)}${part ? '' : ': no'}`;
    if (isList(part) && part.length === 1) return phrase([key, part[0]]);
    if (typeof part === 'object') return `${wordsOf(key)} (${inWords(part)})`;
    return `${wordsOf(key)} ${inWords(part)}`;
  };
  return Object.entries(value).map(phrase).join(', ');
}

const rounded = (value: number): string => String(Number(value.toFixed(2)));
const listIn = (value: unknown): unknown[] => [value ?? []].flat();

/** What is printed of one in our own format does not follow changes to it, so only its keys are shown. */
function figuresOf({ game, keys, written, armourClass, meanHp, damagePerRound, rank }: KeptMonster): Entry[] {
  const [hd, level, ac, armour, hp, morale] = FIGURES.map((key) => {
    const value = under(keys, key);
    return value === undefined ? undefined : inWords(value);
  });
  const printed = armourClass.descending ?? armourClass.ascending;
  const mean = written || meanHp === undefined ? undefined : rounded(meanHp);
  const isRecast = !written && printed !== undefined && String(printed) !== ac;
  const all: [string, string | undefined, (string | false)?][] = [
    ['Hit dice', hd],
    ['Level', level],
    ['Challenge', game === '5e' && rank !== undefined ? String(rank) : undefined],
    ['Armour class', ac, isRecast && `printed as ${printed}`],
    ['Armour', armour],
    ['Hit points', mean ?? hp, mean !== undefined && mean !== hp && (hp ?? 'on average')],
    ['Damage', written || !damagePerRound ? undefined : rounded(damagePerRound), 'if all hit'],
    ['Morale', morale],
  ];
  return all.flatMap(([label, text, note]) =>
    text === undefined ? [] : [{ label, text, note: note || undefined }],
  );
}

const idsIn = (value: unknown): [string, unknown][] =>
  Object.entries(switchesAsMap(value)).filter(([, options]) => options !== false);

function attackWords(attack: unknown): string {
  if (!isMapping(attack)) return inWords(attack);
  const { name, count, damage, attackBonus, abilities, ...rest } = attack;
  const riders = idsIn(abilities).map(([id]) => wordsOf(id));
  return [
    count !== undefined && `${inWords(count)} ×`,
    name !== undefined && inWords(name),
    attackBonus !== undefined &&
      `at ${typeof attackBonus === 'number' ? signed(attackBonus) : inWords(attackBonus)} for`,
    riders.includes('harmless') ? 'no damage' : damage !== undefined && inWords(damage),
    Object.keys(rest).length > 0 && `(${inWords(rest).replace(/^type /, '')})`,
    ...riders.filter((each) => each !== 'harmless').map((each) => `+ ${each}`),
  ]
    .filter(Boolean)
    .join(' ');
}

function summaryOf(game: string, id: string, isTrait: boolean): string | undefined {
  const preset = listPresets().find((each) => each.id === game);
  const summary = preset
    ? preset.abilities.find((each) => fold(each.id) === fold(id))?.summary
    : powersOf(isTrait ? { traits: { [id]: true } } : { abilities: [id] })[0]?.summary;
  return summary?.replace(/`([^`]*)`/g, (_, word: string) => `“${wordsOf(word)}”`);
}

function powersIn({ game, keys }: KeptMonster, attacks: readonly unknown[]): Entry[] {
  const power = ([id, options]: [string, unknown], isTrait = false): Entry => ({
    label: labelOf(id),
    text: options === true ? '' : inWords(options),
    note: summaryOf(game, id, isTrait),
  });
  const all = [
    ...[keys, ...attacks]
      .flatMap((holder) => idsIn(under(holder, 'abilities')))
      .filter(([id]) => id !== 'harmless')
      .map((each) => power(each)),
    ...idsIn(under(keys, 'traits')).map((each) => power(each, true)),
    ...Object.entries(DEFENCES).flatMap(([key, label]) => {
      const types = listIn(under(keys, key));
      return types.length > 0 ? [{ label, text: inWords(types) }] : [];
    }),
  ];
  return [...new Map(all.map((each) => [`${each.label} ${each.text}`, each])).values()];
}

/** @param bases The monsters that it is like, nearest first. */
export function cardOf(monster: KeptMonster, bases: readonly WrittenFighter[]): Card {
  const { name, game, file, line, keys, modelled, unread, rulings, written } = monster;
  const routines = [under(keys, 'attacks'), ...listIn(under(keys, 'alternatives'))].map(listIn);
  const shown = SHOWN.map((key) => keyOf(key));
  const powers = powersIn(monster, routines.flat());
  return {
    ...{ name, game, gameName: gameName(game), file, line, powers, unread },
    figures: figuresOf(monster),
    routines: routines.filter((each) => each.length > 0).map((each) => each.map(attackWords).join(', ')),
    modelled: written
      ? powers.map(({ label, text }) =>
          Object.values(DEFENCES).includes(label) ? `${label} ${text}` : label,
        )
      : modelled,
    rest: inWords(Object.fromEntries(Object.entries(keys).filter(([key]) => !shown.includes(keyOf(key))))),
    rulings: written?.comment.length ? [written.comment.join(' ')] : rulings,
    lineage: [fighterOf(monster), ...bases],
  };
}
