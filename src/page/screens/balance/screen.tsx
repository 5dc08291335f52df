import type { VNode } from 'preact';
import { MENDING_GOALS } from '../../../analysis/audit/mend.js';
import { soundText, unsound } from '../../state/playable.js';
import { draft } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { MenuField } from '../../ui/menu-field.js';
import { Ticks } from '../../ui/ticks.js';
import { amountIn, NOT_A_PERCENTAGE, percentRangeIn } from '../../ui/typed-amount.js';
import { TypedField } from '../../ui/typed-field.js';
import { useAnswer } from '../../work/use-answer.js';
import type { BalanceMenu, Lock } from '../../worker/menus/locks.js';
import { Proposals } from './proposals.js';
import { balancing, type Brief, brief, change } from './state.js';

const FAULTS = [
  { value: MENDING_GOALS['dominant'] ?? '', label: 'No kit beats all the others' },
  { value: MENDING_GOALS['never-worth-taking'] ?? '', label: 'Every kit is worth taking' },
];

/** The user's choices, less any that this scenario does not offer. */
function fitted(given: Brief, { of, names, who, what }: BalanceMenu): Brief {
  return {
    ...given,
    aim: of === 'fight' && given.aim === 'faults' ? 'even' : given.aim,
    who: names.includes(given.who) ? given.who : (names[0] ?? ''),
    faults: of === 'fight' ? [] : given.faults,
    locks: [...who, ...what].map(({ lock }) => lock).filter((lock) => given.locks.includes(lock)),
  };
}

/** Undefined while a box is wrong, or nothing is asked. */
function goalOf({ aim, who, low, high, spread, faults }: Brief): string | undefined {
  const { range } = percentRangeIn(low, high);
  const most = amountIn(spread, true);
  const clauses = {
    even: ['even'],
    one: range && [`${who} wins ${range}`],
    every: range && [`every entry wins ${range}`],
    spread: most !== undefined && [`spread under ${most}%`],
    faults: faults.length > 0 && [],
  }[aim];
  return clauses ? [...clauses, ...faults].join(', ') : undefined;
}

function Goal({
  menu: { of, hasBoth, names },
  chosen,
}: {
  readonly menu: BalanceMenu;
  readonly chosen: Brief;
}): VNode {
  const { aim, who, low, high, spread, faults } = chosen;
  const noun = of === 'fight' ? 'side' : 'kit';
  const wrong = percentRangeIn(low, high);
  const aims = [
    { value: 'even', label: of === 'fight' ? 'An even fight' : 'Every kit about even' },
    { value: 'one', label: `One ${noun} wins so often` },
    { value: 'every', label: `Every ${noun} wins so often` },
    { value: 'spread', label: 'The best and worst are close' },
    ...(of === 'roster' ? [{ value: 'faults', label: 'Only what is ticked below' }] : []),
  ];
  const pick = (picked: string): void =>
    change({
      aim: picked as Brief['aim'],
      ...(picked === 'every' ? { low: '30', high: '70' } : picked === 'one' && { low: '60', high: '70' }),
    });
  return (
    <>
      <div class="goal">
        {hasBoth && (
          <MenuField
            label="What to balance"
            items={[
              { value: 'roster', label: 'The roster of kits' },
              { value: 'fight', label: 'The fight' },
            ]}
            value={of}
            onPick={(picked) => change({ of: picked as Brief['of'] })}
          />
        )}
        <MenuField label="Goal" items={aims} value={aim} onPick={pick} />
        {aim === 'one' && (
          <MenuField
            label={`Which ${noun}`}
            items={names.map((name) => ({ value: name, label: name }))}
            value={who}
            onPick={(name) => change({ who: name })}
          />
        )}
        {(aim === 'one' || aim === 'every') && (
          <>
            <TypedField
              label="At least (%)"
              value={low}
              wrong={wrong.low}
              onType={(text) => change({ low: text })}
            />
            <TypedField
              label="At most (%)"
              value={high}
              wrong={wrong.high}
              onType={(text) => change({ high: text })}
            />
          </>
        )}
        {aim === 'spread' && (
          <TypedField
            label="Within (points)"
            value={spread}
            wrong={amountIn(spread, true) === undefined && NOT_A_PERCENTAGE}
            onType={(text) => change({ spread: text })}
          />
        )}
      </div>
      {of === 'roster' && (
        <Ticks
          legend="It must also hold that"
          items={FAULTS}
          ticked={faults}
          onChange={(ticked) => change({ faults: ticked })}
        />
      )}
    </>
  );
}

function Locks({
  legend,
  offered,
  locks,
}: {
  readonly legend: string;
  readonly offered: readonly Lock[];
  readonly locks: readonly string[];
}): VNode | null {
  const others = locks.filter((each) => !offered.some(({ lock }) => lock === each));
  const items = offered.map(({ lock, label }) => ({ value: lock, label }));
  return items.length === 0 ? null : (
    <Ticks
      legend={legend}
      items={items}
      ticked={locks}
      onChange={(ticked) => change({ locks: [...others, ...ticked] })}
    />
  );
}

export default function BalanceScreen(): VNode {
  const text = soundText.value;
  const {
    output: menu,
    problems,
    isFresh,
  } = useAnswer('balanceMenu', text === undefined ? text : { text, of: brief.value.of });
  const chosen = menu && fitted(brief.value, menu);
  const goal = chosen && goalOf(chosen);
  return (
    <AnalysisScreen
      job={balancing}
      request={{ kind: 'balance', scenario: draft.text.value, of: menu?.of, goal, lock: chosen?.locks }}
      isPending={!isFresh}
      hindrance={unsound.value ?? problems[0]?.message ?? (goal === undefined && 'Finish the goal first.')}
      action="Find changes"
      doing="Searching"
      answer={(analysed, { scenario }) => <Proposals {...analysed} text={scenario as string} />}
    >
      {menu && chosen && (
        <>
          <Goal menu={menu} chosen={chosen} />
          <Locks legend="Leave these alone, with what they carry" offered={menu.who} locks={chosen.locks} />
          <Locks legend="Leave these alone for everyone" offered={menu.what} locks={chosen.locks} />
        </>
      )}
    </AnalysisScreen>
  );
}
