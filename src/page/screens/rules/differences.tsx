import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Entry, entriesIn, withEntry } from '../../forms/entries.js';
import { Holder } from '../../forms/parts.js';
import { showPlace } from '../../forms/seeking.js';
import { isOff, phraseOf } from '../../forms/wording.js';
import { labelOf, wordsOf } from '../../ui/words.js';
import { isHolder } from '../../state/plain-data.js';
import type { Bench } from './rule-row.js';

interface Props {
  readonly bench: Bench;
  /** What they differ from, such as "the ruleset". */
  readonly base: string;
  /** The rules that one puts out of force. */
  readonly rivalsOf?: (id: string) => readonly string[];
}

export function Differences({ bench: { rules, choices, inForce }, base, rivalsOf }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const usual = choices.inForce(undefined);
  const describe = ({ name, value }: Entry): string => {
    const id = choices.idOf(name);
    if (id === undefined) return phraseOf(value);
    if (isOff(value)) return id in usual ? 'off' : '';
    const displaced = (rivalsOf?.(id) ?? []).filter((rival) => rival in usual && !(rival in inForce));
    const change =
      displaced.length > 0
        ? `in place of ${displaced.map(wordsOf).join(' and ')}`
        : id in usual
          ? ''
          : 'added';
    return [change, isHolder(value) ? phraseOf(value) : ''].filter(Boolean).join('; ');
  };
  const all = entriesIn(rules.value)
    .map((entry) => ({ ...entry, change: describe(entry) }))
    .filter(({ change }) => change !== '');
  const putBack = (name: string): void => {
    rules.change((was) => withEntry(was, name, undefined));
    heading.current?.focus();
  };
  return (
    <Holder path={rules.path} class="rules-differences">
      <h3 ref={heading} tabIndex={-1}>
        {all.length > 0 ? `What differs from ${base}` : `Nothing differs from ${base}`}
      </h3>
      {all.length > 0 && (
        <ul>
          {all.map(({ name, change, at }) => (
            <li key={name}>
              <span>
                <button type="button" class="link" onClick={() => showPlace([...rules.path, ...at])}>
                  {labelOf(name)}
                </button>{' '}
                {change}
              </span>
              <button
                type="button"
                class="quiet"
                aria-label={`Put back ${wordsOf(name)}`}
                onClick={() => putBack(name)}
              >
                Put back
              </button>
            </li>
          ))}
        </ul>
      )}
    </Holder>
  );
}
