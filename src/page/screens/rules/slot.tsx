import type { VNode } from 'preact';
import type { RuleListing } from '../../../analysis/rules/list-rules.js';
import { REQUIRED_SLOTS } from '../../../systems/d20/procedure/rule.js';
import { Menu } from '../../forms/controls.js';
import { entryNamed, entrySpot } from '../../forms/entries.js';
import { usePlace } from '../../forms/places.js';
import { inProse } from '../../forms/wording.js';
import { labelOf } from '../../ui/words.js';
import { Field } from '../../ui/field.js';
import { type Bench, RuleDetails } from './rule-row.js';

interface Props {
  readonly bench: Bench;
  readonly slot: string;
  /** Those that can fill it. */
  readonly rules: readonly RuleListing[];
}

const NONE = { value: undefined, label: 'None' };

export function Slot({ bench, slot, rules }: Props): VNode {
  const ids = rules.map(({ id }) => id);
  const present = rules.find(({ id }) => id in bench.inForce);
  const named = ids.findLast((id) => entryNamed(bench.rules.value, id));
  const [found, mark] = usePlace(entrySpot(bench.rules, named ?? slot).path);
  const choices = ids.map((value) => ({ value, label: labelOf(value) }));
  const choose = (id: unknown): void =>
    bench.rules.change(
      (was) =>
        typeof id === 'string' ? bench.choices.switchedOn(was, id, ids) : bench.choices.switchedOff(was, ids),
      slot,
    );
  return (
    <div class="rules-slot" role="group" aria-label={`The rule for ${labelOf(slot).toLowerCase()}`} {...mark}>
      <Field label={labelOf(slot)} hint={present && inProse(present.summary)} problems={found}>
        {(ties) => (
          <Menu
            {...ties}
            choices={REQUIRED_SLOTS.some((each) => each === slot) ? choices : [NONE, ...choices]}
            chosen={choices.find(({ value }) => value === present?.id) ?? NONE}
            onChoose={choose}
          />
        )}
      </Field>
      {present && <RuleDetails key={present.id} bench={bench} rule={present} />}
    </div>
  );
}
