import { Driver, type Listener } from '../../engine/driver.js';
import { type CombatEvent, NOBODY } from '../../events/event.js';
import { counterOf } from '../../reducers/live-fighter.js';
import { LiveState } from '../../reducers/live-state.js';
import { fold } from '../../reducers/reduce.js';
import { fighterAt } from '../../reducers/selectors.js';

/** A change that a rule has made to a score of the campaign. */
export interface Change {
  readonly counter: string;
  readonly by: number;
  /** The id of the fighter in the campaign. */
  readonly who: number;
  readonly rule: string;
}

/** Plays one fight of a campaign as a combat of its own, on the campaign's dice and into its log. */
export class BoutDriver extends Driver implements Listener {
  /** They wait until the bout is over. */
  readonly changes: Change[] = [];
  /** The campaign's id for each fighter of the bout. */
  private ids: readonly number[] = [];
  private roundsBefore = 0;

  /** @param watched Each rule that can change a score of the campaign, with the counters of those scores. */
  constructor(
    private readonly outer: Driver,
    private readonly watched:
      { readonly rules: ReadonlySet<string>; readonly counters: ReadonlySet<string> } | undefined,
  ) {
    super(outer.haste && { ...outer.haste, live: new LiveState(0), seats: undefined });
    // A fold of its own has every event come by way of `apply`.
    if (watched) this.fold = (state, event, editor) => fold(state, event, editor);
    if (outer.choose) this.choose = outer.choose.bind(outer);
  }

  begin(ids: readonly number[], roundsBefore: number): void {
    if (ids.length !== this.ids.length) this.live?.resize(ids.length);
    this.restart();
    this.ids = ids;
    if (this.haste) this.haste.seats = ids;
    this.roundsBefore = roundsBefore;
    this.listener = this.outer.listener && this;
  }

  face(sides: number, purpose: string, fighter: number): number {
    return this.outer.face(sides, purpose, this.ids[fighter] ?? NOBODY);
  }

  override apply(event: CombatEvent, rule: string): void {
    const { watched } = this;
    if (
      watched &&
      event.type === 'counter-set' &&
      watched.counters.has(event.purpose) &&
      watched.rules.has(rule)
    ) {
      const by = event.value - counterOf(fighterAt(this.state, event.target), event.purpose);
      this.changes.push({ counter: event.purpose, by, who: this.ids[event.target] as number, rule });
    }
    super.apply(event, rule);
  }

  record(
    { type, actor, target, purpose, detail, sides, value, basis }: CombatEvent,
    rule: string,
    round: number,
  ): void {
    const { ids } = this;
    this.outer.listener?.record(
      {
        type: type === 'combat-ended' ? 'fight-ended' : type,
        actor: actor < 0 ? NOBODY : (ids[actor] as number),
        target: target < 0 ? NOBODY : (ids[target] as number),
        purpose,
        detail,
        sides,
        value,
        basis,
      },
      rule,
      this.roundsBefore + round,
    );
  }
}
