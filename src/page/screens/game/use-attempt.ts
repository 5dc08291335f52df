import { useSignal } from '@preact/signals';
import { failureOf, type Problem } from '../../../base/failure.js';

/** The problems of the latest thing that was tried, and the way to try another. */
export function useAttempt(): [readonly Problem[], (work: () => Promise<unknown>) => void] {
  const problems = useSignal<readonly Problem[]>([]);
  const attempt = (work: () => Promise<unknown>): void => {
    problems.value = [];
    work().catch((error: unknown) => (problems.value = failureOf(error).problems));
  };
  return [problems.value, attempt];
}
