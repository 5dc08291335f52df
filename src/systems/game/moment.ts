import { type Term, termOf, valueOf } from '../../dice/term.js';
import { roleAt, WHILE_DOWN } from '../../language/game.js';
import { momentOf, partsOfRule } from '../../language/written-rule.js';
import type { Build, Figure } from './figure.js';
import { type Frame, type Reading, Routine } from './frame.js';
import { Gate } from './gate.js';
import type { Play } from './play.js';
import { Scope } from './scope.js';
import { StepCompiler } from './steps.js';

/** The game's steps for a moment, or those of one part of a rule. */
interface Listener {
  readonly routine: Routine;
  /** It is 0 only if the steps would not be taken. It rolls and spends nothing. */
  readonly seemsDue: Term<Frame>;
  /** Whether they turn on dice or other formulas too, and so are always taken for steps that might fire. */
  readonly isUnsure: boolean;
}

/** One build's steps for a moment. */
interface Hearing {
  readonly listeners: readonly Listener[];
  readonly isUnsure: boolean;
}

const NO_LISTENERS: Hearing = { listeners: [], isUnsure: false };

/** Runs the game's steps for one moment, and then those of each rule. */
export class Moment {
  private readonly hearing: (build: Build) => Hearing;
  private readonly role: ReturnType<typeof roleAt>;

  constructor(
    private readonly play: Play,
    name: string,
  ) {
    this.role = roleAt(name);
    this.hearing = play.lazily((build) =>
      play.book.heard.has(name) ? this.hearingOf(this.compile(name, build)) : NO_LISTENERS,
    );
  }

  isHeardBy(build: Build): boolean {
    return this.hearing(build).listeners.length > 0;
  }

  /** Whether any of the steps might be taken, as things stand. */
  mightFire(self: Figure, target: Figure | undefined): boolean {
    const { listeners, isUnsure } = this.hearing(self.build);
    return isUnsure || this.firstToFire(listeners, self, target, undefined) < listeners.length;
  }

  /** Has the steps run next. `isNext` is false if others will then be put before them. */
  raise(self: Figure, target: Figure | undefined, isNext = true, types?: readonly string[]): void {
    const { listeners } = this.hearing(self.build);
    const first = isNext ? this.firstToFire(listeners, self, target, types) : 0;
    for (let index = listeners.length - 1; index >= first; index--)
      this.setScene(this.play.machine.call((listeners[index] as Listener).routine, self, target), types);
  }

  private setScene(frame: Frame, types: readonly string[] | undefined): void {
    if (types) frame.types = types;
    if (this.role) frame.defends = this.role === 'defender';
  }

  /** Most rules do not apply at most moments, and this finds that out without the cost of starting them. */
  private firstToFire(
    listeners: readonly Listener[],
    self: Figure,
    target: Figure | undefined,
    types: readonly string[] | undefined,
  ): number {
    if (listeners.length === 0) return 0;
    const frame = this.play.machine.imagine(self, target);
    this.setScene(frame, types);
    let index = 0;
    while (index < listeners.length && valueOf((listeners[index] as Listener).seemsDue, frame) === 0) index++;
    return index;
  }

  private hearingOf(all: readonly Listener[]): Hearing {
    const isUnsure = all.some((listener) => listener.isUnsure);
    // Saved policies name the steps that wait, those that will come to nothing included.
    if (this.play.driver.pauses)
      return {
        listeners: all.map((each) => (each.isUnsure ? { ...each, seemsDue: termOf(1) } : each)),
        isUnsure,
      };
    const possible = all.filter(({ seemsDue }) => !seemsDue.isZero);
    // One always stays, since steps that are put before these take their view of the fight from them.
    return { listeners: possible.length > 0 ? possible : all.slice(0, 1), isUnsure };
  }

  private compile(moment: string, build: Build): Listener[] {
    const { play } = this;
    const { board, book } = play;
    const isThere: Reading<boolean> =
      moment === WHILE_DOWN
        ? ({ self }) => board.status(self) === 'down'
        : (frame) => board.seemsToStand(frame.self, frame);
    const own = book.game.moments
      .filter(([name]) => name === moment)
      .flatMap(([, steps]) => {
        const scope = new Scope(play, build, { moment }, new Routine(moment));
        const fires: Reading<boolean> = (frame) => {
          play.machine.lapped(frame.self, play.table);
          return isThere(frame);
        };
        const [only, another] = steps;
        const guard = new Scope(play, build, { moment });
        const test = guard.amount(
          only && !another && !only.else && !only.who && !only.say ? (only.if ?? 1) : 1,
        );
        const isUnsure = guard.hasEffects;
        const seemsDue = termOf(isUnsure ? 1 : test);
        scope.routine.onlyIf(fires, () => new StepCompiler(scope).steps(steps));
        return scope.routine.instructions.length > 1 ? [{ routine: scope.routine, seemsDue, isUnsure }] : [];
      });
    const ruled = build.rules.flatMap(([rule, options]) =>
      partsOfRule(rule).flatMap((part, index) => {
        if (momentOf(part) !== moment) return [];
        const routine = new Routine(`${rule.id}:${index}`, rule.id);
        const scope = new Scope(play, build, { rule, options, moment }, routine);
        const gate = new Gate(scope, rule, part);
        if (gate.isShut) return [];
        const isUnsure = scope.hasEffects;
        const compiler = new StepCompiler(scope, part);
        routine.onlyIf(
          (frame) => isThere(frame) && gate.pass(frame),
          () => {
            compiler.paid(gate);
            compiler.steps(part.do);
          },
        );
        return [{ routine, seemsDue: gate.seemsDue, isUnsure }];
      }),
    );
    return [...own, ...ruled];
  }
}
