import { interned } from '../base/interned.js';
import type { Table } from '../engine/table.js';
import { conditionGained, conditionLost, counterSet, type Someone } from '../events/create.js';
import { conditionOf } from '../reducers/live-fighter.js';
import { fighterAt } from '../reducers/selectors.js';
import { counterOn } from './counters.js';
import { namesReadBy, partsOfRule, splitName, stepsOfRule, type WrittenRule } from './written-rule.js';

interface MarkReader<Bearer> {
  counter(bearer: Bearer, name: string, table: Table): number;
  condition(bearer: Bearer, name: string, table: Table): number;
}

const FROM_TABLE: MarkReader<Someone> = {
  counter: counterOn,
  condition: ({ id }, name, table) => conditionOf(fighterAt(table.state, id), name),
};

/** With no limit a condition lasts longest, and until a save counts as longer than any number of turns. */
const lengthOf = (turns: number, save: number): number => (save > 0 ? 1 : turns > 0 ? 0 : 2);

/**
 * Gives, times and ends one condition. Two counters time it: twice the turns left, and twice a number that stands for
 * the save that ends it. Each is made odd as a turn of the bearer starts, which tells its end whether that turn counts.
 */
export class Timer<Bearer extends Someone = Someone> {
  readonly id: string;
  private readonly turns: string;
  private readonly save: string;
  private readonly giver: string | undefined;

  constructor(
    rule: WrittenRule,
    private readonly marks: MarkReader<Bearer> = FROM_TABLE,
  ) {
    const recallsGiver =
      partsOfRule(rule).some(({ chargesGiver }) => chargesGiver) ||
      stepsOfRule(rule).some(({ who, by }) => who === 'giver' || by === 'giver') ||
      namesReadBy(rule).some((name) => splitName(name).owner === 'giver');
    this.id = interned(rule.id);
    this.turns = interned(`half-turns-left:${rule.id}`);
    this.save = interned(`saves-to-end:${rule.id}`);
    this.giver = recallsGiver ? interned(`given-by:${rule.id}`) : undefined;
  }

  isOn(bearer: Bearer, table: Table): boolean {
    return this.marks.condition(bearer, this.id, table) !== 0;
  }

  private set(bearer: Bearer, counter: string, value: number, table: Table): void {
    if (this.marks.counter(bearer, counter, table) !== value) table.setCounter(bearer, counter, value);
  }

  /** The id of whoever gave it, or −1. It is kept only for a condition that asks. */
  giverTo(bearer: Bearer, table: Table): number {
    return (this.giver === undefined ? 0 : this.marks.counter(bearer, this.giver, table)) - 1;
  }

  /** `lasts` and `until` are each 0 for no such limit. Given again, the longer time stands. */
  give(bearer: Bearer, giver: Someone, lasts: number, until: number, table: Table): void {
    let [turns, save] = [2 * lasts, 2 * until];
    if (!this.isOn(bearer, table)) table.emit(conditionGained(bearer, this.id, giver));
    else {
      const [oldTurns, oldSave] = [
        this.marks.counter(bearer, this.turns, table),
        this.marks.counter(bearer, this.save, table),
      ];
      const longer = lengthOf(turns, save) - lengthOf(oldTurns, oldSave);
      if (longer < 0) return;
      if (longer === 0) turns = turns === 0 || oldTurns === 0 ? 0 : Math.max(turns, oldTurns);
      // A turn that is under way still ends with the save that was due.
      if (longer === 0 && oldSave % 2 === 1) save -= 1;
    }
    this.set(bearer, this.turns, turns, table);
    this.set(bearer, this.save, save, table);
    if (this.giver) this.set(bearer, this.giver, giver.id + 1, table);
  }

  clear(bearer: Bearer, table: Table): void {
    if (!this.isOn(bearer, table)) return;
    table.emit(conditionLost(bearer, this.id));
    for (const counter of [this.turns, this.save, this.giver])
      if (counter) this.set(bearer, counter, 0, table);
  }

  beginTurn(bearer: Bearer, table: Table): void {
    if (!this.isOn(bearer, table)) return;
    for (const counter of [this.turns, this.save]) {
      const value = this.marks.counter(bearer, counter, table);
      if (value > 0 && value % 2 === 0) table.emit(counterSet(bearer, counter, value - 1));
    }
  }

  /** `passes` rolls the save that a number stands for. */
  endTurn(bearer: Bearer, table: Table, passes: (until: number) => boolean): void {
    const [turns, save] = [
      this.marks.counter(bearer, this.turns, table),
      this.marks.counter(bearer, this.save, table),
    ];
    if (turns === 1 || (save % 2 === 1 && passes((save + 1) / 2))) {
      this.clear(bearer, table);
      return;
    }
    if (turns % 2 === 1) table.emit(counterSet(bearer, this.turns, turns - 1));
    if (save % 2 === 1) table.emit(counterSet(bearer, this.save, save + 1));
  }
}
