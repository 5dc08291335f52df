import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../base/failure.js';
import { SCREENS } from '../screens/index.js';
import type { Screen } from '../screens/screen.js';
import { goTo, openPane, openScreens, type Pane } from '../state/place.js';
import { Problems } from '../ui/problems.js';
import { Tabs } from '../ui/tabs.js';

export const PANE_LABELS: Readonly<Record<Pane, string>> = { material: 'Set up', answers: 'Answers' };

const loaded = new Map<Screen, ComponentType>();

function Loaded({ screen }: { readonly screen: Screen }): VNode {
  const View = useSignal(loaded.get(screen));
  const trouble = useSignal<unknown>(undefined);
  useErrorBoundary((error: unknown) => void (trouble.value = error));
  useEffect(() => {
    screen.load().then(
      (module) => loaded.set(screen, (View.value = module.default)),
      (error: unknown) => (trouble.value = error),
    );
  }, []);
  if (trouble.value !== undefined)
    return (
      <Problems
        problems={[
          { message: `This screen cannot be shown. Reload the page. (${messageOf(trouble.value)})` },
        ]}
      />
    );
  return View.value ? <View.value /> : <p class="note">Loading…</p>;
}

export function PaneView({ pane }: { readonly pane: Pane }): VNode {
  const screens = SCREENS[pane];
  const screen = screens.find(({ id }) => id === openScreens.value[pane]) ?? screens[0];
  return (
    <section id={pane} class={openPane.value === pane ? 'pane open' : 'pane'} aria-label={PANE_LABELS[pane]}>
      <Tabs label={PANE_LABELS[pane]} tabs={screens} open={screen.id} onOpen={(id) => goTo(pane, id)}>
        <h2>{screen.title}</h2>
        <Loaded key={screen.id} screen={screen} />
      </Tabs>
    </section>
  );
}
