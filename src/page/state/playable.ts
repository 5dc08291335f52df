import { computed } from '@preact/signals';
import { reading } from './reading.js';

/** The scenario's text as it was last read, if it is sound. It lags an edit by a moment, so menus follow it and not each key. */
export const soundText = computed(() =>
  reading.value?.errors.length === 0 ? reading.value.text : undefined,
);

/** The same, if it has a fight and not only a roster. */
export const fightText = computed(() => (reading.value?.scenario ? reading.value.text : undefined));

/** Why nothing can be asked of the scenario, if that is so. */
export const unsound = computed(() =>
  reading.value && reading.value.errors.length > 0 ? 'Mend the scenario first.' : undefined,
);

/** Why nothing can be asked of its fight. */
export const noFight = computed(
  () =>
    unsound.value ??
    (reading.value && !reading.value.scenario ? 'It needs sides, and has only a roster.' : undefined),
);
