import { batch, signal } from '@preact/signals';
import type { Problem } from '../../base/failure.js';
import { kept } from './kept.js';

export type Pane = 'material' | 'answers';

/** The screen that is open in each pane, by its id. */
export const openScreens = kept<Record<Pane, string>>('screens', { material: 'fight', answers: 'odds' });

/** A phone has room for only one. */
export const openPane = kept<Pane>('pane', 'material');

export function goTo(pane: Pane, screen: string): void {
  batch(() => {
    openScreens.value = { ...openScreens.peek(), [pane]: screen };
    openPane.value = pane;
  });
}

/** A problem whose cause the user has asked to see. The screen that shows it puts the focus there, and clears this. */
export const sought = signal<Problem | undefined>(undefined);
