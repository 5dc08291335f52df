import { batch } from '@preact/signals';
import { DEFAULT_COMBATS, DEFAULT_SEED } from '../../batch/run-options.js';
import { kept } from './kept.js';
import { workIn, type Work } from './link.js';
import { complain, say } from './notice.js';
import { save } from './saved.js';
import { combats, draft, seed } from './scenario.js';
import { takeToken } from './token.js';

export const SET_ASIDE = 'Unsaved work';

/** The text as it was last opened or saved. Any other holds changes that are nowhere else. */
export const safeText = kept('safe', draft.text.peek());

export const workInHand = (): Required<Work> => ({
  scenario: draft.text.peek(),
  combats: combats.peek(),
  seed: seed.peek(),
});

/** Puts other work on the bench. Undo brings back what was there, and since a reload forgets that, changes are saved too. */
export function openWork(work: Work, what: string): void {
  const was = workInHand();
  const isAtRisk = was.scenario !== safeText.peek() && was.scenario !== work.scenario;
  if (isAtRisk) save(`${SET_ASIDE}, ${new Date().toLocaleString()}`, was).catch(complain);
  batch(() => {
    draft.write((safeText.value = work.scenario));
    combats.value = work.combats ?? DEFAULT_COMBATS;
    seed.value = work.seed ?? DEFAULT_SEED;
  });
  say(`Opened ${what}.${isAtRisk ? ` What was here is under Open, as “${SET_ASIDE}”.` : ''}`);
}

/** Opens the work in the address, and takes it out, so that a reload does not undo later edits. */
export function followLink(): void {
  takeToken();
  const fragment = location.hash.slice(1);
  history.replaceState(null, '', location.pathname + location.search);
  try {
    const work = workIn(fragment);
    if (work) openWork(work, 'the link');
  } catch (error) {
    complain(error);
  }
}
