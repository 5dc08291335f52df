import type { VNode } from 'preact';
import type { Audit } from '../../../analysis/audit/audit.js';
import { CHECK_NAMES, type CheckName } from '../../../analysis/audit/check-names.js';
import { MENDING_GOALS } from '../../../analysis/audit/mend.js';
import { bodyOf } from '../../../views/document.js';
import { kept } from '../../state/kept.js';
import { goTo } from '../../state/place.js';
import { unsound } from '../../state/playable.js';
import { draft } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { BlocksView } from '../../ui/document-view.js';
import { TickBox } from '../../ui/tick-box.js';
import { analysisJob } from '../../work/analysis-job.js';
import type { Analysed } from '../../worker/tasks/analyse.js';
import { change } from '../balance/state.js';
import { CHECK_WORDS } from './check-words.js';

const job = analysisJob<Audit>('audit');
const skipped = kept<readonly CheckName[]>('audit:skipped', []);

function Answer({ result, document }: Analysed<Audit>): VNode {
  const faults = result.findings.flatMap(
    (finding) => ('mend' in finding && MENDING_GOALS[finding.check]) || [],
  );
  const mend = (): void => {
    change({ of: 'roster', aim: 'faults', faults });
    goTo('answers', 'balance');
  };
  const blocks = bodyOf(document);
  return (
    <>
      <BlocksView blocks={blocks.slice(0, 1)} />
      {faults.length > 0 && (
        <button type="button" onClick={mend}>
          Mend the roster in Balance
        </button>
      )}
      <BlocksView blocks={blocks.slice(1)} />
    </>
  );
}

export default function AuditScreen(): VNode {
  const has = (key: string): boolean => draft.get([key]) !== undefined;
  const isOnlyRoster = has('roster') && !has('sides');
  const offered = CHECK_NAMES.filter((name) =>
    name === 'roster' ? has('roster') : !isOnlyRoster || (name !== 'worth' && name !== 'dead-rule'),
  );
  const wanted = offered.filter((name) => !skipped.value.includes(name));
  const flip = (name: CheckName): void =>
    void (skipped.value = CHECK_NAMES.filter((each) => skipped.value.includes(each) !== (each === name)));
  return (
    <AnalysisScreen
      job={job}
      request={{
        kind: 'audit',
        scenario: draft.text.value,
        only: wanted.length < offered.length ? wanted : undefined,
      }}
      hindrance={unsound.value ?? (wanted.length === 0 && 'Tick a check.')}
      action="Audit"
      doing="Auditing"
      answer={(analysed) => <Answer {...analysed} />}
    >
      <p>
        Looks for what makes a fight unfair, such as an edge for whoever is listed first, or a rule that does
        nothing.
      </p>
      <details>
        <summary>
          Checks to make ({wanted.length} of {offered.length})
        </summary>
        <fieldset class="fields roomy">
          <legend class="unseen">Checks to make</legend>
          {offered.map((name) => (
            <TickBox key={name} isTicked={wanted.includes(name)} onChange={() => flip(name)}>
              <span>
                {CHECK_WORDS[name].label}
                <br />
                <small>{CHECK_WORDS[name].asks}</small>
              </span>
            </TickBox>
          ))}
        </fieldset>
      </details>
    </AnalysisScreen>
  );
}
