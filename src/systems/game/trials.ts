import { KeyedDice } from '../../dice/keyed-dice.js';
import { KeyedDriver } from '../../engine/keyed-driver.js';
import { roundStarted } from '../../events/create.js';
import type { CombatState, FighterState } from '../../reducers/state.js';
import type { Build, Figure } from './figure.js';
import { Play } from './play.js';

/** Each pair of builds has the most trials, unless there are so many pairs that they would pass the budget. */
const [MOST_TRIALS, FEWEST_TRIALS, BUDGET] = [200, 10, 80_000];
/** Most pairs of a campaign's builds never meet. */
const FEWEST_IN_CAMPAIGN = 100;

/**
 * Estimates the harm that a turn or an action does, by playing it apart from any combat, on fighters who are fresh and
 * with dice of its own. So it needs to know nothing of the game, and is the same in every combat and to the solver.
 */
export class Trials {
  private readonly dice: KeyedDice;
  private readonly driver: KeyedDriver;
  private readonly play: Play;
  private readonly fresh: CombatState;
  private readonly count: number;
  private readonly known = new Map<Build, Map<Build, number[]>>();

  constructor(private readonly asker: Play) {
    const { book } = asker;
    this.dice = new KeyedDice(1, book.scenario.fighters);
    this.driver = new KeyedDriver(this.dice);
    this.play = new Play(book, this.driver);
    for (const figure of this.play.cast.figures) this.play.join(figure);
    this.play.table.emit(roundStarted);
    this.fresh = this.driver.state;
    const pairs = this.play.cast.builds.length ** 2 / 4;
    this.count = Math.max(
      book.carried ? FEWEST_IN_CAMPAIGN : FEWEST_TRIALS,
      Math.min(MOST_TRIALS, Math.floor(BUDGET / pairs)),
    );
  }

  /** The mean share of a foe that self takes out, by the action with this number, or else by their usual turn. */
  harm(self: Figure, action: number | undefined, target: Figure): number {
    const { cast } = this.play;
    let byTarget = this.known.get(self.build);
    if (!byTarget) this.known.set(self.build, (byTarget = new Map<Build, number[]>()));
    let harms = byTarget.get(target.build);
    if (!harms) byTarget.set(target.build, (harms = []));
    // The first of each build stands for all, so that it does not matter who asks first.
    return (harms[(action ?? -1) + 1] ??= this.measure(
      cast.modelOf(self.build),
      action,
      cast.modelOf(target.build),
    ));
  }

  private shareLost(before: FighterState, after: FighterState): number {
    const [was, now] = [this.play.healthOf(before), this.play.healthOf(after)];
    // A score that counts up from nothing gives no measure of a whole fighter, so three of it is taken for one.
    return after.status === 'standing' ? Math.min(1, (was - now) / (was > 0 ? was : 3)) : 1;
  }

  private measure(self: Figure, action: number | undefined, target: Figure): number {
    const { play, driver, dice, fresh } = this;
    let total = 0;
    for (let trial = 0; trial < this.count; trial++) {
      driver.state = fresh;
      dice.begin(trial);
      play.machine.begin(self, false);
      if (action === undefined) play.machine.call(play.usualTurn(self.build), self, target);
      else play.actions(self.build)[action]?.take(self, [target]);
      play.machine.run();
      this.asker.driver.listener?.mused?.();
      const after = driver.state;
      for (const [chunk, fighters] of after.fighters.entries()) {
        for (const [index, fighter] of fighters === fresh.fighters[chunk] ? [] : fighters.entries()) {
          const was = fresh.fighters[chunk]?.[index];
          if (was && fighter !== was && fighter.side !== self.side) total += this.shareLost(was, fighter);
        }
      }
    }
    return total / this.count;
  }
}
