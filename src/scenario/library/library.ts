import { writtenForm } from '../../language/written-form.js';
import type { WrittenRule } from '../../language/written-rule.js';
import { HINDRANCES, usualStunts } from '../../systems/d20/rules/stunts/as-written.js';
import { Findings } from '../place.js';
import { readSource } from '../source/read-source.js';
import { ABILITY_TEXTS } from './abilities.js';
import { CONDITION_TEXTS, SCORES_TEXT } from './conditions.js';
import { SPELL_CONDITIONS, SPELL_SCORES, SPELL_TEXTS } from './spells.js';

/** The built-in abilities, conditions and scores, as a user would write them. */
export type Library = Readonly<
  Record<'abilities' | 'conditions' | 'scores', Readonly<Record<string, unknown>>>
>;

let parsed: Library | undefined;

function entryIn(text: string): Library['abilities'] {
  const findings = new Findings();
  const source = readSource(text, undefined, findings);
  const [fault] = findings.errors();
  if (fault) throw new Error(`A built-in rule cannot be read. ${fault.message}`);
  return source?.value as Library['abilities'];
}

/** The names are known at once, and each entry is parsed when it is first read. */
function sectionOf(texts: readonly string[], written: readonly WrittenRule[] = []): Library['abilities'] {
  const section = Object.fromEntries(written.map((rule) => [rule.id, writtenForm(rule)]));
  for (const [entry, name = ''] of texts.join('\n').matchAll(/^([\w-]+):.*(?:\n(?![\w-]).*)*/gm)) {
    let read: Library['abilities'] | undefined;
    // A name that is there already throws, since the property cannot be redefined.
    Object.defineProperty(section, name, {
      enumerable: true,
      get: () => (read ??= entryIn(entry))[name],
    });
  }
  return section;
}

/** It is parsed only for a scenario that needs it. */
export function library(): Library {
  return (parsed ??= {
    abilities: sectionOf([...ABILITY_TEXTS, ...SPELL_TEXTS], usualStunts()),
    conditions: sectionOf([...CONDITION_TEXTS, SPELL_CONDITIONS], HINDRANCES),
    scores: sectionOf([SCORES_TEXT, SPELL_SCORES]),
  });
}
