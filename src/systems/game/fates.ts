import type { Table } from '../../engine/table.js';
import { isHelpless, type Status } from '../../events/event.js';
import type { WayOut } from '../../language/game.js';
import type { Build, Figure } from './figure.js';
import { type Frame, type Reading, Routine } from './frame.js';
import { lazilyFrom } from './likeness.js';
import type { Moment } from './moment.js';
import type { Play } from './play.js';
import { Scope } from './scope.js';

export const statusOf = (way: WayOut): Status => (way === 'helpless' ? 'paralysed' : way);

function isFalling(who: Figure, frame: Frame | undefined, fall: Routine): boolean {
  for (let each = frame; each; each = each.caller)
    if (each.routine === fall && each.self.id === who.id && each.at < fall.instructions.length) return true;
  return false;
}

/** Puts fighters out of the fight, by the game's `out` or by a step, and brings the healed back. */
export class Fates {
  private readonly tests: (build: Build) => readonly { status: Status; holds: Reading }[];
  /** The moment `falling`, and then `out` once more. */
  private readonly fall = new Routine('fall');
  private readonly kill: Moment | undefined;
  private readonly falling: Moment | undefined;

  constructor(private readonly play: Play) {
    const tests = play.book.game.out.map(([, test]) => test);
    this.tests = lazilyFrom(play, tests, (build) => {
      const scope = new Scope(play, build);
      return play.book.game.out.map(([way, test]) => ({ status: statusOf(way), holds: scope.amount(test) }));
    });
    this.kill = play.book.follows('kill') ? play.moment('kill') : undefined;
    this.falling = play.book.follows('falling') ? play.moment('falling') : undefined;
    this.fall.add(({ self, target }) => this.falling?.raise(self, target));
    this.fall.add(({ self, target = self }) => this.apply(self, this.due(self), target, play.table));
  }

  /** The status that the game's `out` gives a fighter as they are now, if any. */
  due(who: Figure): Status | undefined {
    const { plain } = who;
    for (const { status, holds } of this.tests(plain.build)) if (holds(plain.alone) !== 0) return status;
    return undefined;
  }

  /** After a change to something that `out` reads. */
  settle(who: Figure, cause: Figure, frame: Frame | undefined): void {
    const { board, machine, table } = this.play;
    const status = this.due(who);
    if (status === undefined) return;
    if (!this.falling?.isHeardBy(who.build)) this.apply(who, status, cause, table);
    else if (isFalling(who, frame, this.fall)) return;
    else if (board.stands(who)) machine.call(this.fall, who, cause).live = true;
    else this.apply(who, status, cause, table);
  }

  /** Puts out all who are due to be, at once, and then any whom that brings down in turn. */
  sweep(): void {
    const { board, cast, machine, table } = this.play;
    machine.begin(cast.at(0), false);
    for (;;) {
      let due: [Figure, Status][] | undefined;
      for (const who of cast.figures) {
        const status = board.stands(who) ? this.due(who) : undefined;
        if (status !== undefined) (due ??= []).push([who, status]);
      }
      if (!due) return;
      for (const [who, status] of due) this.apply(who, status, who, table);
    }
  }

  /** One who is out already can only die. */
  apply(who: Figure, status: Status | undefined, cause: Figure, table: Table): void {
    const { board } = this.play;
    if (status === undefined) return;
    const stood = board.stands(who);
    if (!stood && !(status === 'dead' && isHelpless(board.status(who)))) return;
    board.setStatus(who, status, cause, table);
    if (stood && cause.side !== who.side) this.kill?.raise(cause, who);
  }

  /** After healing: one who is down gets up if `out` no longer holds. */
  rouse(who: Figure, healer: Figure, table: Table): void {
    const { board } = this.play;
    if (board.status(who) === 'down' && this.due(who) === undefined)
      board.setStatus(who, 'standing', healer, table);
  }
}
