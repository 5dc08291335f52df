import type { VNode } from 'preact';
import { Answer } from './answer.js';
import { Dock } from './dock.js';
import { NoticeView } from './notice-view.js';
import { PaneView } from './pane.js';
import { Toolbar } from './toolbar.js';
import './shell.css';

function skipToAnswers(): void {
  document.querySelector<HTMLElement>('#answers [aria-selected="true"]')?.focus();
}

export const App = (): VNode => (
  <>
    <Toolbar />
    <main>
      <Answer />
      <button type="button" class="skip" onClick={skipToAnswers}>
        Skip to the answers
      </button>
      <div class="panes">
        <PaneView pane="material" />
        <PaneView pane="answers" />
      </div>
      <NoticeView />
    </main>
    <Dock />
  </>
);
