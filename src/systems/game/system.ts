import { withSortedKeys } from '../../base/sorted-keys.js';
import { HP, type Key } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { foldWith } from '../../reducers/reduce.js';
import { statsCell, type SystemSheet } from '../declared.js';
import type { Coin, Kit, System, Upgrade } from '../system.js';
import { Book } from './book.js';
import { gameCareers } from './careers.js';
import { measuresOf } from './measures.js';
import { narrate, shownScores, telling } from './narration.js';
import { gameProcedure } from './procedure.js';
import { amountOf, GAME, type GameScenario, type GameSheet } from './scenario.js';
import { statedMeasure } from './stated-measures.js';
import { vitalOf } from './vital.js';

type GameSystem = System<GameSheet, GameScenario>;

const hasHp = ({ game }: GameScenario): boolean => game.scores.some(({ name }) => name === HP);

const withAmount = (sheet: GameSheet, { name }: Key, amount: Amount): GameSheet => ({
  ...sheet,
  values: { ...sheet.values, [name]: amount },
});

const moved = (amount: Amount, by: number): Amount =>
  typeof amount === 'number' ? amount + by : `(${amount}) ${by < 0 ? '-' : '+'} ${Math.abs(by)}`;

/** A point more or less of a key, within its limits. Undefined for a number that is at its limit. */
function improved(amount: Amount, by: 1 | -1, { min, max }: Key): Amount | undefined {
  const [better, limit] = [moved(amount, by), by > 0 ? max : min];
  if (limit === undefined) return better;
  if (typeof better === 'number') return (better - limit) * by > 0 ? undefined : better;
  return `${by > 0 ? 'min' : 'max'}(${limit}, ${better})`;
}

/** A point more of the score that harm takes away, and a point of each key that the game says is better one way. */
function upgrades(sheet: GameSheet, { game }: GameScenario): Upgrade<GameSheet>[] {
  const vital = vitalOf(game);
  return [...game.scores, ...game.formulas].flatMap((key) => {
    const { name } = key;
    if (name === HP)
      return [{ name: '1 more hit point', sheet: { ...sheet, hpBonus: (sheet.hpBonus ?? 0) + 1 } }];
    const better = key.better ?? (name === vital?.name && vital.countsDown ? 'higher' : undefined);
    const by = better === 'lower' ? -1 : 1;
    const amount = better && improved(amountOf(sheet, key), by, key);
    if (amount === undefined) return [];
    return [{ name: `1 ${by > 0 ? 'more' : 'less'} ${name}`, sheet: withAmount(sheet, key, amount) }];
  });
}

/** In a game without hit points, prices are in the score that damage is measured in. */
function coinOf({ game }: GameScenario): { coin?: Coin<GameSheet> } {
  const vital = vitalOf(game);
  const key = game.scores.find(({ name }) => name === vital?.name);
  if (!key) return {};
  const given = (sheet: GameSheet, points: number): GameSheet =>
    withAmount(sheet, key, moved(amountOf(sheet, key), vital?.countsDown ? points : -points));
  return { coin: { score: key.name, given } };
}

/** A game has no prices, so a kit is only what sets a fighter apart from the game's defaults. */
function kit({ name, side, values, abilities = {} }: GameSheet, { sides }: GameScenario): Kit {
  const given = [...Object.entries(values).map((entry) => entry.join(' ')), ...Object.keys(abilities)];
  const items = given.length > 0 ? given : ['the defaults'];
  const isNamed = name.replace(/ \d+$/, '') !== `${sides[side]?.name} fighter`;
  return { items, isNamed, gold: 0, weapon: { name: items.join(', '), gold: 0 }, armour: '' };
}

function fit(scenario: GameScenario): GameSystem {
  const { order, scores, formulas } = scenario.game;
  const book = new Book(scenario);
  const keys = (sheet: GameSheet): Record<string, Amount> =>
    Object.fromEntries(
      [...scores, ...formulas].flatMap((key) => (key.hidden ? [] : [[key.name, amountOf(sheet, key)]])),
    );
  const isListed = (order.by ?? order.together) === undefined;
  const hasParts = book.reads('side') || book.reads('id');
  return {
    ...game,
    symmetric: !isListed && !hasParts,
    actsAsListed: isListed && !hasParts,
    measures: scenario.game.measures?.map((each) => statedMeasure(each, book)) ?? measuresOf(book),
    logsAttacks: book.strikes,
    tells: telling(book),
    scores: (fighter, sheet) => shownScores(fighter, sheet, book),
    ...(!hasHp(scenario) && {
      ...coinOf(scenario),
      describe: (fighter, sheet) =>
        Object.entries(shownScores(fighter, sheet, book))
          .map((entry) => entry.join(' '))
          .join(', '),
    }),
    keys,
    cells(sheet) {
      const [stats, { tactics, attacks, alternatives, kinds, abilities }] = [keys(sheet), sheet];
      return {
        ...(hasHp(scenario) && { hp: String(stats[HP]) }),
        stats: JSON.stringify({ ...stats, tactics, attacks, alternatives, kinds, abilities }, withSortedKeys),
      };
    },
  };
}

const fitted = new WeakMap<GameScenario, GameSystem>();

/** Plays whatever game a scenario holds. */
export const game: GameSystem = {
  ...{ id: GAME, symmetric: false, logsAttacks: true, events: {}, reducers: {}, measures: [], routine: {} },
  ...{ compile: gameProcedure, careers: gameCareers, narrate, upgrades, kit },
  cells: () => ({}),
  fittedTo(scenario) {
    const system = fitted.get(scenario) ?? fit(scenario);
    fitted.set(scenario, system);
    return system;
  },
};

/** A system that was released with keys and events of its own, and is played by a game file. */
export function playedAs(own: Pick<System, 'id' | 'symmetric' | 'events' | 'reducers'>): GameSystem {
  const [fold, known] = [foldWith(own.reducers), new WeakMap<GameScenario, GameSystem>()];
  const fittedTo = (scenario: GameScenario): GameSystem => {
    const system = known.get(scenario) ?? {
      ...fit(scenario),
      ...own,
      cells: (sheet) => statsCell(sheet as unknown as SystemSheet),
      compile(played, driver) {
        driver.fold = fold;
        return gameProcedure(played, driver);
      },
    };
    known.set(scenario, system);
    return system;
  };
  return { ...game, ...own, fittedTo };
}
