import { interned } from '../../base/interned.js';
import { withWords } from '../../language/word-options.js';
import { fold } from '../../base/spelling.js';
import type { Player } from '../../engine/troupe.js';
import { Defences } from '../../language/defences.js';
import type { Key } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { nameOfRule, type WrittenRule } from '../../language/written-rule.js';
import type { LiveFighter } from '../../reducers/live-fighter.js';
import type { LiveState } from '../../reducers/live-state.js';
import type { Book } from './book.js';
import { Frame, NO_STEPS } from './frame.js';
import { amountOf, type Amounts, type Attack, type GameSheet } from './scenario.js';

/** All that fighters who are alike have in common. Steps are compiled once for each, with its fixed numbers in them. */
export class Build {
  readonly defences: Defences | undefined;
  /** The rules that it has or could come to have, in the order that they run, each with its options. */
  readonly rules: readonly (readonly [WrittenRule, Amounts])[];
  /** Those of the damage that it does. */
  readonly types: readonly string[];
  /** How it picks a foe. */
  readonly targeting: string;
  private readonly marks: ReadonlySet<string>;

  /**
   * @param number Counts the builds of its cast, from 0.
   * @param attack Lies over the sheet, for as long as that attack is being made.
   */
  constructor(
    book: Book,
    readonly number: number,
    readonly sheet: GameSheet,
    readonly attack?: Attack,
  ) {
    const abilities = { ...sheet.abilities, ...attack?.abilities };
    const had = book.rules.filter(({ kind, id }) => kind !== 'ability' || Object.hasOwn(abilities, id));
    this.defences = Defences.of(sheet);
    this.types = attack?.types ?? sheet.types ?? [];
    this.targeting = interned(sheet.tactics?.['target'] ?? 'random');
    this.rules = had.map((rule) => {
      const stated = Object.hasOwn(abilities, rule.id) ? abilities[rule.id] : {};
      const options = { ...(book.scenario.rules[rule.id] as Amounts), ...stated };
      return [withWords(rule, options), options];
    });
    const names = had.filter(({ kind }) => kind === 'ability').map(nameOfRule);
    this.marks = new Set([...names, ...(sheet.kinds ?? [])].map(fold));
  }

  /** What the attack gives for a key, if anything. */
  lent({ name }: Key): Amount | undefined {
    return this.attack && Object.hasOwn(this.attack.values, name) ? this.attack.values[name] : undefined;
  }

  amountOf(key: Key): Amount {
    return this.lent(key) ?? amountOf(this.sheet, key);
  }

  has(mark: string): boolean {
    return this.marks.has(fold(mark));
  }
}

/** A fighter, as they are between attacks or while they make one of those that they list. */
export class Figure {
  readonly id: number;
  readonly side: number;
  /** The fighter with no attack in hand. */
  readonly plain: Figure;
  /** Never empty: one who lists none has one, with their own keys. */
  attacks: readonly Figure[] = [this];
  /** The fighter as they are in a turn given to each of their alternatives. */
  alternatives: readonly Figure[] = [];
  /** As they are with each attack that a step gives them, by the text of its keys. */
  rearmed: Map<string, Figure> | undefined = undefined;
  /** For reading a formula of theirs outside any steps, with things as they are. */
  readonly alone: Frame;

  /**
   * @param key Tells it from every other.
   * @param live Their state, under a driver that changes it in place.
   */
  constructor(
    readonly sheet: GameSheet,
    readonly build: Build,
    readonly key: string,
    readonly live: LiveFighter | undefined,
    plain?: Figure,
  ) {
    this.id = sheet.id;
    this.side = sheet.side;
    this.plain = plain ?? this;
    this.alone = new Frame(NO_STEPS, this, undefined, undefined);
    this.alone.live = true;
  }
}

/** Makes figures, sharing a build among those who are alike. */
export class Cast {
  /** In a campaign, these three are of the fight in hand. */
  figures: readonly Figure[];
  sizes: readonly number[];
  players: readonly Player[] | undefined;
  /** One for each sheet of the scenario. */
  readonly roles: readonly Figure[];
  /** By role, and then by id. */
  private readonly seated: Figure[][] = [];
  /** Those of the scenario's fighters and their listed attacks. */
  readonly builds: readonly Build[];
  private readonly known = new Map<string, Build>();

  constructor(
    private readonly book: Book,
    private readonly live: LiveState | undefined,
  ) {
    this.roles = book.scenario.fighters.map((sheet) => this.wholeFigure(sheet, String(sheet.id)));
    this.figures = this.roles;
    this.sizes = book.sizes;
    this.builds = [...this.known.values()];
  }

  private wholeFigure(sheet: GameSheet, key: string): Figure {
    const figure = this.figureOf(sheet, key);
    figure.alternatives = (sheet.alternatives ?? []).map((attacks, index) =>
      this.figureOf({ ...sheet, attacks }, `${key}/${index}`, figure),
    );
    return figure;
  }

  /** Fields only these, as if they were the whole scenario. */
  lineUp(players: readonly Player[]): void {
    const sizes = [0, 0];
    this.figures = players.map(({ role }, id) => {
      const { sheet } = this.roles[role] as Figure;
      sizes[sheet.side] = (sizes[sheet.side] ?? 0) + 1;
      return ((this.seated[role] ??= [])[id] ??= this.wholeFigure({ ...sheet, id }, `${id}@${role}`));
    });
    this.sizes = sizes;
    this.players = players;
  }

  /** The first fighter who has a build, or who makes the attack that it is of. */
  modelOf({ sheet }: Build): Figure {
    return this.roles[sheet.id] as Figure;
  }

  private figureOf(sheet: GameSheet, key: string, plain?: Figure): Figure {
    const live = this.live?.fighterAt(sheet.id);
    const build = this.buildOf(sheet);
    const figure = new Figure(sheet, build, key, live, plain);
    const listed = sheet.attacks?.map(
      (attack, index) => new Figure(sheet, this.armed(build, attack), `${key}.${index}`, live, figure.plain),
    );
    if (listed?.length) figure.attacks = listed;
    return figure;
  }

  private buildOf(sheet: GameSheet): Build {
    return this.built(JSON.stringify({ ...sheet, id: 0, name: '', position: 0 }), sheet);
  }

  private armed({ number, sheet }: Build, attack: Attack): Build {
    return this.built(`${number} ${JSON.stringify(attack)}`, sheet, attack);
  }

  private built(key: string, sheet: GameSheet, attack?: Attack): Build {
    const build = this.known.get(key) ?? new Build(this.book, this.known.size, sheet, attack);
    this.known.set(key, build);
    return build;
  }

  at(id: number): Figure {
    return this.figures[id] as Figure;
  }

  /** A fighter who makes an attack that they do not list. */
  armedWith({ plain }: Figure, attack: Attack, name: string): Figure {
    const known = (plain.rearmed ??= new Map<string, Figure>());
    let figure = known.get(name);
    if (!figure) {
      const build = this.armed(plain.build, attack);
      known.set(name, (figure = new Figure(plain.sheet, build, `${plain.key}.${name}`, plain.live, plain)));
    }
    return figure;
  }
}
