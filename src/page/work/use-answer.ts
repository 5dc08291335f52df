import { useEffect, useState } from 'preact/hooks';
import { failureOf, type Problem } from '../../base/failure.js';
import { askForNow } from './ask-for-now.js';
import type { InputOf, OutputOf, TaskName } from './ask.js';
import { FLAG_WORDS } from './flag-words.js';
import { reworded } from './reword.js';

export interface Answer<Output> {
  /** Until it is fresh, it answers an earlier input, so that nothing jumps. */
  readonly output?: Output;
  readonly problems: readonly Problem[];
  /** With no input, nothing is awaited, and it is true. */
  readonly isFresh: boolean;
}

/** Keeps a quick task's answer in step with its input while a component is drawn. With no input, nothing is asked. */
export function useAnswer<Name extends TaskName>(
  task: Name,
  input: InputOf<Name> | undefined,
): Answer<OutputOf<Name>> {
  const key = JSON.stringify(input) as string | undefined;
  const [known, setKnown] = useState<Omit<Answer<OutputOf<Name>>, 'isFresh'> & { readonly key?: string }>({
    problems: [],
  });
  useEffect(() => {
    if (key === undefined) return undefined;
    return askForNow(task, input, {
      onAnswer: (output) => setKnown({ key, output, problems: [] }),
      onFailure: (error) => setKnown({ key, problems: reworded(failureOf(error).problems, FLAG_WORDS) }),
    });
  }, [key]);
  return key === undefined ? { problems: [], isFresh: true } : { ...known, isFresh: known.key === key };
}
