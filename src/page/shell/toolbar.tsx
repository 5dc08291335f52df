import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { inReadingOrder } from '../../base/printable.js';
import { hasService, wantsService } from '../state/host.js';
import { draft, scenarioName } from '../state/scenario.js';
import { TickBox } from '../ui/tick-box.js';
import { OpenDialog } from './open-dialog.js';
import { SaveDialog } from './save-dialog.js';
import { ShareDialog } from './share-dialog.js';

const DIALOGS: Readonly<Record<string, ComponentType<{ readonly onClose: () => void }>>> = {
  Open: OpenDialog,
  Save: SaveDialog,
  Share: ShareDialog,
};

const { undo } = draft;

/** A box that is being typed in keeps the browser's own undo. */
function onShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || event.defaultPrevented) return;
  if (event.target instanceof Element && event.target.closest(':read-write, dialog')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) undo.forward();
  else undo.back();
}

export function Toolbar(): VNode {
  const open = useSignal('');
  const Open = DIALOGS[open.value];
  const name = inReadingOrder(scenarioName.value);
  useEffect(() => {
    addEventListener('keydown', onShortcut);
    return () => removeEventListener('keydown', onShortcut);
  }, []);
  useEffect(() => void (document.title = `${name} · Tiltyard`), [name]);
  return (
    <header class="toolbar">
      <h1>
        <img src="page/icon.svg" alt="" width={24} height={24} />
        Tiltyard
      </h1>
      <p class="scenario-name">{name}</p>
      {hasService && (
        <TickBox isTicked={wantsService.value} onChange={(isTicked) => (wantsService.value = isTicked)}>
          Send large jobs to the server
        </TickBox>
      )}
      <div class="tools">
        <button
          type="button"
          class="quiet"
          aria-disabled={undo.past.value.length === 0}
          onClick={() => undo.back()}
        >
          Undo
        </button>
        <button
          type="button"
          class="quiet"
          aria-disabled={undo.future.value.length === 0}
          onClick={() => undo.forward()}
        >
          Redo
        </button>
        {Object.keys(DIALOGS).map((label) => (
          <button key={label} type="button" aria-haspopup="dialog" onClick={() => (open.value = label)}>
            {label}
          </button>
        ))}
      </div>
      {Open && <Open onClose={() => (open.value = '')} />}
    </header>
  );
}
