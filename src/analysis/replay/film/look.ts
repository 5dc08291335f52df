import type { Member, Scenario } from '../../../engine/scenario.js';
import { HP } from '../../../language/game.js';
import { scoreIn } from '../../../language/logged.js';
import type { FighterState, Marks } from '../../../reducers/state.js';
import { type GameSheet, isGame } from '../../../systems/game/scenario.js';
import { damagedScore } from '../../../systems/game/shown.js';
import { systemOf } from '../../../systems/index.js';
import { isBookkeepingCondition, supplies } from '../../../systems/narration/the-fight.js';
import { inWords } from '../../../systems/narration/words.js';
import type { Look } from './film.js';

/** A game's scores may be spelt as `rightLeg`. */
export const scoreName = (name: string): string =>
  inWords(name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

const scoresInWords = (scores: Marks): string[] =>
  Object.entries(scores).map(([name, value]) => `${scoreName(name)} ${value}`);

const conditionsInWords = (conditions: Marks): string[] =>
  Object.entries(conditions).flatMap(([name, value]) =>
    isBookkeepingCondition(name) ? [] : [inWords(name) + (value === 1 ? '' : ` ${value}`)],
  );

/** What has been spent of abilities that have only so many uses, or must recharge. */
const spent = (counters: Marks, isShown: (rule: string) => boolean): string[] =>
  Object.entries(counters).flatMap(([name, value]) => {
    const [kind, rule = ''] = name.split(':');
    if (!isShown(rule)) return [];
    if (kind === 'uses') return `${inWords(rule)} used${value === 1 ? '' : ` ${value} times`}`;
    return kind === 'to-recharge' ? `${inWords(rule)} recharging` : [];
  });

/** Those that house rules keep, where no game says which to show. */
const ownScores = (counters: Marks): Marks =>
  Object.fromEntries(
    Object.entries(counters).flatMap(([counter, value]) => {
      const name = scoreIn(counter);
      return name === undefined ? [] : [[name, value]];
    }),
  );

/** Gives the way to see a fighter, who was `whole` as they joined. */
export function looksIn(scenario: Scenario): (now: FighterState, whole: FighterState, sheet: Member) => Look {
  const system = systemOf(scenario);
  const vital = damagedScore(scenario);
  return (now, whole, sheet) => {
    const { status, post, hp, startingHp, conditions, counters } = now;
    if (system.describe && !system.scores) return { status, post, notes: [system.describe(now, sheet)] };
    const scores = system.scores?.(now, sheet) ?? { [HP]: hp, ...ownScores(counters) };
    const { [vital.name]: left, ...others } = scores;
    const full = vital.name === HP ? startingHp : (system.scores?.(whole, sheet)[vital.name] ?? 0);
    const health = vital.countsDown && left !== undefined && full > 0 && { left, full };
    return {
      ...{ status, post, ...(health && { health }) },
      notes:
        status === 'dead'
          ? []
          : [
              ...scoresInWords(health ? others : scores),
              ...conditionsInWords(conditions),
              ...supplies(counters),
              // A game's rules for everyone, such as morale, count their uses only as a memory.
              ...spent(
                counters,
                (rule) => !isGame(scenario) || Object.hasOwn((sheet as GameSheet).abilities ?? {}, rule),
              ),
            ],
    };
  };
}
