import type { ComponentType, VNode } from 'preact';
import { forms } from '../../state/forms.js';
import { kept } from '../../state/kept.js';
import { Tabs } from '../../ui/tabs.js';
import { labelOf } from '../../ui/words.js';
import { Check } from './check.js';
import { Dice } from './dice.js';
import { BestPlay, ExactOdds, OneBlow } from './exact.js';
import { Unlisted } from './unlisted.js';

const TOOLS: readonly { readonly id: string; readonly label: string; readonly View: ComponentType }[] = [
  { id: 'solve', label: 'Exact odds', View: ExactOdds },
  { id: 'best-play', label: 'Best play', View: BestPlay },
  { id: 'one-blow', label: 'One blow', View: OneBlow },
  { id: 'dice', label: 'Dice', View: Dice },
  { id: 'check', label: 'Check', View: Check },
];

/** Any analysis that is neither among these nor a tool gets a tab here, with a form made from its options. */
const WITH_SCREENS = ['audit', 'balance', 'compare', 'import', 'rate', 'run', 'sweep', 'tune'];

const open = kept('more', 'solve');

export default function MoreScreen(): VNode {
  const unlisted = forms.value
    .filter(({ name }) => !WITH_SCREENS.includes(name) && !TOOLS.some(({ id }) => id === name))
    .map((form) => ({ id: form.name, label: labelOf(form.name), form }));
  const tabs = [...TOOLS, ...unlisted];
  const tab = tabs.find(({ id }) => id === open.value) ?? tabs[0];
  return (
    <Tabs label="More" tabs={tabs} open={tab?.id ?? ''} onOpen={(id) => (open.value = id)}>
      {tab && ('View' in tab ? <tab.View /> : <Unlisted key={tab.id} form={tab.form} />)}
    </Tabs>
  );
}
