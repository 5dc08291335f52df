import type { Cup } from '../dice/keyed-dice.js';
import { MAX_SIDES, type Dice } from '../dice/expression.js';
import { nobody, type Someone } from '../events/create.js';
import { NOBODY } from '../events/event.js';
import { taleOfOne, type Tale } from '../events/tale.js';
import { roundOfEncounter } from '../reducers/selectors.js';
import { chosenBy, type Haste } from './driver.js';
import { Emitter } from './emitter.js';
import { OptionLists } from './option-lists.js';
import { rollSum } from './roll-dice.js';

/** A choice between named options. */
export interface Question<Option extends string> {
  readonly purpose: string;
  readonly options: readonly Option[];
  /** The fighter whom the choice is about. */
  readonly about?: Someone;
  /** The number that the choice turns on, such as the damage that would be given up. */
  readonly stake?: number;
}

/** Fighters to choose from, by number, so that no list of them need be made. @internal */
export interface Candidates<T> {
  readonly count: number;
  at(index: number): T;
  /** The number of the one whom the chooser's tactic takes. */
  favourite(): number;
}

/** The dice of each purpose that a rule has rolled for. It has few, so a chain beats a Map. */
class Cups {
  /** Of a roll of each size of die, without a target and then with one. */
  readonly tales: (Tale | undefined)[] = [];

  constructor(
    readonly purpose: string,
    readonly cup: Cup,
    readonly next: Cups | undefined,
  ) {}
}

const MOST_CUPS = 12;
/** No tale is kept for a die with more sides than this, or a choice among more fighters. */
const MOST_TALES = 250;

function placeOf(option: string, options: readonly string[]): number {
  for (let place = 0; place < options.length; place++) if (options[place] === option) return place;
  return -1;
}

const unrollable = (rule: string, sides: number): RangeError =>
  new RangeError(`The rule ${rule} asked for a die with ${sides} sides.`);

/** A rule's one port for chance, choice and change. Each rule has its own, which signs its events. */
export class Table extends Emitter {
  private lists: OptionLists | undefined = undefined;
  private cups: Cups | undefined = undefined;
  /** Of a choice of a fighter for the first purpose that there was one for, by the count of candidates. */
  private readonly picks: (Tale | undefined)[] = [];
  private pickPurpose: string | undefined = undefined;

  /** Rolls one die. Give each kind of roll its own `purpose`, so that adding it disturbs no other roll. */
  roll(sides: number, purpose: string, actor: Someone, target: Someone = nobody): number {
    return this.rollWithDiceOf(actor, sides, purpose, actor, target);
  }

  /** Rolls with another's dice, so that a side's roll stays the same whoever is left to make it. @internal */
  rollWithDiceOf(owner: Someone, sides: number, purpose: string, actor: Someone, target = nobody): number {
    if ((sides | 0) !== sides || (sides - 1) >>> 0 >= MAX_SIDES) throw unrollable(this.rule, sides);
    const { driver } = this;
    const { haste } = driver;
    const cups = haste && this.cupsFor(purpose, haste);
    const seats = haste?.seats;
    const face =
      cups === undefined
        ? driver.face(sides, purpose, owner.id)
        : cups.cup.roll(sides, seats === undefined ? owner.id : (seats[owner.id] ?? NOBODY));
    if (driver.listener === undefined) return face;
    if (cups !== undefined && sides <= MOST_TALES && actor.id >= 0)
      driver.tell(
        cups.tales[2 * sides + (~target.id >>> 31)] ?? this.taleOfRoll(cups, sides, target),
        actor,
        target,
        face,
      );
    else this.log('die-rolled', actor, target, purpose, face, 0, '', sides);
    return face;
  }

  /** One die for each of these in turn. @internal */
  rollForEach(sides: number, purpose: string, actors: readonly Someone[]): number[] {
    const { haste, listener } = this.driver;
    const faces = new Array<number>(actors.length);
    // The first roll checks the die. With nothing between them, the hashes of the rest overlap.
    const cup =
      haste && listener === undefined && haste.seats === undefined
        ? this.cupsFor(purpose, haste).cup
        : undefined;
    for (let index = 0; index < actors.length; index++) {
      const actor = actors[index] as Someone;
      faces[index] =
        cup === undefined || index === 0 ? this.roll(sides, purpose, actor) : cup.roll(sides, actor.id);
    }
    return faces;
  }

  private taleOfRoll({ tales, purpose }: Cups, sides: number, target: Someone): Tale {
    const hasTarget = target.id >= 0;
    return (tales[2 * sides + Number(hasTarget)] = taleOfOne('die-rolled', this.rule, purpose, hasTarget, {
      sides,
    }));
  }

  private cupsFor(purpose: string, haste: Haste): Cups {
    for (let each = this.cups; each !== undefined; each = each.next)
      if (each.purpose === purpose) return each;
    return this.fetchCup(purpose, haste);
  }

  private fetchCup(purpose: string, { dice }: Haste): Cups {
    const fetched = new Cups(purpose, dice.cupFor(purpose), this.cups);
    let count = 0;
    for (let each = this.cups; each; each = each.next) count++;
    // Those met last, such as damage, are rolled more than those met first, such as hit points.
    if (count < MOST_CUPS) this.cups = fetched;
    return fetched;
  }

  /** Rolls dice of which only the total matters, which spares the solver from trying every face. */
  rollTotal(dice: Dice, purpose: string, actor: Someone, target: Someone = nobody): number {
    if (dice.kind === 'constant') return dice.value;
    return this.driver.total
      ? this.totalByDriver(dice, purpose, actor, target)
      : rollSum(this, dice, purpose, actor, target);
  }

  private totalByDriver(dice: Dice, purpose: string, actor: Someone, target: Someone): number {
    const roll = (): number => rollSum(this, dice, purpose, actor, target);
    return this.driver.total?.(dice, roll) ?? roll();
  }

  /** Whether this is one of the rounds from `first` to `last`. The solver can do more with this than with the number. */
  inRounds(first: number, last = Infinity): boolean {
    const round = this.driver.roundUpTo(last === Infinity ? first - 1 : last);
    return round >= first && round <= last;
  }

  /** The round's number within the encounter, or `last` from that round on. @internal */
  roundUpTo(last: number | undefined): number {
    return last === undefined ? roundOfEncounter(this.state) : this.driver.roundUpTo(last - 1);
  }

  /** Does some rolling of which only the result matters. It must return plain data and change no state. @internal */
  merged<T extends object | number | boolean | string>(roll: () => T): T {
    return this.driver.until(roll);
  }

  /** Repeats an attempt, such as a roll-off, until it returns something. It must return plain data and change no state. */
  until<T>(attempt: () => T | undefined): T {
    return this.driver.until(attempt);
  }

  /** Puts a question to a fighter. `tactic` gives their usual answer, which a driver may overrule. */
  decide<Option extends string>(actor: Someone, question: Question<Option>, tactic: () => Option): Option {
    const { purpose, options, about = nobody, stake = 0 } = question;
    const { driver } = this;
    const index =
      driver.choose !== undefined ? this.answer(actor, question, tactic) : placeOf(tactic(), options);
    const answer = options[index];
    if (answer === undefined) throw new RangeError(`The rule ${this.rule} chose no option of "${purpose}".`);
    this.note(
      'decision-made',
      actor,
      about,
      purpose,
      index,
      stake,
      driver.listener ? (this.lists ??= new OptionLists()).textOf(options) : '',
    );
    return answer;
  }

  private answer<Option extends string>(
    actor: Someone,
    question: Question<Option>,
    tactic: () => Option,
  ): number {
    const { purpose, options, about = nobody, stake = 0 } = question;
    const nameOf = (index: number): string => options[index] ?? '';
    const choice = { purpose, actor: actor.id, target: about.id, options: options.length, stake, nameOf };
    return chosenBy(this.driver, choice, () => options.indexOf(tactic()));
  }

  /**
   * Has a fighter choose one of some others. With one candidate there is no decision, and none is logged.
   * @internal
   */
  pick<T extends Someone>(actor: Someone, purpose: string, candidates: Candidates<T>): T {
    const { count } = candidates;
    if (count === 1) return candidates.at(0);
    const index =
      this.driver.choose !== undefined
        ? this.pickByDriver(actor, purpose, candidates)
        : candidates.favourite();
    return this.picked(actor, purpose, candidates.at(index), index, count);
  }

  /** Logs such a choice. @internal */
  picked<T extends Someone>(actor: Someone, purpose: string, chosen: T, index: number, count: number): T {
    const { driver } = this;
    if (driver.listener === undefined) return chosen;
    if (actor.id >= 0 && count <= MOST_TALES && purpose === (this.pickPurpose ??= purpose))
      driver.tell(this.picks[count] ?? this.taleOfPick(purpose, count), actor, chosen, index);
    else this.note('decision-made', actor, chosen, purpose, index, count, '');
    return chosen;
  }

  private taleOfPick(purpose: string, count: number): Tale {
    return (this.picks[count] = taleOfOne('decision-made', this.rule, purpose, true, { basis: count }));
  }

  private pickByDriver(actor: Someone, purpose: string, candidates: Candidates<Someone>): number {
    const nameOf = (index: number): number => candidates.at(index).id;
    const choice = {
      purpose,
      actor: actor.id,
      target: nobody.id,
      options: candidates.count,
      stake: 0,
      nameOf,
    };
    return chosenBy(this.driver, choice, () => candidates.favourite());
  }
}

/** Candidates from a list. @internal */
export const among = <T>(list: readonly T[], favourite: () => number): Candidates<T> => ({
  count: list.length,
  at: (index) => list[index] as T,
  favourite,
});
