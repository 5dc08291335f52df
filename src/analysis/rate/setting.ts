import * as E from 'fp-ts/lib/Either.js';
import { type Failure, orStop, type Problem, Stop } from '../../base/failure.js';
import { printable } from '../../base/printable.js';
import { stated } from '../../base/stated.js';
import type { LoadOptions } from '../../load/load-scenario.js';
import { readRelative } from '../../load/read-file.js';
import { ScenarioFile } from '../../load/scenario-file.js';
import { isMapValue } from '../../scenario/fields/field.js';
import { loadGame } from '../../scenario/game/load-game.js';
import { Findings, Place } from '../../scenario/place.js';
import type { ScenarioReading } from '../../scenario/read-scenario.js';
import { DEFAULT_SYSTEM } from '../../systems/index.js';
import { keyOf, under } from '../sweep/written.js';
import { D20_FIGHTERS, OLD_SCHOOL_RULESET, type OrdinaryFighters } from './ordinary-fighters.js';

type Reading = E.Either<Failure, ScenarioReading>;

/** What belongs to a file's own fight, and not to its party or its rules. */
const ITS_OWN_FIGHT = ['sides', 'encounters', 'policy', 'expect', 'roster', 'sweep'];
/** A rating is of a fight in the open, whatever the party's field. */
const ITS_OWN_GROUND = ['field', 'maxrounds'];

export const MORALE = 'morale';

const fightersOf = (side: unknown): unknown[] => [under(side, 'fighters') ?? []].flat();

export const gameWords = (game: string): string =>
  game === DEFAULT_SYSTEM ? 'the d20 system' : `the game ${printable(game)}`;

/** The rules under which monsters are rated, and any party that meets them. */
export class Setting {
  /** `d20`, or the preset whose monsters it takes. Undefined for a game that extends none. */
  readonly game: string | undefined;
  /** None if its game states none. */
  readonly fighters: OrdinaryFighters;
  private readonly sides: readonly unknown[];
  /** The file's own foes, if its rules name an ability that only they have. They are read, and never fight. */
  private bystanders: readonly unknown[] = [];

  /** Throws a `Stop` if its game cannot be read. */
  constructor(
    private readonly file: ScenarioFile,
    private readonly isToTheEnd = false,
  ) {
    const { source } = file;
    this.sides = [under(source.value, 'sides', 0) ?? []].flat();
    if (under(source.value, 'campaign', 0) !== undefined) {
      const message =
        'It is a campaign, whose party changes as it goes, and a rating is for a party as it stands. Copy the party and its rules to a file without "campaign", at the levels that you want.';
      throw new Stop('bad-input', [{ file: source.file, message }]);
    }
    const named = under(source.value, 'game', 0);
    if (named === undefined) {
      const system = under(source.value, 'system', 0) ?? DEFAULT_SYSTEM;
      this.game = typeof system === 'string' ? system.toLowerCase() : undefined;
      this.fighters = this.game === DEFAULT_SYSTEM ? D20_FIGHTERS : [];
      return;
    }
    const findings = new Findings();
    const loaded = loadGame(
      named,
      new Place(findings, source, ['game']),
      source.file === undefined ? undefined : readRelative,
    );
    if (!loaded || findings.errorCount > 0) throw new Stop('bad-input', findings.errors());
    const stated = loaded.layers.findLast(({ places }) => places.ordinaryFighters)?.values.ordinaryFighters;
    this.game = loaded.preset;
    this.fighters = (stated ?? []).toSorted(([a], [b]) => a - b);
  }

  /** @param flag What messages call it. Without one it can name no file. */
  static of(rules: object, changes: LoadOptions, flag?: string): Setting {
    return new Setting(orStop(ScenarioFile.of(rules, changes, flag)));
  }

  /** With no morale if the game has such a rule, since a rating would otherwise say as much of nerve as of danger. */
  static usualFor(game: string, changes: LoadOptions): Setting {
    const rules = game === DEFAULT_SYSTEM ? { ruleset: OLD_SCHOOL_RULESET } : { game };
    const toTheEnd = new Setting(
      orStop(ScenarioFile.of({ ...rules, rules: { [MORALE]: false } }, changes)),
      true,
    );
    const isSound = E.isRight(toTheEnd.againstFighters([{}]));
    return isSound ? toTheEnd : Setting.of(rules, changes);
  }

  /** The ordinary fighters in the order of their levels, against these monsters, whose sheets come last. */
  againstFighters(monsters: readonly unknown[]): Reading {
    const fighters = this.fighters.map(([, fighter]) => fighter);
    return this.read({ ...this.kept(0, 'name'), fighters }, monsters, [...ITS_OWN_FIGHT, ...ITS_OWN_GROUND]);
  }

  againstParty(monster: unknown): Reading {
    return this.read(this.sides[0], [monster], ITS_OWN_FIGHT);
  }

  /** Checks the rules and the ordinary fighters, or throws a `Stop`. Gives the name of the rules, and warnings about them. */
  check(): { readonly rules: string; readonly warnings: readonly Problem[] } {
    const read = this.againstFighters(this.fighters.slice(0, 1).map(([, fighter]) => fighter));
    if (E.isLeft(read))
      throw new Stop(
        'bad-input',
        read.left.problems.flatMap((problem) => this.blamed(problem)),
      );
    const { scenario, warnings } = read.right;
    if (scenario.fighters.filter(({ side }) => side === 0).length > this.fighters.length)
      throw new Stop(
        'bad-input',
        'Each of a game\'s "ordinaryFighters" is one fighter, so it can have no count.',
      );
    const rules = `${scenario.ruleset}${MORALE in scenario.rules ? ' (with morale)' : this.isToTheEnd ? ' (no morale)' : ''}`;
    return { rules, warnings: warnings.filter(({ path }) => path?.[0] !== 'sides') };
  }

  /** Checks the party, or throws a `Stop`. */
  checkParty(): ScenarioReading {
    if (this.sides.length === 0) {
      const { file } = this.file.source;
      throw new Stop('bad-input', [
        { file, message: 'It has no party. List one as the first of its "sides".' },
      ]);
    }
    // A game's defaults need not make a fighter who can fight.
    const [foe = {}] = fightersOf(this.sides[0]);
    const alone = this.againstParty(foe);
    if (E.isRight(alone)) return alone.right;
    const encounters = [under(this.file.source.value, 'encounters', 0) ?? []].flat();
    this.bystanders = [...this.sides.slice(1), ...encounters].flatMap(fightersOf);
    const together = this.againstParty(foe);
    if (E.isRight(together)) return together.right;
    throw new Stop(
      'bad-input',
      alone.left.problems.filter(({ path = [] }) => path[0] !== 'sides' || path[1] !== 1),
    );
  }

  /** Whether it is about the monster of a reading that has only one. */
  isOfMonster({ path = [] }: Problem): boolean {
    return path[0] === 'sides' && path[1] === 1 && path[3] === this.bystanders.length;
  }

  private blamed(problem: Problem): Problem[] {
    const [top, side, , index] = problem.path ?? [];
    if (top !== 'sides') return [problem];
    const level = this.fighters[Number(index)]?.[0];
    const message = problem.message.replace(/ \(At [^ ]*\)$/, '');
    return side === 0
      ? [{ message: `The ordinary fighter of level ${level} cannot be used. ${message}` }]
      : [];
  }

  /** A rule or the field may name a side of the file, so the names stay. */
  private kept(side: number, ...keys: string[]): object {
    return stated(Object.fromEntries(keys.map((key) => [key, under(this.sides[side], key)])));
  }

  private read(first: unknown, monsters: readonly unknown[], dropped: readonly string[]): Reading {
    const { value } = this.file.source;
    const kept = Object.entries(isMapValue(value) ? value : {}).filter(
      ([key]) => !dropped.includes(keyOf(key, 0)),
    );
    const sides = [
      first,
      { ...this.kept(1, 'name', 'tactics'), fighters: [...this.bystanders, ...monsters] },
    ];
    return this.file.resolve({ value: { ...Object.fromEntries(kept), sides } });
  }
}
