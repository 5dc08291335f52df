import { computed, useSignalEffect } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Path } from '../../scenario/place.js';
import { sought } from '../state/place.js';
import { findings } from '../state/reading.js';
import { revealed } from './folds.js';
import { keysAround } from './places.js';

/** One slip can be repeated by a whole army. */
const MOST_REVEALED = 8;

const CONTROLS = 'input, select, textarea, button, summary';

/** Puts the focus on whatever stands nearest to a place, once the screen has been drawn again. */
export function focusOn(path: Path): void {
  setTimeout(() => {
    const [holder] = keysAround(path).flatMap(
      (key) => document.querySelector(`#material [data-place="${CSS.escape(key)}"]`) ?? [],
    );
    const control = holder?.querySelector<HTMLElement>(CONTROLS);
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: 'nearest' });
    holder?.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
  });
}

export function showPlace(path: Path): void {
  revealed.value = [path];
  focusOn(path);
}

/** It is text, so that it changes only when a finding comes or goes, and not with every reading. */
const troubled = computed(() =>
  JSON.stringify(findings.value.flatMap(({ path }) => (path ? [path] : [])).slice(0, MOST_REVEALED)),
);

/** Opens whatever holds a finding, and goes to the one that is sought once the screen has its fields. */
export function useSeeking(isReady: boolean): void {
  useSignalEffect(() => void (revealed.value = JSON.parse(troubled.value) as Path[]));
  const problem = sought.value;
  useEffect(() => {
    if (!problem?.path || !isReady) return;
    showPlace(problem.path);
    sought.value = undefined;
  }, [problem, isReady]);
}
