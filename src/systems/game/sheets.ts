import { interned } from '../../base/interned.js';
import { fold } from '../../base/spelling.js';
import { type Compiled } from '../../dice/compile-formula.js';
import type { Formula } from '../../dice/expression.js';
import { formula } from '../../dice/parse-formula.js';
import { readingOf, Term, termOf, valueOf } from '../../dice/term.js';
import { modifierApplied, nobody } from '../../events/create.js';
import { HP, type Key } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { type Part, partsOfRule } from '../../language/written-rule.js';
import type { Condition } from './condition.js';
import { partOf } from './dice-parts.js';
import type { Build } from './figure.js';
import type { Frame, Reading } from './frame.js';
import { Gate } from './gate.js';
import { STARTING_HP } from './gauge.js';
import type { DicePart, Meaning } from './glossary.js';
import type { Play } from './play.js';
import { Scope, type Source } from './scope.js';

/** Under this name an `attack` step hands on its `toHit`, which joins the modifier of that name. */
export const GIVEN_TO_HIT = '(to hit)';

interface Entry {
  readonly read: Compiled<Frame>;
  readonly rolls: boolean;
}

/** What one part of a rule adds to a modifier. */
interface Share extends Entry {
  readonly isOfCondition?: boolean;
}

/** What targets add to a modifier, which is the same whoever attacks them. */
interface Defence {
  /** Undefined if nobody in this fight could add anything. */
  readonly read: Reading | undefined;
  readonly isStated: boolean;
  readonly rolls: boolean;
}

const fixed = (value: number): Entry => ({ read: value, rolls: false });
const varying = (read: Reading): Entry => ({ read, rolls: false });

/** Reads whatever a fighter has: scores, dice, modifiers, conditions and marks. Each reading is of the frame's self. */
export class Sheets {
  private readonly entries: (build: Build) => Map<Meaning, Entry>;
  private readonly starts: (build: Build) => Map<Key, Compiled<Frame>>;
  private readonly defences = new Map<string, Defence>();

  constructor(private readonly play: Play) {
    this.entries = play.lazily(() => new Map());
    this.starts = play.lazily(() => new Map());
  }

  reading(meaning: Meaning, build: Build): Compiled<Frame> {
    return this.entry(meaning, build).read;
  }

  rolls(meaning: Meaning, build: Build): boolean {
    return this.entry(meaning, build).rolls;
  }

  /** What a score starts at. Dice are rolled when the frame first asks for it, so one score can follow from another. */
  start(key: Key, build: Build): Compiled<Frame> {
    const amount = build.amountOf(key);
    if (typeof amount === 'number') return amount;
    const known = this.starts(build);
    const [purpose, word] = [key.name === HP ? 'hit-points' : key.name, interned(fold(key.name))];
    const read = known.get(key) ?? new Scope(this.play, build, { isStart: true }).folded(amount, { purpose });
    known.set(key, read);
    if (typeof read === 'number') return read;
    return (frame) => {
      const given: Record<string, number> = (frame.given ??= {});
      return (given[word] ??= read(frame));
    };
  }

  /** What a name stands for in the start of a score. Nothing has happened yet. */
  atStart(meaning: Meaning, build: Build): Compiled<Frame> {
    const { scores } = this.play.book.game;
    if (meaning.kind === 'score') return this.start(keyNamed(scores, meaning.name), build);
    if (meaning.kind === 'formula')
      return this.formula(meaning.name, meaning.part, build, { isStart: true }).read;
    if (meaning.kind === 'condition' || meaning.kind === 'modifier') return 0;
    if (meaning.name === 'maxHp') return this.start(keyNamed(scores, HP), build);
    return meaning.name === 'standing' ? 1 : this.reading(meaning, build);
  }

  private entry(meaning: Meaning, build: Build): Entry {
    const known = this.entries(build);
    const entry = known.get(meaning) ?? this.make(meaning, build);
    known.set(meaning, entry);
    return entry;
  }

  private make(meaning: Meaning, build: Build): Entry {
    const { board, book } = this.play;
    const { name } = meaning;
    switch (meaning.kind) {
      case 'score':
        return this.score(keyNamed(book.game.scores, name), build);
      case 'formula':
        return this.formula(name, meaning.part, build);
      case 'modifier':
        return this.modifier(name, build);
      case 'condition': {
        const condition = this.play.conditionNamed(name);
        return condition ? varying(this.bearing(condition)) : fixed(0);
      }
      case 'mark':
        return fixed(Number(build.has(name)));
      default:
        if (name === 'side') return fixed(build.sheet.side + 1);
        if (name === 'sideSize') {
          const size = (): number => this.play.cast.sizes[build.sheet.side] ?? 0;
          return book.carried ? varying(size) : fixed(size());
        }
        if (name === 'attackCount') return fixed(build.sheet.attacks?.length ?? 1);
        // A plan is for the very fighters that it was made with.
        if (name === 'id')
          return varying(
            ({ self }) => (this.play.machine.lesson ? self.id : this.play.driver.singleOut(self.id)) + 1,
          );
        if (name === 'standing') return varying((frame) => Number(board.seemsToStand(frame.self, frame)));
        return this.fullHitPoints(this.play.cast.modelOf(build).build);
    }
  }

  /** It is never a plain number, so that steps are laid out and logged alike whoever else is in the fight. */
  bearing(condition: Condition): Reading {
    const { board } = this.play;
    return condition.canBeGiven
      ? (frame) => board.seen(condition, frame.self, frame)
      : readingOf(Term.constant(0));
  }

  private fullHitPoints(build: Build): Entry {
    const { board, book } = this.play;
    const start = this.start(keyNamed(book.game.scores, HP), build);
    if (typeof start === 'number' && !book.carried) return fixed(start + (build.sheet.hpBonus ?? 0));
    return varying(({ self }) => board.read(STARTING_HP, self));
  }

  private score(key: Key, build: Build): Entry {
    const { board } = this.play;
    const lent = build.lent(key);
    if (lent !== undefined) return this.compiled(formula(String(lent)), key.name, build);
    const start = this.fixedValue(key, this.play.cast.modelOf(build).build);
    if (start !== undefined) return fixed(start);
    const score = board.score(key.name);
    return varying((frame) => board.seen(score, frame.self, frame));
  }

  /** The value of a score that is the same all through every combat, and so is not kept in the state. */
  fixedValue(key: Key, build: Build): number | undefined {
    const canChange = key.name === HP || this.play.book.changed.has(fold(key.name));
    const start = canChange ? undefined : this.start(key, build);
    return typeof start === 'number' ? start : undefined;
  }

  /** A build's dice or formula with a name, or a part of them. */
  written(name: string, part: DicePart | undefined, build: Build): Formula {
    const { glossary, game } = this.play.book;
    const whole = formula(String(build.amountOf(keyNamed(game.formulas, name))));
    const spelt = (word: string): Formula => {
      const meaning = glossary.find(word);
      return meaning?.kind === 'formula' && !meaning.part
        ? this.written(meaning.name, undefined, build)
        : { kind: 'name', name: word };
    };
    return part ? partOf(whole, part, spelt) : whole;
  }

  private formula(name: string, part: DicePart | undefined, build: Build, source?: Source): Entry {
    return this.compiled(this.written(name, part, build), name, build, source);
  }

  private compiled(written: Formula, purpose: string, build: Build, source: Source = {}): Entry {
    const scope = new Scope(this.play, build, source);
    return { read: scope.folded(written, { purpose }), rolls: scope.rolls };
  }

  /** What each of a build's rules adds to a modifier, from one end of a blow. */
  private shares(name: string, build: Build, as: 'attacker' | 'defender'): Share[] {
    return build.rules.flatMap(([rule, options]) =>
      partsOfRule(rule).flatMap((part): Share[] => {
        const amount = addedBy(part, name, as);
        if (amount === undefined) return [];
        const scope = new Scope(this.play, build, { rule, options });
        const gate = new Gate(scope, rule, part);
        if (gate.isShut) return [];
        const value = scope.amount(amount);
        const adds: Reading = (frame) => {
          const by = gate.passQuietly(frame) ? value(frame) : 0;
          if (by !== 0 && typeof this.play.machine.reroll !== 'number')
            scope.table.emit(modifierApplied(frame.self, frame.target ?? nobody, name, by));
          return by;
        };
        return [
          {
            read: readingOf(Term.if(gate.due, Term.read(adds), Term.constant(0))),
            rolls: scope.rolls,
            isOfCondition: this.play.conditionOf(rule) !== undefined,
          },
        ];
      }),
    );
  }

  private modifier(name: string, build: Build): Entry {
    const own = this.shares(name, build, 'attacker');
    const defence = this.defences.get(name) ?? this.defenceOf(name);
    this.defences.set(name, defence);
    if (fold(name) === 'tohit' && this.play.book.steps.some(({ toHit }) => toHit !== undefined))
      own.push(varying((frame) => frame.valueOf(GIVEN_TO_HIT)));
    if (own.length === 0 && !defence.isStated) return fixed(0);
    const all = defence.read ? [...own, varying(defence.read)] : own;
    return { read: readingOf(sumOf(all)), rolls: defence.rolls || own.some(({ rolls }) => rolls) };
  }

  private defenceOf(name: string): Defence {
    const { board } = this.play;
    const defending = this.play.lazily((each) => this.shares(name, each, 'defender'));
    const all = this.play.cast.builds.flatMap(defending);
    const sumFor = this.play.lazily((each) => ({
      sum: sumOf(defending(each)),
      needsMark: defending(each).every(({ read, isOfCondition }) => isOfCondition || termOf(read).isZero),
    }));
    const read: Reading = (frame) => {
      const { self, target } = frame;
      if (!target) return 0;
      const { sum, needsMark } = sumFor(target.build);
      if (sum.isZero || (needsMark && board.seesAll(frame) && board.isUnmarked(target))) return 0;
      return valueOf(sum, frame.turnedTo(target, self));
    };
    return {
      read: this.canBeDefended(name) ? read : undefined,
      isStated: all.length > 0,
      rolls: all.some(({ rolls }) => rolls),
    };
  }

  /** Whether anyone could add to a modifier as the defender. */
  private canBeDefended(name: string): boolean {
    const { play } = this;
    return play.cast.builds.some(({ rules }) =>
      rules.some(
        ([rule]) =>
          play.conditionOf(rule)?.canBeGiven !== false &&
          partsOfRule(rule).some((part) => addedBy(part, name, 'defender') !== undefined),
      ),
    );
  }
}

const addedBy = (part: Part, modifier: string, as: 'attacker' | 'defender'): Amount | undefined =>
  (part.as ?? 'attacker') === as ? part.modifiers?.find(([each]) => each === modifier)?.[1] : undefined;

const sumOf = (shares: readonly Entry[]): Term<Frame> =>
  shares.reduce((sum, { read }) => Term.of('+', sum, termOf(read)), Term.constant<Frame>(0));

export const keyNamed = (keys: readonly Key[], name: string): Key =>
  keys.find((key) => key.name === name) as Key;
