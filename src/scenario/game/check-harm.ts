// Whether a game can be a fight at all: someone can be put out, and nobody is from the start.
import { fold, listed } from '../../base/spelling.js';
import type { Bounds } from '../../dice/bounds.js';
import { HP } from '../../language/game.js';
import { allSteps, type Step } from '../../language/step.js';
import { namesChangedIn } from '../../language/written-rule.js';
import { placeIn } from '../language/located.js';
import { type Body, calleesOf, keyOfBody, wordsInAmount } from './bodies.js';
import type { GameCheck } from './check-game.js';
import type { Draft } from './draft.js';
import type { WrittenFighter } from './fighter-field.js';
import { ANY, boundsWith, startingBounds } from './starts.js';
import type { Stated } from './switches.js';

/** The folded words on which `out` turns, nearest first. */
export function vitalWords({ out }: Draft, { reads, glossary }: GameCheck): string[] {
  const words = new Set(out.flatMap(([, { amount }]) => wordsInAmount(amount)));
  for (const word of words)
    if (glossary.find(word)?.kind === 'formula') for (const inner of reads.get(word) ?? []) words.add(inner);
  return [...words];
}

/** Refuses a game in which nothing that follows from a turn can put anyone out. */
export function checkTurnCanHurt(draft: Draft, bodies: readonly Body[], check: GameCheck): void {
  // A step that could not be read may be the very one that does harm.
  if (draft.lostFrom('turn', 'attack', 'hurt', 'moments', 'out', 'do')) return;
  const place = draft.placeOf('turn') ?? draft.placeOf('attack');
  if (!place) {
    draft.home.refuse(
      'A game needs "turn", with the steps that a fighter takes, such as "turn: { hurt: d6 }".',
    );
    return;
  }
  const vital = vitalWords(draft, check);
  // A misspelt name has been refused already, and may be the very one that was meant to do harm.
  const isVital = (word: string): boolean =>
    vital.includes(word) || !(check.glossary.find(word) ?? check.isLet(word));
  const mayWound = ({ hurt }: Step): boolean => hurt !== undefined && boundsWith(hurt, () => ANY)[1] > 0;
  const reached = new Set(['turn']);
  const isRoot = ({ name, isMoment, rule }: Body): boolean =>
    isMoment &&
    /^(action|(combat|round|turn|step)-(start|end))$/.test(name) &&
    !(rule && placeIn(rule).origin.borrowed);
  for (const body of bodies.filter(isRoot)) reached.add(keyOfBody(body));
  let wounds = false;
  for (const key of reached) {
    for (const body of bodies.filter(
      (each) =>
        keyOfBody(each) === key &&
        !(each.rule && placeIn(each.rule).origin.borrowed && !check.raised.has(each.name)),
    )) {
      for (const step of allSteps(body.steps)) {
        const comesOffHp = key === 'hurt' && mayWound(step) && vital.includes(HP);
        if (
          step.out ??
          (comesOffHp || [...namesChangedIn(step), ...(step.give ? [fold(step.give)] : [])].some(isVital))
        )
          return;
        wounds ||= mayWound(step);
        const callees = calleesOf(step, check.raised).filter((each) => !/^on (falling|kill)$/.test(each));
        for (const callee of mayWound(step) || step.hurt === undefined ? callees : []) reached.add(callee);
        if (step.attack) reached.add('attack');
      }
    }
  }
  if (vital.some((word) => word === 'round' || !check.glossary.find(word))) return;
  const names = listed(vital.map((word) => check.glossary.find(word)?.name ?? word));
  if (!wounds)
    place.refuse(
      `This turn can hurt nobody. It needs a step "hurt" or "out"${names && `, or one that changes ${names}`}.`,
    );
  else if (draft.out.length === 0)
    draft.home.refuse(
      'A game without hp needs "out", with when a fighter is out of the fight, such as "out: wounds >= 3".',
    );
  else if (draft.hurt.length > 0)
    (draft.placeOf('hurt') ?? draft.placeOf('out') ?? place).refuse(
      `This turn can hurt nobody: "hurt" changes nothing that "out" reads${names && `, which is ${names}`}.`,
    );
}

const isSure = ([least, most]: Bounds): boolean => least > 0 || most < 0;

/** Refuses an `out` that holds for a fighter before anything has happened, and warns if their dice could make it so. */
export function checkNobodyStartsOut(
  draft: Draft,
  fighters: readonly WrittenFighter[],
  options: Stated,
  check: GameCheck,
): void {
  if (draft.lostFrom('scores', 'formulas', 'options')) return;
  const vital = vitalWords(draft, check);
  const isKnown = (word: string): boolean =>
    ['score', 'formula', 'option', 'condition'].includes(check.glossary.find(word)?.kind ?? '');
  for (const [status, { amount, place }] of draft.out) {
    const boundsFor = startingBounds(amount, draft, options, check.glossary);
    const tests = fighters.map((fighter) => ({ fighter, bounds: boundsFor(fighter) }));
    if (
      tests.length > 0 &&
      tests.every(({ bounds }) => isSure(bounds)) &&
      !place.origin.borrowed &&
      place !== draft.home
    ) {
      place.refuse(
        `"out" holds from the start: ${amount} is true of every fighter before the first round, so all would be ${status}.`,
      );
      continue;
    }
    for (const { fighter, bounds } of tests) {
      if (bounds[0] === 0 && bounds[1] === 0) continue;
      const here =
        Object.entries(fighter.values.keys).find(([name]) => vital.includes(fold(name)))?.[1].place ??
        fighter.place;
      const who = fighter.values.name ?? 'this fighter';
      if (isSure(bounds))
        here.refuse(
          `"out" holds from the start for ${who}, who would be ${status} before the first round: ${amount}.`,
        );
      else if (vital.every(isKnown)) here.warn(`On some rolls ${who} starts out ${status}, since ${amount}.`);
    }
  }
}
