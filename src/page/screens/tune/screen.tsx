import type { VNode } from 'preact';
import type { Tuning } from '../../../analysis/tune/tune.js';
import { bodyOf } from '../../../views/document.js';
import { kept } from '../../state/kept.js';
import { fightText, noFight } from '../../state/playable.js';
import { draft } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { ApplyButton } from '../../ui/apply-button.js';
import { BlocksView } from '../../ui/document-view.js';
import { MenuField } from '../../ui/menu-field.js';
import { Problems } from '../../ui/problems.js';
import { TypedField } from '../../ui/typed-field.js';
import { analysisJob } from '../../work/analysis-job.js';
import { useAnswer } from '../../work/use-answer.js';
import type { Analysed } from '../../worker/tasks/analyse.js';
import { useVariation } from '../sweep/use-variation.js';
import { type Variation, wordFor } from '../sweep/variation.js';
import { goalOf, type Wish } from './goal.js';

const job = analysisJob<Tuning>('tune');
const variation = kept<Variation>('tune:setting', {});
const wish = kept<Wish>('tune:goal', {});

function Answer({ result, document, text }: Analysed<Tuning> & { readonly text: string }): VNode {
  const { best, path, verdict } = result;
  const changed = useAnswer('withSetting', best ? { text, path, value: best.value } : undefined);
  const to = changed.isFresh ? changed.output : undefined;
  const value = wordFor(best?.value).toLowerCase();
  const blocks = bodyOf(document);
  return (
    <>
      <BlocksView blocks={blocks.slice(0, 1)} />
      {to !== undefined && to !== text && (
        <ApplyButton
          label={verdict === 'met' ? `Set it to ${value}` : `Set it to the nearest, ${value}`}
          from={text}
          to={to}
        />
      )}
      <Problems problems={changed.problems} kind="warning" />
      <BlocksView blocks={blocks.slice(1)} />
    </>
  );
}

export default function TuneScreen(): VNode {
  const menu = useAnswer('settingsMenu', fightText.value);
  const { vary, hindrance, controls, isPending } = useVariation('Setting', variation, menu.output?.settings);
  const aims = menu.output?.aims ?? [];
  const aim = aims.find(({ figure }) => figure === wish.value.figure) ?? aims[0];
  const given = aim?.figure === wish.value.figure ? wish.value : {};
  const { asked, target, isRate, wrong } = goalOf(aim, given);
  const change = (changes: Wish): void =>
    void (wish.value = { ...given, figure: aim?.figure ?? '', ...changes });
  const unit = isRate ? ' (%)' : '';
  return (
    <AnalysisScreen
      job={job}
      request={{ kind: 'tune', scenario: draft.text.value, vary, ...asked }}
      isPending={isPending || !menu.isFresh}
      hindrance={noFight.value ?? hindrance ?? ((wrong.target ?? wrong.within) && 'Mend the goal first.')}
      action="Tune"
      doing="Tuning"
      answer={(analysed, { scenario }) => <Answer {...analysed} text={scenario as string} />}
    >
      <Problems problems={menu.problems} />
      {controls}
      <div class="goal">
        <MenuField
          label="Goal"
          items={aims.map(({ figure, label }) => ({ value: figure, label }))}
          value={aim?.figure ?? ''}
          onPick={(figure) => (wish.value = { figure })}
        />
        {target !== undefined && (
          <TypedField
            label={`Should be${unit}`}
            value={target}
            wrong={wrong.target}
            onType={(text) => change({ target: text })}
          />
        )}
        <TypedField
          label={`Give or take${unit}`}
          value={given.within ?? ''}
          placeholder={isRate ? '5' : 'a little'}
          wrong={wrong.within}
          onType={(within) => change({ within })}
        />
      </div>
    </AnalysisScreen>
  );
}
