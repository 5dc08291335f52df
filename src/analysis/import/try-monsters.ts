import * as E from 'fp-ts/lib/Either.js';
import { groupBy } from '../../base/group-by.js';
import { type Bestiary, fighterOf, type KeptMonster } from '../../scenario/bestiary/bestiary.js';
import { readScenario } from '../../scenario/read-scenario.js';

/** Few enough that a reading reports the faults of them all, and enough to share the cost of reading their game. */
const AT_ONCE = 200;

/** The monsters that their game refuses, each with the cause. */
function faultsIn(game: string, monsters: readonly KeptMonster[]): [KeptMonster, string][] {
  const [first] = monsters;
  if (!first) return [];
  const fighters = monsters.map((monster) => fighterOf(monster));
  const read = readScenario({ ...(game !== 'd20' && { game }), sides: [{ fighters }, { fighters: [{}] }] });
  if (E.isRight(read)) return [];
  const blamed = groupBy(read.left.problems, ({ path = [] }) =>
    path[1] === 0 && path[2] === 'fighters' ? monsters[Number(path[3])] : undefined,
  );
  const causeOf = (problems: readonly { message: string }[]): string =>
    problems.map(({ message }) => message.replace(/ \(At [^ ]*\)$/, '')).join(' ');
  const faults = [...blamed].flatMap(([monster, problems]): [KeptMonster, string][] =>
    monster ? [[monster, causeOf(problems)]] : [],
  );
  if (faults.length > 0)
    return [
      ...faults,
      ...faultsIn(
        game,
        monsters.filter((each) => !blamed.has(each)),
      ),
    ];
  if (monsters.length === 1 || read.left.problems.some(({ path = [] }) => path[0] === 'game'))
    return monsters.map((each) => [each, causeOf(read.left.problems)]);
  const half = monsters.length >> 1;
  return [monsters.slice(0, half), monsters.slice(half)].flatMap((part) => faultsIn(game, part));
}

/** Moves to the refused every monster that could not take the field, so that what is written can all be used. */
export function withSoundMonsters(bestiary: Bestiary): Bestiary {
  // Those already in our format may use abilities that only their scenario defines.
  const fresh = bestiary.monsters.filter(({ written }) => !written);
  const faults = new Map(
    [...groupBy(fresh, ({ game }) => game)].flatMap(([game, own]) =>
      Array.from({ length: Math.ceil(own.length / AT_ONCE) }, (_, index) =>
        faultsIn(game, own.slice(index * AT_ONCE, (index + 1) * AT_ONCE)),
      ).flat(),
    ),
  );
  return {
    ...bestiary,
    monsters: bestiary.monsters.filter((each) => !faults.has(each)),
    refused: [
      ...bestiary.refused,
      ...[...faults].map(([{ name, file, line }, cause]) => ({ name, file, line, cause })),
    ],
  };
}
