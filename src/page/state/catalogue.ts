import { signal } from '@preact/signals';
import type { Listing } from '../../analysis/rules/list-everything.js';
import { ask } from '../work/ask.js';

/** Rules, gear, monsters, presets and examples. It is undefined for the first moments of a visit. */
export const catalogue = signal<Listing | undefined>(undefined);

// If no worker can start, the reading of the scenario says so.
ask('catalogue', undefined).then(
  (listing) => (catalogue.value = listing),
  () => undefined,
);
