import { batch, signal } from '@preact/signals';
import { createStore, get, set } from 'idb-keyval';
import { Stop } from '../../../base/failure.js';
import type { Scale } from '../../../scenario/bestiary/game-reader.js';
import { excessOf } from '../../../scenario/bestiary/gathering.js';
import { complain } from '../../state/notice.js';
import { ask } from '../../work/ask.js';
import { Job } from '../../work/job.js';
import type { MonsterFile, Monsters } from './reading/read-monsters.js';

/** What was pasted, dropped or chosen at one time. */
export type Lot = readonly MonsterFile[];

/** It is kept as it was given, so that it can be read again with the other armour class. */
export interface Sources {
  /** Oldest first. */
  readonly lots: readonly Lot[];
  readonly ac?: Scale | undefined;
}

type Change = (sources: Sources) => Sources;

const store = createStore('tiltyard-bestiary', 'bestiary');
const KEY = 'sources';

export const sources = signal<Sources>({ lots: [] });
/** What was read from those. It is undefined until the first reading. */
export const monsters = signal<Monsters | undefined>(undefined);

let isUnkept = false;

/** Another tab may have changed them. */
const latest = async (): Promise<Sources> =>
  (isUnkept ? undefined : await get<Sources>(KEY, store).catch(() => undefined)) ?? sources.peek();

function cannotKeep(): void {
  isUnkept = true;
  complain('This browser will not keep your monsters through a reload. Download the bestiary to keep it.');
}

/** Changes are kept only once their result has been read, so one that is refused or stopped loses nothing. */
export const reader = new Job<readonly Change[], true>(async (changes, { signal }) => {
  const was = await latest();
  if (!monsters.peek()) sources.value = was;
  const wanted = changes.reduce((so, change) => change(so), was);
  const files = wanted.lots.flat();
  const excess = excessOf(files.length, new Blob(files.map(({ text }) => text)).size);
  if (excess !== undefined) throw new Stop('too-large', excess);
  const read = await ask('readMonsters', { files, ac: wanted.ac }, { signal });
  const barren = new Set(read.passedOver);
  const kept = without(barren)(wanted);
  if (changes.length > 0) await set(KEY, kept, store).catch(cannotKeep);
  signal.throwIfAborted();
  batch(() => {
    sources.value = kept;
    monsters.value = read;
  });
  if (barren.size > 0 && kept.lots.length < wanted.lots.length)
    throw new Stop('bad-input', 'No stat block was found in the folder.');
  return true;
});

/** Each must do no more for being made twice. */
export function change(next: Change): void {
  const { status, input = [] } = reader.state.peek();
  reader.start([...(status === 'running' ? input : []), next]);
}

export const without =
  (names: ReadonlySet<string>): Change =>
  ({ lots, ac }) => ({
    ac,
    lots: lots.map((lot) => lot.filter(({ name }) => !names.has(name))).filter((lot) => lot.length > 0),
  });

export const namesIn = (lot: Lot): Set<string> => new Set(lot.map(({ name }) => name));

/** A file takes the place of an earlier one of its name. */
export const adding =
  (lot: Lot): Change =>
  (was) => ({ ...was, lots: [...without(namesIn(lot))(was).lots, lot] });

reader.start([]);
