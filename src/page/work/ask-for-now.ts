import { ask, type InputOf, type OutputOf, type TaskName } from './ask.js';

interface Asking<Output> {
  readonly onAnswer: (output: Output) => void;
  readonly onFailure: (error: unknown) => void;
  /** How long to wait first, in case the input changes again. */
  readonly msOfQuiet?: number;
}

/** Asks a task on behalf of an effect, and gives the effect's clean-up. After that, nothing more is heard of it. */
export function askForNow<Name extends TaskName>(
  task: Name,
  input: InputOf<Name>,
  { onAnswer, onFailure, msOfQuiet }: Asking<OutputOf<Name>>,
): () => void {
  const outdated = new AbortController();
  const { signal } = outdated;
  const start = (): void =>
    void ask(task, input, { signal }).then(
      (output) => signal.aborted || onAnswer(output),
      (error: unknown) => signal.aborted || onFailure(error),
    );
  const timer = msOfQuiet === undefined ? undefined : setTimeout(start, msOfQuiet);
  if (timer === undefined) start();
  return () => {
    clearTimeout(timer);
    outdated.abort();
  };
}
