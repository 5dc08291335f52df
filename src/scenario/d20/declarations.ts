import type { RuleFacts } from '../../systems/d20/procedure/rule.js';
import { CORE_TACTICS } from '../../systems/d20/procedure/targeting.js';
import type { Accepts, Option, Options } from '../../engine/option.js';
import type { Catalogue } from '../../systems/catalogue.js';

/** The parts of a fighter to which rules add keys. */
export type Section = 'tactics' | 'traits' | 'settings';

/** The rules that declare this key. */
export function declarers(catalogue: Catalogue, section: Section, key: string): RuleFacts[] {
  const rules: RuleFacts[] = [];
  catalogue.forEach((rule) => {
    const keys = rule[section];
    if (keys && Object.hasOwn(keys, key)) rules.push(rule);
  });
  return rules;
}

function widen(a: Accepts, b: Accepts): Accepts {
  return {
    ...a,
    ...b,
    ...(a.words && b.words && { words: [...new Set([...a.words, ...b.words])] }),
    ...(a.rows && b.rows && { rows: { ...a.rows, ...b.rows } }),
    ...(a.number &&
      b.number && {
        number: { min: Math.min(a.number.min, b.number.min), max: Math.max(a.number.max, b.number.max) },
      }),
  };
}

/** Every key of a section. One that several rules declare takes what any of them takes. */
export function declared(catalogue: Catalogue, section: Section): Options {
  const all = new Map<string, Option>(section === 'tactics' ? Object.entries(CORE_TACTICS) : []);
  for (const rule of catalogue.values()) {
    for (const [key, option] of Object.entries<Option>(rule[section] ?? {})) {
      const known = all.get(key);
      all.set(key, known ? { ...known, accepts: widen(known.accepts, option.accepts) } : option);
    }
  }
  return Object.fromEntries(all);
}
