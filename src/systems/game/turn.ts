import { stepsOfGame, turnStepsOf } from '../../language/game.js';
import { interned } from '../../base/interned.js';
import { fold } from '../../base/spelling.js';
import { counterSet, nobody } from '../../events/create.js';
import { countersOf } from '../../language/logged.js';
import { within } from '../../language/situation.js';
import { nameOfRule, partsOfRule, stepsOfRule } from '../../language/written-rule.js';
import { takesAction } from './actions.js';
import type { Condition } from './condition.js';
import type { Build, Figure } from './figure.js';
import { type Frame, type Reading, Routine } from './frame.js';
import { Gate } from './gate.js';
import type { Play } from './play.js';
import { unpacked } from './saves.js';
import { Scope } from './scope.js';
import { StepCompiler } from './steps.js';

function recharging(play: Play, build: Build, routine: Routine): void {
  // An ability of one of their attacks is theirs to recharge too.
  const figure = play.cast.modelOf(build);
  const attacks = [figure, ...figure.alternatives].flatMap((each) => each.attacks);
  const rules = new Map(
    [...attacks.flatMap((each) => each.build.rules), ...build.rules].map(([rule]) => [rule.id, rule]),
  );
  for (const rule of rules.values()) {
    for (const part of partsOfRule(rule)) {
      const { recharge } = part;
      if (!recharge) continue;
      const [table, { spent }, purpose] = [
        play.tableOf(rule),
        countersOf(rule, part),
        interned(`recharge:${rule.id}`),
      ];
      routine.stop();
      routine.add(({ self }) => {
        if (play.board.counter(self, spent) === 0) return;
        play.machine.hasBranched = true;
        if (!within(recharge, table.roll(6, purpose, self))) return;
        table.emit(counterSet(self, spent, 0));
        table.note('rule-applied', self, nobody, 'recharges', 0, 0, nameOfRule(rule));
      });
    }
  }
}

/** Whether some rule takes self's turn from them. */
function skipping(play: Play, build: Build): Reading<boolean> {
  const gates = build.rules.flatMap(([rule, options]) =>
    partsOfRule(rule)
      .filter(({ skipsTurn }) => skipsTurn)
      .map((part) => ({
        gate: new Gate(new Scope(play, build, { rule, options }), rule, part),
        table: play.tableOf(rule),
      }))
      .filter(({ gate }) => !gate.isShut && !gate.due.isZero),
  );
  return (frame) => {
    for (const { gate, table } of gates) {
      if (!gate.isDue(frame)) continue;
      table.note('rule-applied', frame.self, nobody, 'loses-turn', 0, 0, '');
      return true;
    }
    return false;
  };
}

/** The conditions that some step gives for a time. */
function timedIn({ conditions, book, cast }: Play): Condition[] {
  const rules = new Set(cast.builds.flatMap((build) => build.rules.map(([rule]) => rule)));
  const given = [...stepsOfGame(book.game), ...[...rules].flatMap(stepsOfRule)].flatMap((step) =>
    (step.for ?? step.until) === undefined ? [] : [fold(step.give ?? '')],
  );
  return [...conditions].flatMap(([word, condition]) => (given.includes(word) ? [condition] : []));
}

/** Makes the function that starts the clock of each timed condition, for those whose turns are about to begin. */
export function timing(play: Play): (fighters: readonly Figure[]) => void {
  const timed = timedIn(play).filter(({ canBeGiven }) => canBeGiven);
  const isUnmarked = (who: Figure): boolean => play.board.isUnmarked(who);
  return (fighters) => {
    if (timed.length === 0 || fighters.every(isUnmarked)) return;
    for (const condition of timed)
      for (const who of fighters)
        if (play.board.read(condition, who) !== 0)
          condition.timer.beginTurn(who, play.tableOf(condition.rule));
  };
}

/** All of a fighter's turn: what comes round the game's own steps, and the choice between those and an action. */
export function wholeTurn(play: Play, build: Build): Routine {
  const { board, book, machine, saves, fates } = play;
  const routine = new Routine('whole turn');
  const [timed, actions, skips] = [timedIn(play), play.actions(build), skipping(play, build)];
  const raise = (name: string): void => {
    const moment = play.moment(name);
    if (!moment.isHeardBy(build)) return;
    routine.put(({ self }) => {
      moment.raise(self, undefined);
    });
  };

  const usual = (): void => {
    const steps = turnStepsOf(book.game);
    // A turn that only attacks needs no routine of its own.
    if (steps.length === 1 && steps[0]?.attack === 'all' && Object.keys(steps[0]).length === 1)
      new StepCompiler(new Scope(play, build, {}, routine)).steps(steps);
    else
      routine.add(
        ({ self, target }) => (machine.call(play.usualTurn(build), self, target).types = build.types),
      );
  };

  recharging(play, build, routine);
  raise('turn-start');
  routine.stop();
  routine.onlyIf(
    (frame) => {
      frame.target =
        board.seemsToStand(frame.self, frame) && !skips(frame) ? play.foes.pickFor(frame.self) : undefined;
      return frame.target !== undefined;
    },
    () => {
      if (actions.length === 0) usual();
      else {
        routine.stop();
        routine.onlyIf((frame) => !takesAction(actions, frame, play), usual);
      }
    },
  );
  if (timed.length > 0 || book.heard.has('turn-end')) routine.put((frame) => (frame.target = undefined));
  raise('turn-end');
  // Saved policies count a routine's instructions.
  for (const condition of timed.filter(({ canBeGiven }) => canBeGiven || play.driver.pauses)) {
    const table = play.tableOf(condition.rule);
    const endTurn = (self: Figure, frame: Frame): void => {
      condition.timer.endTurn(
        self,
        table,
        (until) => board.stands(self) && saves.passes(self, unpacked(until), frame, table),
      );
      if (condition.isVital) fates.settle(self, self, frame);
    };
    routine.stop();
    routine.put((frame) => {
      if (board.read(condition, frame.self) !== 0) endTurn(frame.self, frame);
    });
  }
  return routine;
}
