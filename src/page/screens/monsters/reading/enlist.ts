import { signal } from '@preact/signals';
import { isLeft } from 'fp-ts/lib/Either.js';
import { Setting } from '../../../../analysis/rate/setting.js';
import { listPresets } from '../../../../analysis/rules/list-games.js';
import { fighterAsMap, under } from '../../../../analysis/sweep/written.js';
import { type Problem, Stop } from '../../../../base/failure.js';
import { fold } from '../../../../base/spelling.js';
import { OLD_SCHOOL_RULESET } from '../../../../analysis/rate/ordinary-fighters.js';
import { BESTIARY } from '../../../../scenario/library/bestiary.js';
import { readScenario } from '../../../../scenario/read-scenario.js';
import type { WrittenFighter } from '../../../../scenario/stat-blocks/notes.js';
import { DEFAULT_SYSTEM } from '../../../../systems/index.js';
import { Draft, keyIn } from '../../../state/draft.js';
import { edited, isMapping, isSame, keysOf, type Mapping, valueAt } from '../../../state/plain-data.js';
import { block } from '../../../state/rewrite/yaml-text.js';
import type { Post } from '../posts.js';
import type { Card } from './card.js';
import { gameOf } from './game.js';

export interface Enlisting {
  readonly monster: Pick<Card, 'name' | 'game' | 'lineage'>;
  readonly count: number;
  /** Without it, the monster meets ordinary fighters of its game in a scenario of its own. */
  readonly into?: { readonly text: string; readonly post: Post; readonly replaces: boolean };
}

const PARTY_SIZE = 4;
/** It leaves room for a number, within the limit on a template's name. */
const LONGEST_KEY = 50;

/** A template's name begins with a letter, and has no punctuation. */
function keyFor(name: unknown): string {
  const words =
    String(name)
      .normalize('NFC')
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{M}\p{N}]*|\p{N}+/gu) ?? [];
  const key = Array.from(words.join('-').replace(/^(?!\p{L})/u, 'monster-')).slice(0, LONGEST_KEY);
  return key.join('').replace(/-$/, '');
}

/** Adds the monster and those that it is like, under names that change no fighter who is there already. */
function withTemplates(
  given: Mapping,
  lineage: readonly WrittenFighter[],
  builtIn: readonly string[],
): { readonly templates: Mapping; readonly like: string } {
  const templates = { ...given };
  let like = '';
  for (const fighter of lineage.toReversed()) {
    const template = like === '' ? fighter : { ...fighter, [keyIn(fighter, 'like')]: like };
    const taken = new Set([...builtIn, ...keysOf(templates)].map(fold));
    const plain = keyFor(fighter['name']);
    let key = keysOf(templates).find((each) => isSame(templates[each], template)) ?? plain;
    for (let number = 1; taken.has(fold(key)) && !isSame(templates[key], template); number++)
      key = number === 1 ? `my-${plain}` : `my-${plain}-${number}`;
    templates[key] = template;
    like = key;
  }
  return { templates, like };
}

function ownFight({ name, game }: Enlisting['monster']): NonNullable<Enlisting['into']> {
  const [, fighter = {}] = Setting.usualFor(game, {}).fighters[0] ?? [];
  const ordinary = typeof fighter === 'string' ? fighterAsMap(fighter) : (fighter as object);
  const scenario = {
    name: `A party meets ${name}`.slice(0, 100),
    ...(game === DEFAULT_SYSTEM ? { ruleset: OLD_SCHOOL_RULESET } : { game }),
    sides: [
      { name: 'Party', fighters: [{ name: 'Adventurer', ...ordinary, count: PARTY_SIZE }] },
      { name: 'Monsters' },
    ],
  };
  return {
    text: `${block(scenario)}\n`,
    post: { label: '', path: ['sides', 1, 'fighters'] },
    replaces: true,
  };
}

function errorsIn(text: string): readonly Problem[] {
  const reading = readScenario(text);
  return isLeft(reading) ? reading.left.problems : [];
}

/** The text of the scenario with the monster in it. It throws a `Stop` if that would bring a mistake with it. */
export function enlist({ monster, count, into = ownFight(monster) }: Enlisting): string {
  const { text, post, replaces } = into;
  const game = gameOf(text);
  if (game.id !== undefined && fold(game.id) !== fold(monster.game))
    throw new Stop('bad-input', `It is not a monster of ${game.name}, which this fight plays.`);
  const draft = new Draft(signal(text));
  const given = draft.get(['templates']);
  if (given !== undefined && given !== null && !isMapping(given))
    throw new Stop(
      'bad-input',
      'The scenario names a bestiary file, which the page cannot open. Take that line out under Text.',
    );
  const builtIn = [
    ...(listPresets().find(({ id }) => id === game.id)?.templates ?? BESTIARY.keys()),
    ...Object.keys(draft.get(['game', 'templates']) ?? {}),
  ];
  const { templates, like } = withTemplates(isMapping(given) ? given : {}, monster.lineage, builtIn);

  const whole = draft.get([]);
  const there = replaces && !post.isNewGroup ? [] : [valueAt(whole, post.path) ?? []].flat();
  const isCounted = count > 1 || monster.lineage.some((each) => under(each, 'count') !== undefined);
  const entry = { like, ...(isCounted && { count }) };
  const list = [...there, post.isNewGroup ? { fighters: [entry] } : entry];
  draft.set([], edited(edited(whole, draft.spelt(['templates']), templates), post.path, list));

  const known = new Set(errorsIn(text).map(({ message }) => message));
  const fresh = errorsIn(draft.text.value).filter(({ message }) => !known.has(message));
  if (fresh.length > 0)
    throw new Stop(
      'bad-input',
      fresh.map(({ message }) => ({ message })),
    );
  return draft.text.value;
}
