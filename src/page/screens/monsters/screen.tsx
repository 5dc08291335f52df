import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { count, counted } from '../../../base/numbers.js';
import { inReadingOrder as plain } from '../../../base/printable.js';
import { goTo } from '../../state/place.js';
import { download } from '../../ui/download.js';
import { JobStatus } from '../../ui/job-status.js';
import { monsters, reader, sources } from './bestiary.js';
import { Intake } from './intake.js';
import { MonsterList } from './monster-list.js';
import type { Monsters } from './reading/read-monsters.js';
import { SomeOf } from './some-of.js';
import { Settled, SourceList } from './source-list.js';
import { sourceWords } from './source-words.js';
import './monsters.css';

const FEW_REFUSED = 5;

function Tally({ cards, refused }: Monsters): VNode {
  const partial = cards.filter(({ unread }) => unread.length > 0).length;
  const parts = (
    [
      ['whole', cards.length - partial, 'with no gap found'],
      ['partial', partial, 'with something not read'],
      ['refused', refused.length, 'refused'],
    ] as const
  ).filter(([, size]) => size > 0);
  return (
    <div class="monster-tally">
      <div aria-hidden="true">
        {parts.map(([kind, size]) => (
          <span key={kind} class={kind} style={{ flexGrow: size }} />
        ))}
      </div>
      <ul>
        {parts.map(([kind, size, words]) => (
          <li key={kind}>
            <span class={kind} /> {count(size)} {words}
          </li>
        ))}
      </ul>
    </div>
  );
}

const Refused = ({ refused }: Monsters): VNode => (
  <details open={refused.length <= FEW_REFUSED}>
    <summary>Why {counted(refused.length, 'was', 'were')} refused</summary>
    <SomeOf items={refused}>
      {({ name, cause, source }, at) => (
        <li key={at} class="problem error">
          <b>{plain(name)}</b> {name !== source && `(${plain(sourceWords(source))}) `}
          {plain(cause)}
        </li>
      )}
    </SomeOf>
  </details>
);

export default function MonstersScreen(): VNode {
  const top = useRef<HTMLDivElement>(null);
  const read = monsters.value;
  const hasSources = sources.value.lots.length > 0;
  const isReading = reader.state.value.status === 'running';
  const newest = sources.value.lots.at(-1)?.[0]?.name;
  // What has just been read would otherwise lie out of sight, beneath the box.
  useEffect(() => {
    if (top.current?.querySelector('.monster-intake:is(:hover, :focus-within):not(:has(.problem))'))
      top.current.querySelector('h3')?.scrollIntoView({ block: 'start' });
  }, [newest]);
  return (
    <div ref={top} class="monsters">
      <Intake />
      {(read ?? hasSources) && <JobStatus job={reader} doing="Reading" />}
      {!hasSources && (
        <p class="note">
          It reads old-school, fifth-edition, Cairn and Shadowdark monsters, as text from a book, Markdown, a
          spreadsheet saved as CSV, JSON or YAML. They are kept in this browser.
        </p>
      )}
      {hasSources && !read && !isReading && (
        <button type="button" onClick={() => reader.start([])}>
          Read your monsters
        </button>
      )}
      {hasSources && read && (
        <div aria-busy={isReading}>
          <h3 class="lead" aria-live="polite">
            {read.cards.length > 0
              ? `Read ${counted(read.cards.length, 'monster')}`
              : 'No monster could be read'}
          </h3>
          <Tally {...read} />
          {read.cards.length > 0 && (
            <div class="row">
              <button type="button" onClick={() => goTo('answers', 'rate')}>
                Rate them
              </button>
              <button type="button" onClick={() => download('bestiary', 'yaml', read.bestiary)}>
                Download the bestiary
              </button>
            </div>
          )}
          {read.refused.length > 0 && <Refused {...read} />}
          <Settled />
          <SourceList onRemoving={() => top.current?.querySelector('textarea')?.focus()} />
          <MonsterList />
          <p class="note">
            A power that is told only in passing may be missed, so check any monster that matters against its
            source.
          </p>
        </div>
      )}
    </div>
  );
}
