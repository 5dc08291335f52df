import type { Status } from '../events/event.js';
import type { Editor, Writable } from './editor.js';
import { LiveFighter } from './live-fighter.js';
import { listWith } from './mark-list.js';
import { notJoined } from './selectors.js';
import { type CombatState, NO_ONE_STANDING, type Standing } from './state.js';

const inChunks = <T>(list: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(list.length / 32) }, (_, chunk) => list.slice(32 * chunk, 32 * chunk + 32));

function zero(counts: readonly number[]): void {
  for (let index = 0; index < counts.length; index++) (counts as number[])[index] = 0;
}

function empty(index: Writable<Standing>): void {
  zero(index.bits);
  zero(index.bySide);
  index.total = index.sides = 0;
}

/** One state that serves for combat after combat, and the editor that has the reducers write on it in place. */
export class LiveState implements Editor {
  readonly isInPlace = true;
  /** It goes up when anything changes. Each of the others is what it was when some part last did. */
  version = 0;
  /** A status or a post. */
  stationVersion = 0;
  statusVersion = 0;
  stepVersion = 0;
  /** Each chunk of 32 fighters. */
  readonly chunkVersions: number[] = [];
  /** Any condition with a name of each length. */
  private readonly conditionVersions = new Array<number>(32).fill(0);
  readonly state: Writable<CombatState> = {
    round: 0,
    fighters: [],
    beforeStep: null,
    standing: { bits: [0], bySide: [0, 0], total: 0, sides: 0 },
    field: { posts: {}, felled: [0, 0], waiting: [0, 0], encounter: 0, roundsBefore: 0, ledger: null },
    outcome: null,
  };
  readonly fighters: LiveFighter[] = [];
  /** Where each fighter is kept as a shared step found them. */
  private readonly spares: LiveFighter[] = [];
  /** The ids of those whose spares are in use. */
  private readonly changed: number[] = [];
  private changes = 0;
  private size = 0;
  private beforeStep: LiveFighter[][] = [];
  /** For each size of combat, since a campaign's fights have many. */
  private readonly lists: { now: LiveFighter[][]; before: LiveFighter[][] }[] = [];
  private posts: CombatState['field']['posts'] | undefined = undefined;
  private indexes: Standing[] = [];

  constructor(size: number) {
    this.resize(size);
  }

  /** The same object stands for this id in every combat. */
  fighterAt(id: number): LiveFighter {
    while (this.fighters.length <= id) {
      this.fighters.push(new LiveFighter());
      this.spares.push(new LiveFighter());
      this.changed.push(0);
    }
    return this.fighters[id] as LiveFighter;
  }

  /** Gives the state before the first event of a combat. What it was before is lost. */
  restart(): CombatState {
    const { state, size } = this;
    this.keepBeforeStep(state, false);
    for (let id = 0; id < size; id++) {
      const fighter = this.fighters[id] as LiveFighter;
      fighter.hasJoined = false;
      fighter.reset(0, 'waiting', 0);
    }
    const field: Writable<CombatState['field']> = state.field;
    if (field.posts !== this.posts) {
      this.posts = field.posts;
      this.indexes = Object.values(field.posts).filter((index) => index !== NO_ONE_STANDING);
    }
    for (let at = 0; at < this.indexes.length; at++) empty(this.indexes[at] as Standing);
    empty(state.standing);
    zero(field.felled);
    zero(field.waiting);
    field.encounter = field.roundsBefore = state.round = 0;
    state.outcome = null;
    this.stationVersion = this.statusVersion = ++this.version;
    return state;
  }

  /** Makes room for so many fighters from the next `restart`. */
  resize(size: number): void {
    this.keepBeforeStep(this.state, false);
    this.fighterAt(size);
    const list = (): LiveFighter[][] => inChunks(this.fighters.slice(0, size));
    const { now, before } = (this.lists[size] ??= { now: list(), before: list() });
    while (this.chunkVersions.length < now.length) this.chunkVersions.push(0);
    this.state.fighters = now;
    this.beforeStep = before;
    this.size = size;
  }

  open(state: CombatState): Writable<CombatState> {
    this.version++;
    return state;
  }

  fighter(next: CombatState, id: number): LiveFighter {
    const fighter = this.fighters[id];
    if (fighter === undefined || !fighter.hasJoined) throw notJoined(id);
    if (next.beforeStep !== null && fighter.asStepBegan === fighter) this.keep(fighter, id);
    this.chunkVersions[id >> 5] = this.version;
    return fighter;
  }

  private keep(fighter: LiveFighter, id: number): void {
    const spare = this.spares[id] as LiveFighter;
    spare.copy(fighter);
    this.showAsStepBegan(id, spare);
    this.changed[this.changes++] = id;
  }

  private showAsStepBegan(id: number, shown: LiveFighter): void {
    (this.fighters[id] as LiveFighter).asStepBegan = shown;
    (this.beforeStep[id >> 5] as LiveFighter[])[id & 31] = shown;
  }

  join(_: CombatState, id: number, side: number, hp: number): void {
    const fighter = this.fighters[id] as LiveFighter;
    fighter.reset(side, 'standing', hp);
    fighter.hasJoined = true;
    this.stationVersion = this.statusVersion = this.chunkVersions[id >> 5] = this.version;
  }

  setStation(live: LiveFighter, status: Status, post: string): void {
    if (live.status !== status) this.statusVersion = this.version;
    live.status = status;
    live.post = post;
    this.stationVersion = this.version;
  }

  setCondition(live: LiveFighter, name: string, value: number): void {
    this.conditionVersions[name.length & 31] = this.version;
    live.conditionList = listWith(live.conditionList, name, value);
  }

  setCounter(live: LiveFighter, name: string, value: number): void {
    live.counterList = listWith(live.counterList, name, value);
  }

  keepBeforeStep(next: Writable<CombatState>, keeps: boolean): void {
    while (this.changes > 0) {
      const id = this.changed[--this.changes] as number;
      this.showAsStepBegan(id, this.fighters[id] as LiveFighter);
    }
    next.beforeStep = keeps ? this.beforeStep : null;
    this.stepVersion = this.version;
  }

  /** False only if nobody has gained or lost the condition since that version. */
  mayHaveChanged(condition: string, since: number): boolean {
    return (this.conditionVersions[condition.length & 31] as number) > since;
  }
}
