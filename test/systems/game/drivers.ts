import { KeyedDice } from '../../../src/dice/keyed-dice.js';
import { Driver } from '../../../src/engine/driver.js';
import { KeyedDriver } from '../../../src/engine/keyed-driver.js';
import { play } from '../../../src/engine/procedure.js';
import { viewOf } from '../../../src/reducers/replay.js';
import { BUILT_IN_RULES } from '../../../src/systems/catalogue.js';
import { createSimulator, EventLog, procedureFor } from '../../../src/systems/simulator.js';

/** Puts in each task's place the first that was described alike, as the solver does. */
function merging(procedure) {
  const known = new Map();
  const perform = (task, agenda) => {
    const key = procedure.identify(task);
    if (!known.has(key)) known.set(key, task);
    procedure.perform(known.get(key), agenda);
  };
  return { ...procedure, perform };
}

/** The events of some combats, on the same dice whatever the driver. */
export function logOf(scenario, { combats = 3, pauses = false, merges = false } = {}) {
  const [dice, log] = [new KeyedDice(1, scenario.fighters), new EventLog()];
  const driver = Object.assign(new KeyedDriver(dice), { pauses, listener: log });
  const plain = procedureFor(scenario, BUILT_IN_RULES, driver);
  const procedure = merges ? merging(plain) : plain;
  for (let combat = 0; combat < combats; combat++) {
    dice.begin(combat);
    play(procedure, driver, scenario.maxRounds);
  }
  return log.events.map(({ seq: _, ...event }) => event);
}

/** How each of some combats ends, with no log. A batch then plans its goes from the first, and meets each combat twice. */
export function endingsOf(scenario, combats, { plainly = false } = {}) {
  const simulate = createSimulator(scenario, BUILT_IN_RULES, 1, { plainly, patience: 0 });
  const endings = () =>
    Array.from({ length: combats }, (_, combat) => JSON.stringify(viewOf(simulate(combat))));
  const first = endings();
  return [...first, ...(plainly ? first : endings())];
}

/** Goes through every way that the dice can fall, one whole combat at a time. It shares no code with the solver. */
class Exhaustive extends Driver {
  path = [];
  depth = 0;
  chance = 1;

  pick(chances) {
    const fork = (this.path[this.depth++] ??= { taken: 0, size: chances.length });
    this.chance *= chances[fork.taken];
    return fork.taken;
  }

  face(sides) {
    return 1 + this.pick(new Array(sides).fill(1 / sides));
  }

  /** Each result of some work with its chance, or undefined if there are more than `most`. */
  ways(work, most = Infinity) {
    const { path, depth, chance } = this;
    const found = [];
    this.path = [];
    do {
      Object.assign(this, { depth: 0, chance: 1 });
      found.push([work(), this.chance]);
      // The first way gives a fair idea of how many there are.
      if (found.length === 1 && 1 / this.chance > most) return undefined;
      while (this.path.length > 0 && ++this.path.at(-1).taken === this.path.at(-1).size) this.path.pop();
    } while (this.path.length > 0 && found.length <= most);
    Object.assign(this, { path, depth, chance });
    return found.length > most ? undefined : found;
  }

  until(attempt) {
    const settled = this.ways(attempt).filter(([value]) => value !== undefined);
    const total = settled.reduce((sum, [, chance]) => sum + chance, 0);
    return settled[this.pick(settled.map(([, chance]) => chance / total))][0];
  }
}

/** Each last state with its chance, or undefined if the dice can fall in more than `most` ways. */
export function everyEnding(scenario, most) {
  const driver = new Exhaustive();
  const procedure = procedureFor(scenario, BUILT_IN_RULES, driver);
  return driver.ways(() => play(procedure, driver, scenario.maxRounds), most);
}
