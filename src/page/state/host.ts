import { computed } from '@preact/signals';
import { kept } from './kept.js';

/** Whether `tiltyard serve` is behind the page, and not a plain web host. */
export const hasService = document.documentElement.dataset['host'] === 'service';

export const wantsService = kept('service', false);

/** Whether large jobs go to it. */
export const usesService = computed(() => hasService && wantsService.value);
