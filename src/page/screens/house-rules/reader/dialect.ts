import { describeRule, momentText } from '../../../../language/describe-rule.js';
import { VERB_NAMES } from '../../../../language/step.js';
import { aimOf, nameOfRule, type WrittenRule } from '../../../../language/written-rule.js';
import { canTest, type Scope } from '../../../../scenario/language/check-names.js';
import { atMoment, FOR_ACTIONS, PART_SYNONYMS } from '../../../../scenario/language/part-field.js';
import type { Choice, Keys, Menus, MomentMenu } from '../menus.js';
import { type SchemaKeys, withChoices } from './schema-keys.js';

/** The rule language as one scenario speaks it. */
export interface Dialect {
  /** Those that the scenario writes, and any that it borrows. */
  readonly rules: readonly WrittenRule[];
  /** The names that are not free for a new rule or score. */
  readonly taken: readonly string[];
  readonly menus: Menus;
}

export const asChoices = (words: readonly string[]): Choice[] => words.map((value) => ({ value }));

export const conditionChoices = (conditions: readonly WrittenRule[]): Choice[] =>
  conditions.map((rule) => ({ value: nameOfRule(rule), about: rule.summary ?? describeRule(rule) }));

export const testsIn = ({ tests }: SchemaKeys, scope: Omit<Scope, 'where'>): string[] =>
  Object.keys(tests).filter((key) => canTest(key, scope));

export function momentMenu(
  id: string,
  steps: Keys,
  { barred, ...rest }: Pick<MomentMenu, 'tests' | 'changeable'> & { readonly barred: readonly string[] },
): MomentMenu {
  const part = atMoment(id);
  const verbs = VERB_NAMES.filter((verb) => verb in steps && !barred.includes(verb));
  return { id, words: momentText(part) ?? id, aim: aimOf(part), verbs, ...rest };
}

/** The menus that d20 and a game make alike. */
export const sharedMenus = (
  { part, tests }: SchemaKeys,
  sides: readonly string[],
): Pick<Menus, 'partKeys' | 'partSynonyms' | 'actionKeys' | 'testKeys'> => ({
  partKeys: part,
  partSynonyms: PART_SYNONYMS,
  actionKeys: FOR_ACTIONS,
  testKeys: withChoices(tests, { side: sides.map((value) => ({ value, label: value })) }),
});
