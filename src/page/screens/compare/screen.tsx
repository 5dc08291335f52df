import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { kept } from '../../state/kept.js';
import { complain, say } from '../../state/notice.js';
import { fightText, noFight } from '../../state/playable.js';
import { reading } from '../../state/reading.js';
import { listSaved, saved } from '../../state/saved.js';
import { draft, scenarioName } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { MenuField } from '../../ui/menu-field.js';
import { Problems } from '../../ui/problems.js';
import { dateOf, labelOf } from '../../ui/words.js';
import { useAnswer } from '../../work/use-answer.js';
import { type Against, chosen, comparing, comparisonOf, pathOfRule } from './state.js';
import '../../ui/ticks.css';
import './compare.css';

const pinned = kept<{ readonly text: string; readonly name: string; readonly date: string } | undefined>(
  'compare:pinned',
  undefined,
);

const AGAINST: Readonly<Record<Against, string>> = {
  pinned: 'Before and after my edits',
  rule: 'With and without a rule',
  saved: 'Against a saved scenario',
};

const MOST_DIFFERENCES = 8;

/** The two scenarios that the user's choices come to, and the controls for those choices. */
interface Pair {
  readonly controls: VNode;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  readonly hindrance?: string | false | undefined;
  readonly isPending?: boolean;
}

const choose = (changes: Partial<typeof chosen.value>): void =>
  void (chosen.value = { ...chosen.peek(), ...changes });

function pinnedPair(): Pair {
  const [pin, text] = [pinned.value, draft.text.value];
  const isIdle = noFight.value !== undefined || pin?.text === text;
  const pinNow = (): void => {
    if (!isIdle) pinned.value = { text, name: scenarioName.peek(), date: new Date().toISOString() };
  };
  return {
    before: pin?.text,
    after: text,
    hindrance: pin ? pin.text === text && 'Now change something in the scenario.' : 'Pin the scenario first.',
    controls: (
      <div class="row">
        <button type="button" aria-disabled={isIdle} onClick={pinNow}>
          {pin ? 'Pin it again as it is now' : 'Pin it as the before'}
        </button>
        <span class="note">
          {pin
            ? `The before is “${pin.name}”, pinned ${dateOf(pin.date)}.`
            : 'Pin the scenario, change it, and compare.'}
        </span>
      </div>
    ),
  };
}

function savedPair(): Pair {
  const found = saved.value.find(({ name }) => name === chosen.value.saved) ?? saved.value[0];
  const items = saved.value.map(({ name }) => ({ value: name, label: name }));
  return {
    before: found?.scenario,
    after: draft.text.value,
    hindrance: !found && 'Nothing has been saved yet. Use Save, at the top of the page.',
    controls: found ? (
      <MenuField
        label="The before"
        items={items}
        value={found.name}
        onPick={(name) => choose({ saved: name })}
      />
    ) : (
      <></>
    ),
  };
}

/** The before is always without the rule, so that the answer is what the rule does. */
function useRulePair(isWanted: boolean): Pair {
  const text = isWanted ? fightText.value : undefined;
  const menu = useAnswer('settingsMenu', text);
  const { rule: id } = chosen.value;
  const listed = (menu.output?.settings ?? []).flatMap(({ switches, label, group, now }) =>
    switches === undefined ? [] : { value: switches, label, group, isOn: now === true },
  );
  // Another screen may ask about a rule that the menu does not offer, such as an ability.
  const isUnlisted =
    id in (reading.value?.scenario?.rules ?? {}) && !listed.some(({ value }) => value === id);
  const rules = isUnlisted ? [{ value: id, label: labelOf(id), isOn: true }, ...listed] : listed;
  const rule = rules.find(({ value }) => value === id);
  const other = useAnswer(
    'withSetting',
    rule && text !== undefined && menu.isFresh
      ? { text, path: pathOfRule(id), value: !rule.isOn }
      : undefined,
  );
  const isPending = !menu.isFresh || !other.isFresh;
  const [before, after] = rule?.isOn ? [other.output, draft.text.value] : [draft.text.value, other.output];
  return {
    before,
    after,
    isPending,
    hindrance: rule
      ? other.problems.length > 0 && 'That rule cannot be switched here.'
      : rules.length > 0
        ? 'Choose a rule.'
        : 'This game has no rules to switch.',
    controls: (
      <MenuField
        label="Rule"
        hint={rule && 'The before is without it, and the after is with it.'}
        problems={[...menu.problems, ...other.problems]}
        items={[{ value: '', label: 'Choose…' }, ...rules]}
        value={rule?.value ?? ''}
        onPick={(picked) => choose({ rule: picked })}
      />
    ),
  };
}

function Differences({ before, after }: { readonly before: string; readonly after: string }): VNode {
  const { output = [], problems, isFresh } = useAnswer('differences', [before, after]);
  const more = output.length - MOST_DIFFERENCES;
  return (
    <div class="card differences">
      <h3>What differs</h3>
      {output.length > 0 && (
        <ul>
          {output.slice(0, MOST_DIFFERENCES).map((text, at) => (
            <li key={at}>{text}</li>
          ))}
          {more > 0 && <li>and {more} more</li>}
        </ul>
      )}
      {isFresh && output.length + problems.length === 0 && <p>Nothing that bears on the fight.</p>}
      <Problems problems={problems} />
    </div>
  );
}

export default function CompareScreen(): VNode {
  const { against } = chosen.value;
  useEffect(() => void listSaved().catch(complain), []);
  const byRule = useRulePair(against === 'rule');
  const {
    before,
    after,
    controls,
    hindrance,
    isPending = false,
  } = against === 'rule' ? byRule : against === 'saved' ? savedPair() : pinnedPair();
  const isBack = before === draft.text.value;
  const goBack = (): void => {
    if (before === undefined || isBack || isPending) return;
    draft.write(before);
    say('Went back to the before. Undo brings back the after.');
  };
  return (
    <AnalysisScreen
      job={comparing}
      request={comparisonOf(before, after)}
      isPending={isPending}
      hindrance={noFight.value ?? hindrance}
      action="Compare"
      doing="Comparing"
      buttons={
        before !== undefined && (
          <button type="button" aria-disabled={isBack} onClick={goBack}>
            Go back to the before
          </button>
        )
      }
    >
      <fieldset class="ticks">
        <legend class="unseen">What to compare</legend>
        {Object.entries(AGAINST).map(([value, label]) => (
          <label key={value} class="choice">
            <input
              type="radio"
              name="compare-against"
              checked={value === against}
              onChange={() => choose({ against: value as Against })}
            />
            {label}
          </label>
        ))}
      </fieldset>
      {controls}
      {before !== undefined && after !== undefined && before !== after && !noFight.value && (
        <Differences before={before} after={after} />
      )}
    </AnalysisScreen>
  );
}
