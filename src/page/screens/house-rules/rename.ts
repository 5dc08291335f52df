import { fold } from '../../../base/spelling.js';
import { entryNamed, withEntry } from '../../forms/entries.js';
import { keyIn } from '../../state/draft.js';
import { edited, isList, isMapping, partOf } from '../../state/plain-data.js';
import { type Section, SECTIONS } from './menus.js';

/** A copy in which each entry of each map has been through `change`, innermost first. */
export function mapped(value: unknown, change: (key: string, part: unknown) => [string, unknown]): unknown {
  if (isList(value)) return value.map((each) => mapped(each, change));
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).map(([key, part]) => change(key, mapped(part, change)));
  return Object.fromEntries(entries.filter(([, part]) => part !== undefined));
}

export function withKey(map: unknown, from: string, to: string | undefined): unknown {
  const entries = Object.entries(isMapping(map) ? map : {}).flatMap(([key, part]): [string, unknown][] => {
    if (key !== from) return [[key, part]];
    return to === undefined ? [] : [[to, part]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A list or map of named things, with one of them under another name, or left out. */
function withName(holder: unknown, from: string, to: string | undefined): unknown {
  const entry = entryNamed(holder, from);
  if (!entry) return holder;
  const rest = withEntry(holder, from, undefined);
  return to === undefined ? rest : withEntry(rest ?? (isMapping(holder) ? {} : []), to, entry.value);
}

export interface NamedRule {
  readonly section: Section;
  readonly key: string;
  readonly id: string;
}

/**
 * The scenario with a rule under another name, or without it. So too its switch, its tactic, the fighters who list it,
 * and the steps and tests that name it. A step that gives a condition outlives it, for the reader to point out.
 */
export function renamed(scenario: unknown, { section, key, id }: NamedRule, to: string | undefined): unknown {
  const isIt = (word: unknown): boolean => typeof word === 'string' && fold(word) === fold(key);
  const follow = (name: string, part: unknown): [string, unknown] => {
    const word = fold(name);
    if (/^tactics?$/.test(word)) return [name, withName(part, key, to)];
    if (section === 'abilities' && /^abilit(y|ies)$/.test(word)) return [name, withName(part, key, to)];
    if (section !== 'conditions' || to === undefined || !/^(give|end|conditions?)$/.test(word))
      return [name, part];
    return [name, isList(part) ? part.map((each) => (isIt(each) ? to : each)) : isIt(part) ? to : part];
  };
  const isFollowed = (name: string): boolean =>
    fold(name) !== 'game' &&
    (section === 'conditions' || !SECTIONS.some((each) => fold(each) === fold(name)));
  const followed = Object.fromEntries(
    Object.entries(isMapping(scenario) ? scenario : {}).map(([name, part]) => [
      name,
      isFollowed(name) ? mapped(part, follow) : part,
    ]),
  );
  const [home, rules] = [keyIn(followed, section, []), keyIn(followed, 'rules')];
  const moved = edited(followed, [home], withKey(partOf(followed, home), key, to));
  return edited(moved, [rules], withName(partOf(moved, rules), id, to));
}

/** The first of `name`, `name-b`, `name-c` and so on that is free. A formula would take a digit there for a sum. */
export function freeName(name: string, taken: readonly string[]): string {
  const folded = new Set(taken.map(fold));
  for (let free = name, tries = 0; ; tries++) {
    if (!folded.has(fold(free))) return free;
    free = `${name}-${'z'.repeat(Math.floor(tries / 25))}${String.fromCharCode(98 + (tries % 25))}`;
  }
}
