import { interned } from '../../base/interned.js';
import { fold } from '../../base/spelling.js';
import { type Compiled, foldFormula, reading } from '../../dice/compile-formula.js';
import { constant, type Dice, type Formula } from '../../dice/expression.js';
import { formatDice } from '../../dice/format.js';
import { formula } from '../../dice/parse-formula.js';
import { isDice, namesIn } from '../../dice/parts.js';
import { readingOf, Term, termOf, valueOf } from '../../dice/term.js';
import type { Table } from '../../engine/table.js';
import { lastRoundThatMatters } from '../../language/last-round.js';
import type { Amount } from '../../language/step.js';
import { nameOfRule, splitName, type WrittenRule } from '../../language/written-rule.js';
import { SAVE_KIND } from './book.js';
import { Condition } from './condition.js';
import type { Build, Figure } from './figure.js';
import { type Frame, type Reading, Routine } from './frame.js';
import { isBlowsDamage, type Meaning } from './glossary.js';
import type { Question } from './sources.js';
import type { Play } from './play.js';
import { residueOf } from './residue.js';
import type { Amounts } from './scenario.js';

/** Whose steps or formulas are being compiled. */
export interface Source {
  /** Undefined for the game's own. */
  readonly rule?: WrittenRule;
  readonly options?: Amounts;
  readonly moment?: string;
  /** Names that are handed to it, whatever else they mean in the game. */
  readonly given?: readonly string[];
  /** For what a score starts at, which is worked out before the fighter is in the state. */
  readonly isStart?: boolean;
}

/** For an area: the slot that keeps what was rolled for its first target, and how many sets of dice it has. */
export interface Kept {
  readonly slot: number;
  sets: number;
}

export interface Rolling {
  /** What the log calls the dice. The default is the routine's name. */
  readonly purpose?: string;
  readonly kept?: Kept;
}

/** Compiles formulas for one routine of one build. */
export class Scope {
  readonly table: Table;
  /** Whether anything compiled here can roll. */
  rolls = false;

  constructor(
    readonly play: Play,
    readonly build: Build,
    readonly source: Source = {},
    readonly routine = new Routine(source.rule?.id ?? ''),
  ) {
    this.table = play.tableOf(source.rule);
  }

  amount(amount: Amount, rolling: Rolling = {}): Reading {
    return reading(this.folded(amount, rolling));
  }

  /** A number, if the formula always comes to that for this build. */
  folded(amount: Amount | Formula, rolling: Rolling = {}): Compiled<Frame> {
    if (typeof amount === 'number') return amount;
    const parsed = typeof amount === 'string' ? formula(amount) : amount;
    const compiled = this.plainly(parsed, rolling);
    const { driver, machine } = this.play;
    if (!driver.pauses || rolling.kept !== undefined || typeof compiled === 'number') return compiled;
    if (isDice(parsed) || !this.wouldRoll(parsed)) return compiled;
    const read = driver.playsInOrder ? compiled : this.asOneThrow(parsed);
    // A run may roll nothing where the solver throws once. A policy needs both to pause at the same places.
    return (frame) => {
      machine.hasBranched = true;
      return read(frame);
    };
  }

  private asOneThrow(parsed: Formula): Reading {
    const residue = residueOf(parsed, this);
    return (frame) => {
      const dice = residue(frame);
      return dice.kind === 'constant' ? dice.value : this.play.roll(dice, '', frame, this.table);
    };
  }

  /** A formula with its options spelt out, unless it reads a `let`, a target, or one of some keys of self's. */
  standingAlone(amount: Amount, keys: readonly string[]): Amount | undefined {
    const { book, sheets } = this.play;
    const text = String(amount).replace(/(?<![\p{L}\d.])\p{L}[\p{L}\d_.]*(-\p{L}[\p{L}\d_.]*)*/gu, (word) => {
      const option = this.routine.slots.has(fold(word)) ? undefined : this.option(word);
      return option === undefined ? word : `(${option})`;
    });
    const isFree = (name: string): boolean => {
      const { owner = 'self', word } = splitName(name);
      const meaning = book.glossary.find(word);
      if (!meaning || owner !== 'self' || keys.includes(meaning.name)) return false;
      return (
        meaning.kind !== 'formula' ||
        namesIn(sheets.written(meaning.name, undefined, this.build)).every(isFree)
      );
    };
    return namesIn(formula(text)).every((name) => isFree(name) && !this.isLet(splitName(name).word))
      ? text
      : undefined;
  }

  wouldRoll(part: Formula): boolean {
    const trial = new Scope(this.play, this.build, this.source, this.routine);
    trial.plainly(part);
    return trial.rolls;
  }

  /** For a name that stands for a fighter's dice or formula: what is left of that once its own names have been read. */
  diceNamed(name: string): Reading<Dice> | undefined {
    const { owner, word } = splitName(name);
    const isOwn = owner === undefined && (this.isLet(word) || this.option(word) !== undefined);
    const meaning = isOwn || this.source.isStart ? undefined : this.play.book.glossary.find(word);
    if (meaning?.kind !== 'formula' || owner === 'type' || owner === 'save') return undefined;
    const person = this.person(owner ?? 'self');
    const residueFor = this.play.lazily((build) =>
      residueOf(this.play.sheets.written(meaning.name, meaning.part, build), new Scope(this.play, build)),
    );
    return (frame) => {
      const who = person(frame);
      if (!who) return constant(0);
      return residueFor(who.build)(who === frame.self ? frame : frame.turnedTo(who, frame.self));
    };
  }

  /** Rolls each set of dice by itself. */
  plainly(parsed: Formula, rolling: Rolling = {}): Compiled<Frame> {
    const { table, play } = this;
    const purpose = interned(rolling.purpose ?? this.source.rule?.id ?? this.routine.name);
    const roll = (dice: Dice, frame: Frame): number => play.roll(dice, purpose, frame, table);
    const { kept } = rolling;
    const rollingOf = (dice: Dice): Reading => {
      this.willRoll();
      return play.rolling(dice, purpose, table);
    };
    return foldFormula<Frame>(parsed, {
      name: (name) => this.name(name, parsed, { ...rolling, purpose }),
      ...(kept === undefined && { rolling: rollingOf }),
      roller: () => {
        this.willRoll();
        if (kept === undefined) return roll;
        const set = kept.sets++;
        const keys = new WeakMap<Dice, string>();
        return (dice, frame) => {
          let key = keys.get(dice);
          if (key === undefined) keys.set(dice, (key = interned(`${set} ${formatDice(dice)}`)));
          return once(frame, kept.slot, key, () => roll(dice, frame));
        };
      },
    });
  }

  /** Whether reading what has been compiled here could roll, or spend a use of a rule. */
  get hasEffects(): boolean {
    return this.rolls || this.routine.hasCalls;
  }

  willRoll(): void {
    this.rolls = true;
    this.routine.stop();
  }

  /** Gives a slot to a name, for the steps after this one. */
  let(name: string): number {
    const word = fold(name);
    return this.routine.slot(word, this.play.book.passed.has(word));
  }

  /** Whether a name is one that `let` gave, here or in the steps that led here. */
  isLet(word: string): boolean {
    return this.routine.slots.has(fold(word)) || !this.meaningOf(word);
  }

  private meaningOf(word: string): Meaning | undefined {
    const { moment, given = [] } = this.source;
    return isBlowsDamage(word, moment) || given.includes(fold(word))
      ? undefined
      : this.play.book.glossary.find(word);
  }

  /** Undefined where there is nobody in that part. */
  person(who: string): Reading<Figure | undefined> {
    if (who !== 'giver') {
      const [isSelf, isTarget, isDefender] = [who === 'self', who === 'target', who === 'defender'];
      // One function for all four lets V8 take it into its callers.
      return (frame) => (isSelf || (!isTarget && frame.defends === isDefender) ? frame.self : frame.target);
    }
    const { play, source, table } = this;
    const condition = source.rule && play.conditionNamed(nameOfRule(source.rule));
    return ({ self }) => play.cast.figures[condition?.timer.giverTo(self, table) ?? -1];
  }

  private name(name: string, whole: Formula, rolling: Rolling): Compiled<Frame> {
    const { owner, word } = splitName(name);
    const { routine } = this;
    if (owner === 'type') return ({ types }) => Number(types.some((type) => fold(type) === fold(word)));
    if (owner === 'save') {
      const kind = this.play.saves.kindOf(word);
      return kind < 0 ? 0 : (frame) => Number(frame.valueOf(SAVE_KIND) === kind + 1);
    }
    if (owner !== undefined) return this.owned(owner, this.play.book.glossary.find(word), rolling);
    const slot = routine.slots.get(fold(word));
    if (slot === undefined) return this.bare(word, whole, rolling);
    const fixed = routine.constants.get(fold(word));
    if (fixed !== undefined) return fixed;
    routine.reads(slot);
    // A `let` that was passed over leaves the name its other meaning. That is rare, and so is no place to pause.
    const otherwise = new Scope(this.play, this.build, this.source).bareLater(word, whole, rolling);
    return readingOf(Term.held(slot, otherwise));
  }

  private bareLater(word: string, whole: Formula, rolling: Rolling): Reading {
    let read: Reading | undefined;
    return (frame) => (read ??= reading(this.bare(word, whole, { purpose: rolling.purpose })))(frame);
  }

  private option(word: string): Amount | undefined {
    const entry = Object.entries(this.source.options ?? {}).find(([name]) => fold(name) === fold(word));
    return entry?.[1];
  }

  /** Compiles a formula that is written outside these steps, and so cannot see their options or `let`s by slot. */
  private apart(amount: Amount, rolling: Rolling): Compiled<Frame> {
    const scope = new Scope(this.play, this.build, { ...this.source, options: {} });
    const compiled = scope.folded(amount, rolling);
    if (scope.rolls) this.willRoll();
    if (typeof compiled !== 'number') this.routine.calls();
    return compiled;
  }

  private bare(word: string, whole: Formula, rolling: Rolling): Compiled<Frame> {
    const { play, table } = this;
    const { book, board, machine } = play;
    const option = this.option(word);
    if (option !== undefined) return this.apart(option, rolling);
    const meaning = this.meaningOf(word);
    if (!meaning) {
      const key = interned(fold(word));
      // Any other name is that of a rule that is not in force.
      return book.isHandedOn(key) ? (frame) => frame.valueOf(key) : 0;
    }
    if (meaning.kind === 'option') return this.apart(book.options[meaning.name] ?? 0, rolling);
    if (meaning.kind !== 'fight') return this.owned('self', meaning, rolling);
    if (this.source.isStart) return 0;
    if (meaning.name === 'hits') return ({ self }) => (self.id === machine.go.owner ? machine.go.hits : 0);
    if (meaning.name === 'round') {
      const last = lastRoundThatMatters(whole, (name) => {
        const value = this.option(name) ?? book.options[book.glossary.find(name)?.name ?? ''];
        return typeof value === 'number' ? value : undefined;
      });
      const round: Question = { heeds: 'none', answer: () => table.roundUpTo(last) };
      return () => board.ask(round, 0);
    }
    if (meaning.name !== 'allies') return (frame) => board.standingAgainst(frame.self.side, frame);
    return (frame) =>
      board.standingOn(frame.self.side, frame) - Number(board.seemsToStand(frame.self, frame));
  }

  private owned(owner: string, meaning: Meaning | undefined, { kept }: Rolling): Compiled<Frame> {
    if (!meaning) return 0;
    const { sheets } = this.play;
    if (this.source.isStart) return owner === 'self' ? sheets.atStart(meaning, this.build) : 0;
    const builds = owner === 'self' ? [this.build] : this.play.cast.builds;
    const [first = 0, ...others] = builds.map((build) => sheets.reading(meaning, build));
    if (builds.some((build) => sheets.rolls(meaning, build))) this.willRoll();
    if (owner === 'self' && typeof first === 'number') return first;
    // Of nobody, anything is 0.
    const isLent = owner !== 'self' && this.play.book.lent.has(fold(meaning.name));
    if (isLent) this.willRoll();
    else if (first === 0 && others.every((each) => each === 0)) return 0;
    if (meaning.kind === 'formula' || meaning.kind === 'modifier') this.routine.calls();
    if (owner === 'self') {
      if (kept === undefined || meaning.kind !== 'formula') return first;
      // Its dice are kept, and whatever it reads of the target is read afresh.
      const written = sheets.written(meaning.name, meaning.part, this.build);
      return new Scope(this.play, this.build).folded(written, { purpose: meaning.name, kept });
    }
    const { board } = this.play;
    const gauge =
      meaning.kind === 'score'
        ? board.score(meaning.name)
        : meaning.kind === 'condition' && this.play.conditionNamed(meaning.name);
    if (gauge instanceof Condition && !gauge.canBeGiven) return first;
    const [person, termFor] = [
      this.person(owner),
      this.play.lazily((build) => termOf(sheets.reading(meaning, build))),
    ];
    return (frame) => {
      const who = person(frame);
      if (!who) return 0;
      const term = termFor(who.build);
      if (term.kind === 'constant') return term.number;
      if (gauge && !who.build.attack) return board.seen(gauge, who, frame);
      return valueOf(term, who === frame.self ? frame : frame.turnedTo(who, frame.self));
    };
  }
}

/** What was rolled for an earlier target, or else a new roll. */
function once(frame: Frame, slot: number, key: string, roll: () => number): number {
  const rolled = (frame.held[slot] ?? {}) as Readonly<Record<string, number>>;
  const known = rolled[key];
  if (known !== undefined) return known;
  const value = roll();
  frame.held[slot] = { ...rolled, [key]: value };
  return value;
}
