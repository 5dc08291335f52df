import type { VNode } from 'preact';
import { kept } from '../../state/kept.js';
import { noFight } from '../../state/playable.js';
import { reading } from '../../state/reading.js';
import { draft } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { MenuField, type MenuItem } from '../../ui/menu-field.js';
import { analysisJob } from '../../work/analysis-job.js';
import type { AnalysisRequest } from '../../worker/tasks/analyse.js';

const [solving, optimising, striking] = [
  analysisJob('solve'),
  analysisJob('best-play'),
  analysisJob('one-blow'),
];
const [side, attacker, defender] = [
  kept('solve:side', ''),
  kept('solve:attacker', ''),
  kept('solve:defender', ''),
];

const solve = (asked: object): AnalysisRequest => ({
  kind: 'solve',
  scenario: draft.text.value,
  ...{ optimise: undefined, blow: undefined, attacker: undefined, defender: undefined },
  ...asked,
});

const itemsOf = (all: readonly { readonly name: string }[]): MenuItem[] =>
  all.map(({ name }) => ({ value: name, label: name }));

const calledOrFirst = <Each extends { readonly name: string }>(
  all: readonly Each[],
  wanted: string,
): Each | undefined => all.find(({ name }) => name === wanted) ?? all[0];

export const ExactOdds = (): VNode => (
  <AnalysisScreen
    job={solving}
    request={solve({})}
    hindrance={noFight.value}
    action="Work it out"
    doing="Solving"
  >
    <p>
      Follows every way the dice can fall, so luck has no part in the answer. It suits duels and other small
      fights.
    </p>
  </AnalysisScreen>
);

export function BestPlay(): VNode {
  const sides = reading.value?.scenario?.sides ?? [];
  const optimise = calledOrFirst(sides, side.value)?.name;
  return (
    <AnalysisScreen
      job={optimising}
      request={solve({ optimise })}
      hindrance={noFight.value}
      action="Find the best play"
      doing="Solving"
    >
      <p>Finds the decisions that give one side of a small fight its best chance, such as whom to strike.</p>
      <div class="fields roomy">
        <MenuField
          label="Side"
          items={itemsOf(sides)}
          value={optimise ?? ''}
          onPick={(name) => (side.value = name)}
        />
      </div>
    </AnalysisScreen>
  );
}

export function OneBlow(): VNode {
  const fighters = reading.value?.scenario?.fighters ?? [];
  const from = calledOrFirst(fighters, attacker.value);
  const foes = fighters.filter((each) => each.side !== from?.side);
  const on = calledOrFirst(foes, defender.value);
  return (
    <AnalysisScreen
      job={striking}
      request={solve({ blow: true, attacker: from?.name, defender: on?.name })}
      hindrance={noFight.value}
      action="Work it out"
      doing="Solving"
    >
      <p>The exact odds of one attack, in a fight of any size.</p>
      <div class="fields roomy">
        <MenuField
          label="Attacker"
          items={itemsOf(fighters)}
          value={from?.name ?? ''}
          onPick={(name) => (attacker.value = name)}
        />
        <MenuField
          label="Defender"
          items={itemsOf(foes)}
          value={on?.name ?? ''}
          onPick={(name) => (defender.value = name)}
        />
      </div>
    </AnalysisScreen>
  );
}
