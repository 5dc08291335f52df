import type { VNode } from 'preact';
import type { Sweep } from '../../../analysis/sweep/sweep.js';
import { kept } from '../../state/kept.js';
import { complain } from '../../state/notice.js';
import { fightText, noFight } from '../../state/playable.js';
import { draft } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { download } from '../../ui/download.js';
import { Problems } from '../../ui/problems.js';
import { TickBox } from '../../ui/tick-box.js';
import { analysisJob } from '../../work/analysis-job.js';
import { ask } from '../../work/ask.js';
import { useAnswer } from '../../work/use-answer.js';
import { sweepCsv } from './csv.js';
import { useVariation } from './use-variation.js';
import type { Variation } from './variation.js';

const job = analysisJob<Sweep>('sweep');
const [first, second] = [kept<Variation>('sweep:first', {}), kept<Variation>('sweep:second', {})];
const prefersOwn = kept('sweep:own', true);

/** Spreadsheets take a file for UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = '\uFEFF';

async function downloadCsv(): Promise<void> {
  const { input, output } = job.state.peek();
  if (!input || !output) return;
  const names = new Map(await ask('settingNames', input['scenario'] as string));
  download(output.document.title, 'csv', BYTE_ORDER_MARK + sweepCsv(output.result, names));
}

export default function SweepScreen(): VNode {
  const menu = useAnswer('settingsMenu', fightText.value);
  const one = useVariation('Setting', first, menu.output?.settings);
  const other = useVariation('Second setting', second, menu.output?.settings, 'None');
  const hasOwn = draft.get(['sweep']) !== undefined;
  const isOwn = hasOwn && prefersOwn.value;
  const both = isOwn ? [] : other.isChosen ? [one, other] : [one];
  return (
    <AnalysisScreen
      job={job}
      request={{ kind: 'sweep', scenario: draft.text.value, vary: both.map(({ vary }) => vary) }}
      isPending={!menu.isFresh || both.some(({ isPending }) => isPending)}
      hindrance={noFight.value ?? both.find(({ hindrance }) => hindrance)?.hindrance}
      action="Sweep"
      doing="Sweeping"
      downloads={() => (
        <button type="button" onClick={() => void downloadCsv().catch(complain)}>
          Download the figures (CSV)
        </button>
      )}
    >
      <Problems problems={menu.problems} />
      {hasOwn && (
        <TickBox isTicked={isOwn} onChange={() => (prefersOwn.value = !isOwn)}>
          Vary the settings that the scenario itself lists for a sweep
        </TickBox>
      )}
      {!isOwn && one.controls}
      {!isOwn && other.controls}
    </AnalysisScreen>
  );
}
