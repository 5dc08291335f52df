import type { VNode } from 'preact';
import { formatProblem } from '../../base/failure.js';
import { counted } from '../../base/numbers.js';
import { inReadingOrder } from '../../base/printable.js';
import { goTo, openScreens, sought } from '../state/place.js';
import { findings, type Finding } from '../state/reading.js';
import { draft } from '../state/scenario.js';

const MOST_IN_VIEW = 2;
const MOST_LISTED = 100;

/** The screens that have a field for what lies under each key of a scenario. */
const HOMES: Readonly<Record<string, string>> = {
  sides: 'fight',
  encounters: 'fight',
  field: 'fight',
  campaign: 'fight',
  rules: 'rules',
  ruleset: 'rules',
  game: 'game',
  houseRules: 'house-rules',
  abilities: 'house-rules',
  conditions: 'house-rules',
  scores: 'house-rules',
};

function seek(finding: Finding): void {
  const isInText = openScreens.peek().material === 'text' || draft.unreadable.length > 0;
  goTo('material', (!isInText && HOMES[String(finding.path?.[0])]) || 'text');
  sought.value = finding;
}

const item = (finding: Finding, at: number): VNode => (
  <li key={at} class={`problem ${finding.kind}`}>
    {inReadingOrder(formatProblem(finding))}{' '}
    {(finding.path ?? finding.line) !== undefined && (
      <button type="button" class="link" onClick={() => seek(finding)}>
        Show me
      </button>
    )}
  </li>
);

/** What is wrong or doubtful in the scenario as it now stands. */
export function Findings(): VNode {
  const all = findings.value;
  return (
    <div class="findings" aria-live="polite">
      {all.length > 0 && <ul>{all.slice(0, MOST_IN_VIEW).map(item)}</ul>}
      {all.length > MOST_IN_VIEW && (
        <details>
          <summary>{counted(all.length - MOST_IN_VIEW, 'more problem')}</summary>
          <ul>{all.slice(MOST_IN_VIEW, MOST_LISTED).map(item)}</ul>
          {all.length > MOST_LISTED && <p class="note">Mend these to see the rest.</p>}
        </details>
      )}
    </div>
  );
}
