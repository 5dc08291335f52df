import { listSystem } from '../../../analysis/rules/list-systems.js';
import { Vocabulary } from '../../../base/spelling.js';
import { declaredKeysOf } from '../../../scenario/systems/as-game.js';
import { SYSTEMS } from '../../../systems/index.js';
import type { Key } from '../../forms/form.js';
import { phraseOf } from '../../forms/wording.js';
import { labelOf, wordsOf } from '../../ui/words.js';
import { keyIn } from '../../state/draft.js';
import { isMapping, partOf } from '../../state/plain-data.js';
import { type Dialect, FACELESS, inOrder, NAME_AND_COUNT, typedKey } from './dialect.js';

const MOST_USUAL_FIGURES = 3;

/** Nothing if there is no such system. */
export function systemDialect(named: string): Dialect | undefined {
  const found = SYSTEMS.get(new Vocabulary([...SYSTEMS.keys()]).find(named) ?? '');
  const system = found && declaredKeysOf(found);
  if (!system) return undefined;
  const { id, summary, rulings, options, stats, tactics, traits, field } = listSystem(system);
  // A name, such as a class, is a row of the option that is called after it.
  const withRows = ([name, key]: [string, Key]): [string, Key] => {
    const rows = (options[name] ?? options[`${name}es`])?.default;
    return [
      name,
      key.accepts.text && isMapping(rows)
        ? { ...key, accepts: { ...key.accepts, words: Object.keys(rows) } }
        : key,
    ];
  };
  const figuresOf = (entry: unknown): string[] =>
    Object.entries(stats).flatMap(([name, key], at) => {
      const value = partOf(entry, keyIn(entry, name, [])) ?? (at < MOST_USUAL_FIGURES ? key.default : null);
      return value === null || value === false
        ? []
        : value === true
          ? wordsOf(name)
          : `${wordsOf(name)} ${phraseOf(value)}`;
    });
  const offered = Object.entries(traits).map(([trait, { summary: about, accepts }]) => ({
    ...{ id: trait, summary: about, options: {} },
    ...(accepts.number && { amount: typedKey('Amount', about, { default: 1 }) }),
  }));
  return {
    form: () => ({
      ...{ kind: 'system', id, title: labelOf(id), summary, rulings, options, tactics, field },
      ...{
        member: system.member,
        mostSides: system.maxSides,
        newcomer: {},
        monsters: [],
        encounter: {},
        rules: [],
      },
      groups: [{ keys: { ...NAME_AND_COUNT, ...Object.fromEntries(Object.entries(stats).map(withRows)) } }],
      offers: { traits: inOrder(offered) },
    }),
    inFull: (entry) => (isMapping(entry) ? entry : typeof entry === 'string' ? { name: entry } : {}),
    portraits: (entries) => entries.map((entry) => ({ ...FACELESS, figures: figuresOf(entry) })),
  };
}
