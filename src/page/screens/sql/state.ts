import { computed, signal } from '@preact/signals';
import type { Answer, Question, Rows } from '../../sql/answer.js';
import { Stop } from '../../../base/failure.js';
import { isSameBatch } from '../../sql/same-batch.js';
import { kept } from '../../state/kept.js';
import { batch } from '../../state/odds.js';
import { isReadingFresh } from '../../state/reading.js';
import { download } from '../../ui/download.js';
import { startChannel } from '../../work/ask.js';
import type { Channel } from '../../work/channel.js';
import { Job } from '../../work/job.js';
import type { Errand } from '../../worker/protocol.js';

export const text = kept('sql', 'SELECT * FROM combats');

/** What the worker is busy with. */
export const doing = signal('');

let channel: Channel | undefined;

/** Nothing but the end of its worker is sure to stop a query, and the next question then starts another. */
async function put(question: Question, { signal: stopped, tell }: Errand): Promise<Answer> {
  const own = (channel = channel?.isOpen ? channel : startChannel());
  const close = (): void => own.close();
  stopped.addEventListener('abort', close);
  doing.value = 'Asking';
  try {
    return (await own.ask('sql', question, ({ partial, progress = 0 }) => {
      doing.value = partial as string;
      tell({ progress });
    })) as Answer;
  } catch (error) {
    // A worker remembers a script that it failed to fetch.
    if (error instanceof Stop && error.failure.kind === 'internal') close();
    throw error;
  } finally {
    stopped.removeEventListener('abort', close);
  }
}

export const asking = new Job<Question, Answer>(put);

const save = ({ batch: { scenario } }: Question, csv: Blob): void => download(scenario.name, 'csv', csv);

/** Fetches the rows that are not on show. */
export const saving = new Job<Question, true>(async (question, errand) => {
  const answer = await put({ ...question, whole: true }, errand);
  if ('mistake' in answer) throw new Stop('bad-input', answer.mistake.message);
  if (answer.csv) save(question, answer.csv);
  return true;
});

export function run(): void {
  const { status, input } = asking.state.value;
  // Asking again would throw away the work so far.
  const isUnderWay = status === 'running' && input?.text === text.value && !isOutdated.value;
  if (!batch.value || isUnderWay) return;
  saving.clear();
  asking.start({ batch: batch.value, text: text.value });
}

export function downloadCsv(question: Question, { csv }: Rows): void {
  if (csv) save(question, csv);
  else saving.start(question);
}

/** Whether the scenario, the seed or the number of combats is no longer what was asked about. */
export const isOutdated = computed(
  () => !isReadingFresh.value || !isSameBatch(asking.state.value.input?.batch, batch.value),
);

/** It goes as soon as the text is changed. */
export const mistake = computed(() => {
  const { input, output } = asking.state.value;
  return output && 'mistake' in output && input?.text === text.value && !isOutdated.value
    ? output.mistake
    : undefined;
});
