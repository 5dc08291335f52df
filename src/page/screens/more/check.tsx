import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isMapping } from '../../state/draft.js';
import { noFight } from '../../state/playable.js';
import { reading } from '../../state/reading.js';
import { draft } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { MenuField } from '../../ui/menu-field.js';
import { percentRangeIn } from '../../ui/typed-amount.js';
import { TypedField } from '../../ui/typed-field.js';
import { labelOf } from '../../ui/words.js';
import { analysisJob } from '../../work/analysis-job.js';

const job = analysisJob('check');

const linesOf = (written: unknown, keys: readonly string[] = []): string[] =>
  isMapping(written)
    ? Object.entries(written).flatMap(([key, inner]) =>
        linesOf(inner, [...keys, keys.length > 0 ? key : labelOf(key)]),
      )
    : [`${keys.join(', ')}: ${typeof written === 'string' ? written : JSON.stringify(written)}`];

function NewExpectation(): VNode {
  const [chosen, low, high] = [useSignal(''), useSignal('45'), useSignal('55')];
  const names = (reading.value?.scenario?.sides ?? []).map(({ name }) => name);
  const side = names.includes(chosen.value) ? chosen.value : names[0];
  const { range, ...wrong } = percentRangeIn(low.value, high.value);
  const isReady = side !== undefined && range !== undefined;
  return (
    <>
      <div class="fields">
        <MenuField
          label="Side"
          items={names.map((name) => ({ value: name, label: name }))}
          value={side ?? ''}
          onPick={(name) => (chosen.value = name)}
        />
        <TypedField
          label="Wins at least (%)"
          value={low.value}
          wrong={wrong.low}
          onType={(text) => (low.value = text)}
        />
        <TypedField
          label="At most (%)"
          value={high.value}
          wrong={wrong.high}
          onType={(text) => (high.value = text)}
        />
      </div>
      <button
        type="button"
        aria-disabled={!isReady}
        onClick={() => isReady && draft.set(['expect', 'wins', side], range)}
      >
        Expect this
      </button>
    </>
  );
}

export function Check(): VNode {
  const expected = draft.get(['expect']);
  const lines = isMapping(expected) ? linesOf(expected) : [];
  return (
    <AnalysisScreen
      job={job}
      request={{ kind: 'check', scenario: draft.text.value, strict: undefined }}
      hindrance={noFight.value ?? (lines.length === 0 && 'Expect something first.')}
      action="Check"
      doing="Checking"
    >
      <p>Write what you expect into the scenario, and after any change see whether it still holds.</p>
      <NewExpectation />
      <div aria-live="polite">
        {lines.length > 0 && (
          <>
            <h3>What the scenario expects</h3>
            <ul>
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </AnalysisScreen>
  );
}
