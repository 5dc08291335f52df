import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../../base/numbers.js';
import { sumOf } from '../../../base/lists.js';
import { inReadingOrder } from '../../../base/printable.js';
import { hasService } from '../../state/host.js';
import { complain } from '../../state/notice.js';
import { forgetPast, listPast, past, type PastEntry, type PastWork, recall } from '../../state/past.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { dateOf, labelOf, sizeOf } from '../../ui/words.js';
import { PastResult } from './past-result.js';
import { StoredRuns } from './stored-runs.js';

/** Most analyses say in their titles what they are. */
const nameOf = ({ kind, title }: PastEntry): string =>
  inReadingOrder(
    title === undefined ? `${labelOf(kind)}, unfinished` : kind === 'run' ? `Odds: ${title}` : title,
  );

export default function PastScreen(): VNode {
  const open = useSignal<{ readonly name: string; readonly work: PastWork } | undefined>(undefined);
  const top = useRef<HTMLParagraphElement>(null);
  useEffect(() => void listPast().catch(complain), []);
  const all = past.value;
  const show = async (entry: PastEntry): Promise<void> => {
    const work = await recall(entry.id);
    open.value = work && { name: nameOf(entry), work };
  };
  const remove = (entries: readonly PastEntry[]): void => {
    top.current?.focus();
    forgetPast(entries.map(({ id }) => id)).catch(complain);
  };
  return (
    <>
      <div class="row">
        <p ref={top} tabIndex={-1} class="note">
          {all.length === 0
            ? 'Each comparison, audit or other analysis is kept here, and so are any odds that you choose to keep.'
            : `This browser has ${counted(all.length, 'result')}, in ${sizeOf(sumOf(all.map(({ bytes }) => bytes)))}.`}
        </p>
        {all.length > 1 && <ConfirmButton label="Delete all" onConfirm={() => remove(all)} />}
      </div>
      <ul class="shelf">
        {all.map((entry) => (
          <li key={entry.id}>
            <button type="button" class="entry" onClick={() => void show(entry).catch(complain)}>
              <b>{nameOf(entry)}</b>
              {inReadingOrder(entry.headline ?? '')}
              <small>
                {dateOf(entry.date)} · {sizeOf(entry.bytes)}
              </small>
            </button>
            <ConfirmButton label="Delete" what={nameOf(entry)} onConfirm={() => remove([entry])} />
          </li>
        ))}
      </ul>
      {open.value && <PastResult {...open.value} onClose={() => (open.value = undefined)} />}
      {hasService && <StoredRuns />}
    </>
  );
}
