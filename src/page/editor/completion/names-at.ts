// The schema cannot see what a scenario defines, and says only that a monster or a spell is a word. These say which.
import { type Named, type Names, summarised, type Table } from './names.js';
import type { Shape } from './shape.js';

/** A place in a scenario. */
export interface Where {
  /** The keys that lead to it, in their usual spelling, from the scenario or from its game. */
  readonly keys: readonly string[];
  readonly shape: Shape;
}

const TABLES = new Map<string, Table>([
  ['weapon', 'weapons'],
  ['offhand', 'weapons'],
  ['missile', 'weapons'],
  ['thrustsAs', 'weapons'],
  ['armour', 'armours'],
  ['shield', 'shields'],
  ['class', 'classes'],
]);

const isFighter = ({ keys }: Shape): boolean => keys.includes('like') && keys.includes('count');

/** Those that a list holds, or a map has as keys. Under the same key of the scenario itself, they are being defined. */
function listedAt({ keys }: Where, names: Names): Named[] {
  const last = keys.at(-1);
  if (keys.length === 1) return last === 'rules' ? names.rules : [];
  if (last === 'abilities') return names.abilities;
  return last === 'spells' && keys[0] !== 'rules' ? names.spells : [];
}

function gearAt({ keys }: Where, names: Names): Named[] {
  if (names.system !== 'd20' || keys[0] === 'rules') return [];
  const table = TABLES.get(keys.at(keys.at(-1) === 'type' ? -2 : -1) ?? '');
  return table ? names.table(table) : [];
}

/** What a formula can read. */
export const termsAt = ({ keys, shape }: Where, names: Names): Named[] =>
  /^(sides|encounters|templates|expect|sweep)$/.test(keys[0] ?? '') ||
  !(shape.takes('integer') && shape.takes('string'))
    ? []
    : [...names.scores, ...names.options, ...names.modifiers, ...names.optionsOf(keys[1] ?? '')];

export function valuesAt(where: Where, names: Names): Named[] {
  const { keys, shape } = where;
  const { rulesets, systems, games } = names.listings;
  const last = keys.at(-1);
  if (isFighter(shape)) return names.templates;
  switch (last) {
    case undefined:
    case 'extends':
      return summarised(games);
    case 'system':
      return [['d20', 'The old-school game.'], ...summarised(systems)];
    case 'ruleset':
      return summarised(rulesets);
    case 'like': {
      const table = [...TABLES.values()].find((each) => each === keys[0]);
      return table ? names.table(table) : names.templates;
    }
    case 'give':
    case 'end':
    case 'condition':
    case 'immune':
      return names.conditions;
    case 'on':
    case 'raise':
      return names.moments;
    case 'stunt':
      return names.library('stunt');
    case 'read':
      return names.own('tables', 'table');
    case 'log':
      return names.own('events', 'event');
    case 'save':
      return names.system === 'game' ? names.own('saves', 'save') : [];
    default:
      return [
        ...listedAt(where, names),
        ...gearAt(where, names),
        ...names.wordsOf(last, keys.at(-2) === 'tactics'),
      ];
  }
}

export function keysAt(where: Where, names: Names): Named[] {
  const { keys, shape } = where;
  const last = keys.at(-1) ?? '';
  const isAttack = names.system === 'game' && /^(attacks|alternatives)$/.test(last);
  const isOfScores = /^(add|set|with|cost|growth)$/.test(last) || (last === 'scores' && keys.length > 1);
  if (isFighter(shape) || isAttack) return names.openScores;
  if (isOfScores) return names.scores;
  if (last === 'tactics') return names.tactics;
  if (last === 'then') return names.modifiers;
  if (last === 'moments') return names.moments;
  const isSwitch = keys.length === 2 ? keys[0] === 'rules' : keys.at(-2) === 'abilities';
  return isSwitch ? names.optionsOf(last) : listedAt(where, names);
}
