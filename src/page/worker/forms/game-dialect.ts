import { listOptions } from '../../../analysis/rules/list-options.js';
import { fold } from '../../../base/spelling.js';
import { DEFENCES } from '../../../language/defences.js';
import { DAMAGE, HP } from '../../../language/game.js';
import { bodiesOf } from '../../../scenario/game/bodies.js';
import { abilitiesOf, amountsOf, fighterKeysOf, loadoutsIn, readSides } from '../../../scenario/game/cast.js';
import { Draft } from '../../../scenario/game/draft.js';
import {
  GAME_FIGHTER_SYNONYMS,
  type WrittenFighter,
  type WrittenLoadout,
} from '../../../scenario/game/fighter-field.js';
import type { WrittenKey } from '../../../scenario/game/key-field.js';
import { loadGame } from '../../../scenario/game/load-game.js';
import { isPastedBlock } from '../../../scenario/game/pasted-block.js';
import { GAME_OUTLINE } from '../../../scenario/game/resolve-game.js';
import { readSwitches } from '../../../scenario/game/switches.js';
import { optionOf } from '../../../scenario/game/table-field.js';
import { TARGET_TACTICS } from '../../../systems/game/attacks.js';
import type { Key, Keys, Portrait } from '../../forms/form.js';
import { phraseOf } from '../../forms/wording.js';
import { labelOf, wordsOf } from '../../ui/words.js';
import { isMapping, partOf } from '../../state/plain-data.js';
import {
  type Dialect,
  FACELESS,
  inOrder,
  menuKey,
  NAME_AND_COUNT,
  offerOf,
  routineOf,
  typedKey,
  unheard,
} from './dialect.js';

const MOST_IN_VIEW = 9;
const MOST_FIGURES = 7;

const isYesOrNo = ({ isFlag, min, max }: WrittenKey): boolean => isFlag ?? (min === 0 && max === 1);

/** A value in the key's own words. */
function wordFor(key: WrittenKey, amount: number | string): string | boolean {
  const { words = {} } = key;
  return isYesOrNo(key) && typeof amount === 'number'
    ? amount !== 0
    : (Object.keys(words).find((word) => words[word] === amount) ?? String(amount));
}

/** As against a number or plain dice. */
const isFormula = (value: string | boolean): boolean =>
  typeof value === 'string' && /[a-z]{2}/i.test(value.replace(/k[hl]\d/, ''));

function keyOf(key: WrittenKey, usual = key.default): Key {
  const value = wordFor(key, usual);
  const { accepts, summary } = listOptions({ key: optionOf({ ...key, isFlag: isYesOrNo(key) }) })[
    'key'
  ] as Key;
  const aka = [
    ...(key.aka ?? []),
    ...((partOf(GAME_FIGHTER_SYNONYMS, key.name) as string[] | undefined) ?? []),
  ];
  return {
    summary,
    aka,
    accepts: { ...accepts, ...(key.words && { words: Object.keys(key.words) }) },
    ...(isFormula(value) && !Object.hasOwn(key.words ?? {}, String(value))
      ? { default: null, blank: 'By the game' }
      : { default: value }),
  };
}

const keysOf = (keys: readonly WrittenKey[]): Keys =>
  Object.fromEntries(keys.map((key) => [key.name, keyOf(key)]));

function attackOf({ name, count = 1, keys }: WrittenLoadout): string[] {
  const damage = String(keys[DAMAGE]?.amount ?? '');

  return Array<string>(count).fill(`${phraseOf(name)} ${isFormula(damage) ? '' : damage}`.trim() || 'attack');
}

/** @param keys Those that a fighter can give, the most telling first. */
function portraitOf(fighter: WrittenFighter, keys: readonly WrittenKey[], draft: Draft): Portrait {
  const { values } = fighter;
  const given = keys.flatMap((key) => {
    const amount = (partOf(values.keys, key.name) as { amount: number | string } | undefined)?.amount;
    return amount === undefined ? [] : [[key.name, wordFor(key, amount)] as const];
  });
  const figures = given.flatMap(([id, value]) =>
    value === false ? [] : value === true ? wordsOf(id) : `${wordsOf(id)} ${phraseOf(value)}`,
  );
  const attacks = routineOf((values.attacks ?? []).flatMap(attackOf));
  const abilities = loadoutsIn([fighter])
    .flatMap((loadout) => abilitiesOf(loadout, draft))
    .map(({ rule, options }) => {
      const [{ id, summary }, here] = [offerOf(rule), phraseOf(amountsOf(options))];
      return [id, { name: id, summary: here ? `${summary} Changed here, to ${here}.` : summary }] as const;
    });
  const defences = DEFENCES.flatMap((name) =>
    values[name]?.length ? [{ name, summary: `${phraseOf(values[name].map(({ word }) => word))}.` }] : [],
  );
  return {
    name: values.name,
    figures: attacks
      ? [...figures.slice(0, 2), attacks, ...figures.slice(2, MOST_FIGURES - 3)]
      : figures.slice(0, MOST_FIGURES),
    powers: [...new Map(abilities).values(), ...defences],
    unread: values.unread ?? [],
    isCreature: false,
    values: {
      ...Object.fromEntries(given.map(([id, value]) => [id, String(value)])),
      ...(attacks && { attacks }),
    },
  };
}

/** Nothing if the game cannot be read. */
export function gameDialect(scenario: unknown): Dialect | undefined {
  const root = unheard();
  const outline = GAME_OUTLINE.read(scenario, root);
  const loaded = loadGame(outline?.values.game, root, undefined);
  if (!outline || !loaded) return undefined;
  const draft = new Draft([...loaded.layers, outline], root);
  if (draft.lacksNames) return undefined;
  const fighterKeys = fighterKeysOf(draft, bodiesOf(draft));
  const dice = draft.layers.flatMap(({ values }) => values.dice ?? []);
  const isTelling = (key: WrittenKey): boolean => key.name === HP || key.name === DAMAGE;
  const open = [...draft.scores, ...draft.formulas].filter(({ hidden }) => !hidden);
  const plain = open.filter(
    (key) => isTelling(key) || (!isYesOrNo(key) && (draft.scores.includes(key) || key.words)),
  );
  const inView = plain.filter((key, at) => isTelling(key) || key.words !== undefined || at < MOST_IN_VIEW);
  const rest = open.filter((key) => !inView.includes(key));
  const [rare, derived] = [true, false].map((isOwn) =>
    rest.filter((key) => (draft.scores.includes(key) || dice.includes(key)) === isOwn),
  );
  const ranked = [...new Set([...inView.slice(0, 2), ...inView.filter(isTelling), ...inView, ...rest])];

  const portraits: Dialect['portraits'] = (entries) => {
    const alone = entries.map((entry) => ({ fighters: [entry] }));
    const { sides } = readSides(draft, fighterKeys, alone, unheard(), { preset: loaded.preset });
    return entries.map((_, at) => {
      const fighter = sides[at]?.fighters[0];
      return fighter ? portraitOf(fighter, ranked, draft) : FACELESS;
    });
  };
  const form: Dialect['form'] = () => {
    const usual = readSwitches(new Draft(loaded.layers, root), []);
    const named = draft.layers.map(({ values }) => Object.keys(values.templates ?? {})).reverse();
    const ids = [...new Map(named.flat().map((id) => [fold(id), id])).values()];
    const tactics = [['target', TARGET_TACTICS] as const, ...fighterKeys.decisions];
    const damage = open.find(({ name }) => name === DAMAGE);
    return {
      ...{
        kind: 'game',
        id: 'game',
        member: 'fighter',
        newcomer: {},
        mostSides: Infinity,
        field: {},
        encounter: {},
      },
      title: loaded.name ?? 'Your own game',
      summary: draft.nearest('description') ?? '',
      rulings: draft.nearest('rulings') ?? [],
      groups: [
        { keys: { ...NAME_AND_COUNT, ...keysOf(inView) } },
        { title: 'More', keys: keysOf(rare ?? []) },
        { title: 'Worked out by the game', keys: keysOf(derived ?? []) },
      ],
      ...(damage && {
        attack: {
          name: typedKey('Attack', 'What it is called.'),
          damage: { ...keyOf(damage), default: null },
          count: typedKey('Times', 'In each turn.', { default: 1 }),
        },
      }),
      tactics: Object.fromEntries(
        tactics.map(([id, words]) => [id, menuKey(labelOf(id), '', words, { blank: 'As usual' })]),
      ),
      offers: { abilities: inOrder(draft.rules.filter(({ kind }) => kind === 'ability').map(offerOf)) },
      monsters: portraits(ids.map((like) => ({ like }))).map((each, at) => ({
        ...each,
        id: ids[at] ?? '',
        isOwn: at < (named[0]?.length ?? 0),
      })),
      options: Object.fromEntries(
        draft.options.map((key) => [key.name, keyOf(key, usual.options[key.name]?.amount)]),
      ),
      rules: draft.rules
        .filter(({ kind }) => !kind)
        .map((rule) => {
          const stated = usual.rules.get(rule.id);
          return {
            ...offerOf({ ...rule, options: { ...rule.options, ...amountsOf(stated || {}) } }),
            isUsual: stated !== false,
          };
        }),
    };
  };
  const inFull: Dialect['inFull'] = (entry) =>
    typeof entry === 'string'
      ? { [isPastedBlock(entry) ? 'stats' : 'like']: entry }
      : isMapping(entry)
        ? entry
        : {};
  return { form, portraits, inFull };
}
