import type { RuleFacts } from '../../systems/d20/procedure/rule.js';
import type { OptionValues } from '../../engine/option.js';
import { onceEach } from '../../base/remembering.js';
import { listed } from '../../base/spelling.js';
import { described, either, extensible, isMapValue, lazily, refuseValue, type Field } from './field.js';
import { switches, type Checked } from './mapping.js';
import { optionsField } from './option-field.js';
import { asFlag, flag } from './scalars.js';
import type { Catalogue } from '../../systems/catalogue.js';
import { campaignAdvice } from '../campaign/campaign-keys.js';

type Choice = Field<boolean | OptionValues>;

export type CheckedRules = Checked<Record<string, Choice>>;

export const choiceField = onceEach(({ id, summary, options = {} }: RuleFacts): Choice => {
  const names = Object.keys(options);
  const expected =
    names.length > 0 ? `true, false or a map of its options (${listed(names, 'and')})` : 'true or false';
  const onOrOff: Field<boolean> = {
    schema: flag.schema,
    read: (value, place) => asFlag(value) ?? refuseValue(value, place, expected),
  };
  return described(summary, either(isMapValue, optionsField(options, `option of ${id}`), onOrOff));
});

/** The `rules` of a scenario or a ruleset file. */
export function rulesField(catalogue: Catalogue): Field<CheckedRules> {
  const shape = Object.fromEntries([...catalogue].map(([id, rule]) => [id, lazily(() => choiceField(rule))]));
  return described(
    'Rules on top of the ruleset: true, false, or options.',
    extensible('keys', switches(shape, { noun: 'rule', misplaced: campaignAdvice })),
  );
}
