import type { VNode } from 'preact';
import type { RulesListing } from '../../../analysis/rules/list-rules.js';
import { groupBy } from '../../../base/group-by.js';
import { fold } from '../../../base/spelling.js';
import { BUILT_IN_RULES } from '../../../systems/catalogue.js';
import { layersOfRuleset, resolveRules } from '../../../systems/d20/rules/resolve-rules.js';
import { DEFAULT_RULESET } from '../../../systems/d20/rules/rulesets.js';
import { Menu } from '../../forms/controls.js';
import type { RuleOffer } from '../../forms/form.js';
import { Fold } from '../../forms/parts.js';
import { usePlace } from '../../forms/places.js';
import { lasting, within } from '../../forms/spot.js';
import { spotAt } from '../../forms/spot-at.js';
import { inProse, textOf } from '../../forms/wording.js';
import { labelOf } from '../../ui/words.js';
import { Field } from '../../ui/field.js';
import { AddOns } from './add-ons.js';
import { benchOf } from './bench.js';
import { Differences } from './differences.js';
import { rulebookOf } from './own-rules.js';
import { Slot } from './slot.js';

interface Props {
  readonly listing: RulesListing;
  readonly houseRules: readonly RuleOffer[];
}

export function D20Rules({ listing: { rules, rulesets }, houseRules }: Props): VNode {
  const spot = within(lasting(spotAt([])), 'ruleset');
  const [found, mark] = usePlace(spot.path);
  const written = textOf(spot.value) || DEFAULT_RULESET;
  const ruleset = rulesets.find(({ id }) => fold(id) === fold(written.replace('/', '')));
  const own = rulebookOf(houseRules);
  const bench = benchOf({
    ids: [...BUILT_IN_RULES.keys(), ...own.ids],
    inForce: (switched) => ({
      ...resolveRules(
        [...layersOfRuleset(ruleset?.id ?? DEFAULT_RULESET), { rules: switched }],
        BUILT_IN_RULES,
      ).rules,
      ...own.inForce(switched),
    }),
  });
  const [addOns, inSlots] = [
    rules.filter(({ slot }) => slot === 'add-on'),
    rules.filter(({ slot }) => slot !== 'add-on'),
  ];
  const rivalsOf = (id: string): string[] => {
    const slot = inSlots.find((rule) => rule.id === id)?.slot;
    return rules.filter((rule) => rule.slot === slot || rule.conflicts.includes(id)).map((rule) => rule.id);
  };
  const usual = bench.choices.inForce(undefined);
  return (
    <>
      <div class="rules-slot rules-set" {...mark}>
        <Field label="Ruleset" hint={inProse(ruleset?.summary ?? '')} problems={found}>
          {(ties) => (
            <Menu
              {...ties}
              choices={rulesets.map(({ id }) => ({ value: id, label: labelOf(id) }))}
              chosen={{ value: ruleset?.id ?? spot.value, label: written }}
              onChoose={(id) => spot.change(() => id, 'ruleset')}
            />
          )}
        </Field>
        <Fold home={spot.path} title="What each ruleset is">
          <ul class="rules-rulings">
            {rulesets.map(({ id, summary }) => (
              <li key={id}>
                <b>{labelOf(id)}.</b> {inProse(summary)}
              </li>
            ))}
          </ul>
        </Fold>
      </div>
      <Differences bench={bench} base="the ruleset" rivalsOf={rivalsOf} />
      <h3>One rule for each</h3>
      {[...groupBy(inSlots, ({ slot }) => slot)].map(([slot, fitting]) => (
        <Slot key={slot} bench={bench} slot={slot} rules={fitting} />
      ))}
      <AddOns
        bench={bench}
        inSlots={inSlots}
        shelves={{
          'Your house rules': houseRules,
          'In this ruleset': addOns.filter(({ id, basic }) => !basic && id in usual),
          'More to try': addOns.filter(({ id, basic }) => !basic && !(id in usual)),
          'In every ruleset': addOns.filter(({ basic }) => basic),
        }}
      />
    </>
  );
}
