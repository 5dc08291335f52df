import type { Combatant } from './combatant.js';

let count = 0;

const UNKNOWN = Symbol('unknown');

/** What some work makes of a fighter's sheet and of the rules in force, which are all that it may read. It is done once. */
export class SheetFact<T, Options = void> {
  private readonly place = count++;

  constructor(private readonly work: (fighter: Combatant, options: Options) => T) {}

  of(fighter: Combatant, options: Options): T {
    const { facts } = fighter;
    const known = this.place < facts.length ? facts[this.place] : UNKNOWN;
    return known === UNKNOWN ? this.learn(fighter, options) : (known as T);
  }

  private learn(fighter: Combatant, options: Options): T {
    const { facts } = fighter;
    while (facts.length <= this.place) facts.push(UNKNOWN);
    return (facts[this.place] = this.work(fighter, options));
  }
}
