import type { VNode } from 'preact';
import { kept } from '../../state/kept.js';
import { DocumentView } from '../../ui/document-view.js';
import { ReportButton } from '../../ui/report-button.js';
import { TypedField } from '../../ui/typed-field.js';
import { useAnswer } from '../../work/use-answer.js';

const typed = kept('dice', '3d6');

const EXAMPLES = {
  'Best three of four': '4d6kh3',
  Advantage: '2d20kh1',
  'Reroll ones': '2d6r1',
  Exploding: 'd6!',
  'Count successes': '5d10cs>=8',
};

export function Dice(): VNode {
  const expression = typed.value.trim();
  const { output, problems, isFresh } = useAnswer(
    'analyse',
    expression === '' ? undefined : { kind: 'dice', expression },
  );
  return (
    <>
      <div class="fields">
        <TypedField
          label="Dice to roll"
          wide
          value={typed.value}
          placeholder="2d6+1"
          wrong={problems[0]?.message}
          onType={(text) => (typed.value = text)}
        />
      </div>
      <div class="row">
        {Object.entries(EXAMPLES).map(([label, dice]) => (
          <button key={dice} type="button" class="quiet" onClick={() => (typed.value = dice)}>
            {label}
          </button>
        ))}
      </div>
      {output && (
        <div class={isFresh ? undefined : 'stale'}>
          <DocumentView document={output.document} />
          <ReportButton document={output.document} />
        </div>
      )}
    </>
  );
}
