import type { VNode } from 'preact';
import { entrySpot } from '../../forms/entries.js';
import type { Form } from '../../forms/form.js';
import { KeyFields } from '../../forms/key-field.js';
import { type Spot, within } from '../../forms/spot.js';
import { inProse } from '../../forms/wording.js';
import { benchOf } from './bench.js';
import { Differences } from './differences.js';
import { rulebookOf } from './own-rules.js';
import { RuleRow, Rulings } from './rule-row.js';

/** The rules and options of a game, or of a system other than d20. */
export function GameRules({ form }: { readonly form: Form }): VNode {
  const { kind, id, title, summary, rulings, rules, options } = form;
  const bench = benchOf(rulebookOf(rules));
  const gathered = entrySpot(bench.rules, id);
  // A system's options are gathered under its name. A game's may be, or else stand beside its rules.
  const spotOf = (option: string): Spot =>
    kind === 'system' || within(gathered, option).value !== undefined
      ? within(gathered, option)
      : entrySpot(bench.rules, option);
  return (
    <>
      <Differences bench={bench} base="the usual game" />
      <h3>{title}</h3>
      <p class="note">{inProse(summary)}</p>
      <Rulings id={id} rulings={rulings} />
      {rules.length > 0 && <h3>Its rules</h3>}
      {rules.map((rule) => (
        <RuleRow key={rule.id} bench={bench} rule={rule} />
      ))}
      {Object.keys(options).length > 0 && <h3>Its options</h3>}
      <KeyFields holder={gathered} keys={options} spotOf={spotOf} isExplained />
    </>
  );
}
