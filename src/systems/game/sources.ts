import type { Cup } from '../../dice/keyed-dice.js';
import type { LiveFighter } from '../../reducers/live-fighter.js';
import type { Gauge } from './gauge.js';

/** Something that is worked out from the state as a whole, and so is quicker to ask again than to plan for. */
export interface Question {
  readonly answer: (first: number, second: number) => number;
  /** Which of the changes that steps make can change the answer. */
  readonly heeds: 'none' | 'status' | 'any';
}

type Kind = 'die' | 'now' | 'before-step' | 'question';

/** Where steps find something out. One class serves, so that a walk through a plan is quick. */
export class Source {
  /**
   * @param first A die's sides, or else the first thing that a question is given.
   * @param second Who rolls the die or has the gauge, or else the second thing.
   */
  constructor(
    readonly number: number,
    readonly kind: Kind,
    readonly first: number,
    readonly second: number,
    readonly cup: Cup | undefined,
    readonly gauge: Gauge | undefined,
    readonly question: Question | undefined,
    private readonly of: LiveFighter | undefined,
  ) {}

  findOut(): number {
    const { kind, of } = this;
    if (kind === 'now') return (this.gauge as Gauge).of(of as LiveFighter);
    if (kind === 'die') return (this.cup as Cup).roll(this.first, this.second);
    if (kind === 'question') return (this.question as Question).answer(this.first, this.second);
    return (this.gauge as Gauge).of((of as LiveFighter).asStepBegan);
  }
}

/** More than there can be fighters. */
const IDS = 2 ** 13;

/** Keeps one of each source. */
export class Sources {
  readonly all: Source[] = [];
  private readonly known = new Map<unknown, Map<number, Source>>();

  die(cup: Cup, sides: number, roller: number): Source {
    return this.one(cup, 'die', sides, roller, cup);
  }

  look(gauge: Gauge, kind: 'now' | 'before-step', id: number, of: LiveFighter): Source {
    const marked = gauge.kind === 'counter' || gauge.kind === 'condition';
    const first = (kind === 'now' ? 0 : 3) + (marked ? (gauge.kind === 'counter' ? 1 : 2) : 0);
    return this.one(marked ? gauge.mark : gauge.kind, kind, first, id, undefined, gauge, undefined, of);
  }

  question(question: Question, first: number, second: number): Source {
    return this.one(question, 'question', first, second, undefined, undefined, question);
  }

  // prettier-ignore
  private one(key: unknown, kind: Kind, first: number, second: number, cup?: Cup, gauge?: Gauge, question?: Question, of?: LiveFighter): Source {
    let byNumbers = this.known.get(key);
    if (!byNumbers) this.known.set(key, (byNumbers = new Map<number, Source>()));
    let source = byNumbers.get(first * IDS + second);
    if (!source) {
      source = new Source(this.all.length, kind, first, second, cup, gauge, question, of);
      byNumbers.set(first * IDS + second, source);
      this.all.push(source);
    }
    return source;
  }
}
