import type { VNode } from 'preact';
import { MOST_COMBATS } from '../../limits.js';
import { isAnswerStale, odds, shownOdds } from '../../state/odds.js';
import { combats, seed } from '../../state/scenario.js';
import { CountField } from '../../ui/count-field.js';
import { BlocksView } from '../../ui/document-view.js';
import { KeepButton } from './keep-button.js';
import { WholeReportButton, WholeReportStatus } from './whole-report.js';

export default function OddsScreen(): VNode {
  const { input, output, status } = odds.state.value;
  return (
    <>
      <div class={isAnswerStale.value ? 'stale' : undefined}>
        {shownOdds.value && <BlocksView blocks={shownOdds.value.document.blocks} />}
      </div>
      <div class="fields">
        <CountField label="Times to play it" value={combats} least={1} most={MOST_COMBATS} />
        <CountField label="Seed of the dice" value={seed} least={0} />
      </div>
      {input && output && status === 'done' && (
        <div class="row">
          <KeepButton batch={input} odds={output} />
          <WholeReportButton scenario={input.scenario} summary={output.summary} />
        </div>
      )}
      <WholeReportStatus />
    </>
  );
}
