import type { Listener } from '../engine/driver.js';
import type { Scenario } from '../engine/scenario.js';
import type { CombatEvent } from '../events/event.js';
import { loadSimulator } from './load-simulator.js';
import { stopInCombat } from './stop.js';

const MAX_COMBATS = 64;
/** No further combat is begun after this many events. */
const ENOUGH_EVENTS = 50_000;
/** A combat is cut off after this many, and the rest of it is projected. */
const MAX_EVENTS = 1_000_000;
/** Fewer rounds than this could pass without harm by mere luck. */
const TELLING_ROUNDS = 50;

export interface Pilot {
  readonly eventsPerCombat: number;
  readonly warnings: readonly string[];
}

class CutOff extends Error {}

class Watcher implements Listener {
  events = 0;
  round = 0;
  fallen = 0;
  harmed = false;

  record({ type, purpose, value }: CombatEvent, _rule: string, round: number): void {
    this.round = round;
    if (type === 'status-changed') this.fallen += purpose === 'standing' ? -1 : 1;
    if (type === 'status-changed' || (type === 'hit-points-lost' && value > 0)) this.harmed = true;
    if (++this.events >= MAX_EVENTS) throw new CutOff();
  }

  /** Supposes that a combat that was cut off goes on at the same pace, until half have fallen or time is up. */
  projected({ maxRounds, fighters }: Scenario): number {
    const untilTimeUp = maxRounds / Math.max(1, this.round);
    return this.events * Math.max(1, Math.min(untilTimeUp, fighters.length / 2 / Math.max(0, this.fallen)));
  }
}

/** Plays a run's first few combats, in bounded time, to learn how large the run will be. */
export function flyPilot(scenario: Scenario, seed: number, combats: number): Pilot {
  const simulate = loadSimulator(scenario, seed);
  let [played, events, rounds, stuck] = [0, 0, 0, true];
  for (; played < Math.min(combats, MAX_COMBATS) && events < ENOUGH_EVENTS; played++) {
    const watcher = new Watcher();
    try {
      if (simulate(played, watcher).outcome?.kind !== 'unresolved') stuck = false;
      events += watcher.events;
    } catch (error) {
      if (!(error instanceof CutOff)) throw stopInCombat(error, played, seed);
      events += watcher.projected(scenario);
    }
    rounds += watcher.round;
    if (watcher.harmed) stuck = false;
  }
  const warning =
    `No one hurt anyone in ${rounds.toLocaleString('en')} trial rounds, so this fight may never end. ` +
    `A combat still going after ${scenario.maxRounds.toLocaleString('en')} rounds counts as unresolved.`;
  return { eventsPerCombat: events / played, warnings: stuck && rounds >= TELLING_ROUNDS ? [warning] : [] };
}
