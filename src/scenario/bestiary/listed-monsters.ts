import type * as E from 'fp-ts/lib/Either.js';
import type { Failure } from '../../base/failure.js';
import { printable } from '../../base/printable.js';
import { fold, listed, show } from '../../base/spelling.js';
import type { Lent } from '../definitions/inheritance.js';
import { inStatBlock, Place } from '../place.js';
import type { WrittenFighter } from '../stat-blocks/notes.js';
import { type Bestiary, fighterOf, type KeptMonster, type Sourced, sourceOf } from './bestiary.js';

/** Reads the files and folders at some paths, taken relative to the file `from`. */
export type FetchBestiary = (
  paths: readonly string[],
  from: string | undefined,
) => E.Either<Failure, Bestiary>;

/** A monster's keys, and where a message about them should point. */
interface Summoned {
  readonly fighter: WrittenFighter;
  readonly place: Place;
}

/** "Ant, Giant" is also "Giant Ant", and either may be typed without its punctuation. */
function otherNames(name: string): string[] {
  const bare = (each: string): string => each.replace(/[,.:;()]/g, ' ').trim();
  const [, kind, sort, aside = ''] = /^([^,(]+), ([^(]+)(\(.*\))?$/.exec(name) ?? [];
  const turned =
    kind === undefined ? [] : [`${sort?.trim()} ${kind} ${aside}`.trim(), `${sort?.trim()} ${kind}`];
  return [bare(name), ...turned.flatMap((each) => [each, bare(each)])];
}

const gameWords = (game: string): string =>
  game === 'd20' ? 'the d20 system' : `the game ${printable(game)}`;

const fits = (monster: KeptMonster, game: string | undefined): boolean =>
  game === undefined || fold(monster.game) === fold(game);

/** A monster as a fighter of a game, unless it is another game's. `place` is where it was asked for, and `file` and `line` where it is written. */
export function summoned(
  monster: KeptMonster,
  game: string | undefined,
  place: Place,
  { file, line }: Sourced = monster,
): Summoned | undefined {
  const { name, written } = monster;
  if (game === undefined)
    place.warn(
      `${show(name)} was written for ${gameWords(monster.game)}, and its figures are taken as they stand.`,
    );
  else if (!fits(monster, game)) {
    const cure = monster.game === 'd20' ? 'take "game" out' : `write "game: ${printable(monster.game)}"`;
    place.refuse(
      `${show(name)} is a monster of ${gameWords(monster.game)}, and this scenario plays ${gameWords(game)}. To use it, ${cure}.`,
    );
    return;
  }
  const fighter = fighterOf(monster);
  if (written)
    return { fighter, place: new Place(place.findings, inStatBlock(written.origin), written.path) };
  const there = new Place(place.findings, { file, lineOf: () => line, borrowed: 'stat-block' });
  if (monster.rulings.length > 0) there.warn(printable(`${name}: ${monster.rulings.join(' ')}`));
  return { fighter, place: there };
}

/** The monsters of the bestiaries that a scenario names, for its fighters to be like. */
export class ListedMonsters {
  /** By folded name. A name means the monsters that have it, before any that it is another name for. */
  private readonly called = new Map<string, { name: string; monsters: KeptMonster[] }>();

  /** `game` is `d20` or a preset. It is missing for a game that extends none, which may take any monster that fits it. */
  constructor(
    private readonly bestiary: Bestiary,
    private readonly game: string | undefined,
  ) {
    const enter = (name: string, monster: KeptMonster | undefined, taken?: ReadonlySet<string>): void => {
      if (taken?.has(fold(name))) return;
      const entry = this.called.get(fold(name)) ?? { name, monsters: [] };
      if (monster && !entry.monsters.includes(monster)) entry.monsters.push(monster);
      this.called.set(fold(name), entry);
    };
    for (const monster of bestiary.monsters) enter(monster.name, monster);
    for (const { name } of bestiary.refused) enter(name, undefined);
    const taken = new Set(
      bestiary.monsters.filter((each) => fits(each, this.game)).map(({ name }) => fold(name)),
    );
    for (const monster of bestiary.monsters)
      for (const name of otherNames(monster.name)) enter(name, monster, taken);
  }

  /** As templates, of which only those that someone is like are ever read. */
  lend<Stated>(read: (fighter: WrittenFighter, place: Place) => Stated | undefined): Lent<Stated>[] {
    return [...this.called.values()].map(({ name }) => ({
      id: name,
      read: (asked) => {
        const found = this.summon(name, asked);
        const value = found && read(found.fighter, found.place);
        return found && value && { id: name, typed: name, value, place: found.place };
      },
    }));
  }

  /** The monster of a name that it has. `place` is where it was asked for. */
  summon(name: string, place: Place): Summoned | undefined {
    const all = this.called.get(fold(name))?.monsters ?? [];
    const [monster, ...others] = all.filter((each) => fits(each, this.game));
    if (!monster) {
      if (all[0]) return summoned(all[0], this.game, place);
      this.refuse(name, place);
      return;
    }
    if (others.length > 0) {
      place.refuse(
        `${show(name)} could be ${listed([monster, ...others].slice(0, 6).map((each) => `${show(each.name)} (${printable(each.source)})`))}. Say which.`,
      );
      return;
    }
    const found = summoned(monster, this.game, place);
    if (monster.written) return found;
    for (const { files, ruling } of this.bestiary.settled.filter((each) =>
      monster.file?.startsWith(each.files),
    ))
      new Place(place.findings, { file: files }).warn(printable(ruling));
    return found;
  }

  private refuse(name: string, place: Place): void {
    const refusal = this.bestiary.refused.find((each) => fold(each.name) === fold(name));
    place.refuse(
      printable(`${show(name)} could not be read from ${refusal && sourceOf(refusal)}. ${refusal?.cause}`),
    );
  }
}
