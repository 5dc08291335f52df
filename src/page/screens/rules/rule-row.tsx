import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { entryNamed, entrySpot } from '../../forms/entries.js';
import type { RuleOffer } from '../../forms/form.js';
import { KeyFields } from '../../forms/key-field.js';
import { FindingList, Fold } from '../../forms/parts.js';
import { usePlace } from '../../forms/places.js';
import type { Spot } from '../../forms/spot.js';
import { inProse, phraseOf } from '../../forms/wording.js';
import { TickBox } from '../../ui/tick-box.js';
import { labelOf } from '../../ui/words.js';
import { isMapping, type Mapping } from '../../state/plain-data.js';
import type { Choices } from './choices.js';

/** The scenario's `rules`, and what they come to. */
export interface Bench {
  readonly rules: Spot;
  readonly choices: Choices;
  readonly inForce: Mapping;
}

export type Shown = Omit<RuleOffer, 'isUsual'> & { readonly conflicts?: readonly string[] };

interface Props {
  readonly bench: Bench;
  readonly rule: Shown;
}

const optionsIn = (value: unknown): unknown => (isMapping(value) ? value : undefined);

export const Rulings = ({ id, rulings = [] }: Pick<Shown, 'id' | 'rulings'>): VNode | null =>
  rulings.length === 0 ? null : (
    <Fold home={['rules', id]} title="Rulings">
      <ul class="rules-rulings">
        {rulings.map((ruling) => (
          <li key={ruling}>{inProse(ruling)}</li>
        ))}
      </ul>
    </Fold>
  );

/** A rule's options while it is in force, and its rulings. */
export function RuleDetails({ bench: { rules, choices, inForce }, rule }: Props): VNode {
  const { id, options } = rule;
  const { path, value } = entrySpot(rules, id);
  const holder: Spot = {
    path,
    value: optionsIn(value),
    change: (how, source) =>
      rules.change((was) => choices.withOptions(was, id, how(optionsIn(entryNamed(was, id)?.value))), source),
  };
  return (
    <div class="form-folds">
      {id in inForce && Object.keys(options).length > 0 && (
        <Fold
          home={['rules', id]}
          title="Options"
          gist={phraseOf(holder.value)}
          holds={isMapping(value) ? [path] : []}
        >
          <KeyFields holder={holder} keys={options} usual={inForce[id]} isExplained />
        </Fold>
      )}
      <Rulings {...rule} />
    </div>
  );
}

export function RuleRow({ bench, rule }: Props): VNode {
  const { rules, choices, inForce } = bench;
  const [found, mark] = usePlace(entrySpot(rules, rule.id).path);
  const about = useId();
  const toggle = (isOn: boolean): void =>
    rules.change((was) =>
      isOn ? choices.switchedOn(was, rule.id, rule.conflicts) : choices.switchedOff(was, [rule.id]),
    );
  return (
    <div class="rules-rule" role="group" aria-label={labelOf(rule.id)} {...mark}>
      <TickBox describedBy={about} isTicked={rule.id in inForce} onChange={toggle}>
        <b>{labelOf(rule.id)}</b>
      </TickBox>
      <div id={about}>
        <p class="note">{inProse(rule.summary)}</p>
        <FindingList found={found} />
      </div>
      <RuleDetails bench={bench} rule={rule} />
    </div>
  );
}
