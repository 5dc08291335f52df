import { groupBy } from '../../base/group-by.js';
import { fold } from '../../base/spelling.js';
import type { Driver } from '../../engine/driver.js';
import type { Procedure } from '../../engine/procedure.js';
import { combatEnded, roundStarted } from '../../events/create.js';
import type { CombatEvent } from '../../events/event.js';
import { counterOn, setCounter } from '../../language/counters.js';
import { STEP_END, WHILE_DOWN } from '../../language/game.js';
import { countersOf } from '../../language/logged.js';
import { partsOfRule } from '../../language/written-rule.js';
import { endedWith } from '../declared.js';
import { Book } from './book.js';
import type { Figure } from './figure.js';
import { castingOf, describeTask, type Job, Jobs, type Task, task } from './jobs.js';
import { drawingLots } from './lots.js';
import { describePaused, type Paused } from './machine.js';
import { ordering, type Step } from './order.js';
import { type Opening, Plans } from './plans.js';
import { Play } from './play.js';
import type { GameScenario } from './scenario.js';
import { timing, wholeTurn } from './turn.js';

/** The counter that holds a fighter's place in an order that is settled once for the combat. */
const PLACE = 'place-in-order';

const plain = (name: string, act: () => void): Job<undefined> => ({
  act,
  describe: () => name,
  casting: () => ({ ids: [], recast: () => undefined }),
});
const forOne = (name: string, queue: string, act: (who: Figure) => void): Job<Figure> => ({
  act,
  describe: ({ id }) => `${name} ${id}`,
  casting: ({ id }, at) => ({ ids: [id], recast: ([other = id]) => at(other), queue }),
});
const forStep = (
  name: string,
  { apart, by, per }: Book['game']['order'],
  act: (who: Step) => void,
): Job<Step> => ({
  act,
  describe: (who) => `${name} ${who.map(({ id }) => id).join(' ')}`,
  casting: (who, at) => ({
    ids: who.map(({ id }) => id),
    recast: (ids) => ids.map(at),
    ...(by !== undefined && per !== 'side' && { step: name }),
    ...(apart === true && who.length === 1 && { queue: name }),
  }),
});

const NOBODY: Step = [];

/** Those of a step for whom a test holds. Seldom is a new list needed. */
const those = (step: Step, holds: (who: Figure) => boolean): Step =>
  step.every(holds) ? step : step.length === 1 ? NOBODY : step.filter(holds);

export interface Stages {
  /** For the fighters who are lined up now. */
  readonly procedure: () => Procedure<Task>;
  /** Gives them the moment `downtime`, all at once. */
  readonly downtime: () => void;
}

/** The rounds and steps that every game has. */
export function stagesOf(play: Play): Stages {
  const { book, driver } = play;
  const jobs = new Jobs(driver);
  const { board, blows, cast, fates, machine, table } = play;
  const [inSteps, turnOf] = [ordering(play), play.lazily((build) => wholeTurn(play, build))];
  // In a campaign, an id is not the same fighter from one fight to the next.
  const plans = driver.haste && !book.carried ? new Plans(play, driver.haste) : undefined;
  const isSettledOnce = book.game.order.each === 'combat';
  const turnsOnOthers = ['round', 'allies', 'foes', ...book.game.modifiers.map(fold)].some((word) =>
    book.vital.has(word),
  );
  const tendsDowned = book.heard.has(WHILE_DOWN);
  const had = new Set(cast.builds.flatMap(({ rules }) => rules.map(([{ id }]) => id)));
  const eachRound = book.rules
    .filter(({ id }) => had.has(id))
    .flatMap((rule) =>
      partsOfRule(rule)
        .filter(({ per }) => per === 'round')
        .map((part) => ({ counter: countersOf(rule, part).used, own: play.tableOf(rule) })),
    );

  const stands = (who: Figure): boolean => board.stands(who);
  const isDown = (who: Figure): boolean => tendsDowned && !stands(who) && board.status(who) === 'down';
  const hasPlace = (who: Figure): boolean => stands(who) || isDown(who);

  /**
   * Whether a go that has a step to itself is sure to be judged next. If it decides the fight, it then calls for the
   * judging itself, so that the solver does not count each last state twice: before the verdict, and after.
   */
  const judgesAtOnce =
    driver.pauses &&
    !turnsOnOthers &&
    ![WHILE_DOWN, STEP_END, 'encounter-end', 'combat-end'].some((moment) => book.heard.has(moment));

  function run(): void {
    const paused = machine.run();
    if (paused) jobs.next(goOn, paused);
    else {
      blows.close();
      if (judgesAtOnce && driver.state.standing.sides < 2 && !driver.state.beforeStep) judge();
    }
  }

  const goOn: Job<Paused> = {
    describe: describePaused,
    act(paused) {
      machine.resume(paused);
      run();
    },
  };

  /** One fighter's turn, or else their moment. `isLate` is whether another has gone before them in a shared step. */
  const go = (moment: string | undefined, isLate: boolean): Job<Figure> => {
    const raised = moment === undefined ? undefined : play.moment(moment);
    const start = (who: Figure): void => {
      if (raised) raised.raise(who, undefined);
      else machine.call(turnOf(who.build), who, undefined);
    };
    const openings = plans ? cast.figures.map((who) => plans.openingFor(who)) : [];
    return forOne(`${moment ?? 'turn'}${isLate ? ', late,' : ''} of`, moment ?? 'turn', (who) => {
      machine.begin(who, isLate);
      if (driver.listener === undefined && plans?.plays(openings[who.id] as Opening, who, start)) return;
      blows.reset();
      start(who);
      run();
    });
  };

  const close = plain('close', () => table.endStep());

  /** Makes the function that gives some fighters one step, for their turns or for a moment. */
  function sharing(moment?: string): (step: Step) => void {
    const [inOrder, first, late] = [drawingLots(play, moment), go(moment, false), go(moment, true)];
    const purpose = moment ?? '';
    return (step) => {
      if (step.length === 1) {
        const who = step[0] as Figure;
        table.startStep(who, purpose, 1);
        if (jobs.isNow(first, who)) first.act(who);
        return;
      }
      const order = inOrder(step);
      table.startStep(order[0] as Figure, purpose, order.length);
      for (let index = 0; index < order.length; index++)
        jobs.next(index === 0 ? first : late, order[index] as Figure);
      jobs.next(close, undefined);
    };
  }

  /** Makes the function that gives everyone standing a moment. It does nothing if nobody has steps for it. */
  function forAll(moment: string): () => void {
    const [share, raised] = [sharing(moment), play.moment(moment)];
    const hearers = cast.roles.filter(({ build }) => raised.isHeardBy(build));
    const all = plain(moment, () => {
      machine.begin(cast.at(0), false);
      let step: Figure[] | undefined;
      for (const who of cast.players ? cast.figures : hearers)
        if (stands(who) && raised.mightFire(who, undefined)) (step ??= []).push(who);
      if (step) share(step);
    });
    return hearers.length > 0 ? () => jobs.next(all, undefined) : () => undefined;
  }

  const [combatStart, roundStart, stepEnd, roundEnd, encounterEnd, combatEnd] = [
    forAll('combat-start'),
    forAll('round-start'),
    forAll(STEP_END),
    forAll('round-end'),
    forAll('encounter-end'),
    forAll('combat-end'),
  ];
  const end: Job<CombatEvent> = {
    act: (ending) => table.emit(ending),
    describe: ({ purpose, value }) => `${purpose} ${value}`,
  };

  function finish(ending: CombatEvent): void {
    encounterEnd();
    combatEnd();
    jobs.next(end, ending);
  }

  const judging = plain('judge', () => {
    if (turnsOnOthers) fates.sweep();
    const { sides, bySide } = driver.state.standing;
    if (sides < 2) finish(endedWith(sides === 1 ? bySide.findIndex((count) => count > 0) : undefined));
  });
  const judge = (): void => {
    if (jobs.isNow(judging, undefined)) judging.act(undefined);
  };

  const [shareTurns, startClocks] = [sharing(), timing(play)];
  const turns = forStep('turns of', book.game.order, (step) => {
    const able = those(step, stands);
    if (able.length === 0) return;
    startClocks(able);
    shareTurns(able);
    stepEnd();
    judge();
  });

  const [downedInOrder, whileDown] = [drawingLots(play, WHILE_DOWN), go(WHILE_DOWN, false)];
  const downedThenTurns = forStep('step of', book.game.order, (step) => {
    if (step.some(isDown)) {
      for (const who of downedInOrder(step.filter(isDown))) jobs.next(whileDown, who);
      judge();
    }
    if (jobs.isNow(turns, step)) turns.act(step);
  });

  /** The order as it was settled, so that a combat that is played straight through need not read it from the state. */
  let settled: readonly Step[] | undefined;

  function steps(): readonly Step[] {
    const { figures } = cast;
    const areAllUp = figures.every(stands);
    if (!isSettledOnce) return inSteps(areAllUp ? figures : figures.filter(hasPlace));
    if (driver.pauses || !settled) {
      const places = groupBy(driver.pauses ? figures.filter(hasPlace) : figures, (who) =>
        counterOn(who, PLACE, table),
      );
      settled = [...places].sort(([a], [b]) => a - b).map(([, step]) => step);
    }
    return areAllUp ? settled : settled.map((step) => those(step, hasPlace));
  }

  const order = plain('order', () => {
    const job = tendsDowned ? downedThenTurns : turns;
    for (const step of steps()) if (jobs.isNow(job, step) && step.length > 0) job.act(step);
  });
  const [hearsStart, hearsEnd] = [
    book.heard.has('round-start') || turnsOnOthers,
    book.heard.has('round-end'),
  ];

  const round = plain('round', () => {
    table.emit(roundStarted);
    for (const { counter, own } of eachRound)
      for (const who of cast.figures) if (board.counter(who, counter) !== 0) own.setCounter(who, counter, 0);
    roundStart();
    if (hearsStart) judge();
    if (jobs.isNow(order, undefined)) order.act(undefined);
    roundEnd();
    if (hearsEnd) judge();
  });

  const places = plain('places', () => {
    const { figures } = cast;
    const placed = figures.filter(hasPlace);
    const all = inSteps(placed);
    settled = placed.length === figures.length ? all : undefined;
    let place = 0;
    for (const step of all) {
      place++;
      for (const who of step) setCounter(who, PLACE, place, table);
    }
  });

  const join = forOne('join', 'join', (who) => play.join(who));
  const enter = plain('enter', () => {
    fates.sweep();
    judge();
    combatStart();
    judge();
    if (isSettledOnce) jobs.next(places, undefined);
  });

  const rounds: Procedure<Task> = {
    opening: [],
    nextRound: task(round, undefined),
    timeUp: task(
      plain('time up', () => finish(combatEnded('unresolved'))),
      undefined,
    ),
    perform: (each, agenda) => jobs.perform(each, agenda),
    describe: describeTask,
    identify: describeTask,
    casting: (each) => castingOf(each, (id) => cast.at(id)),
  };
  const procedure = (): Procedure<Task> => {
    const opening = [task(enter, undefined)];
    for (let id = cast.figures.length - 1; id >= 0; id--) opening.push(task(join, cast.at(id)));
    return { ...rounds, opening };
  };
  return { procedure, downtime: forAll('downtime') };
}

export const gameProcedure = (scenario: GameScenario, driver: Driver): Procedure<Task> =>
  stagesOf(new Play(new Book(scenario), driver)).procedure();
