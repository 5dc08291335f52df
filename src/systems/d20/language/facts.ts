import { onceEach } from '../../../base/remembering.js';
import { fold } from '../../../base/spelling.js';
import { option, type Option, type Options, type OptionValues } from '../../../engine/option.js';
import { describeRule } from '../../../language/describe-rule.js';
import { MOMENTS } from '../../../language/moments.js';
import { allSteps, type Amount, isGroup, type Step } from '../../../language/step.js';
import {
  type Effects,
  hasTarget,
  nameOfRule,
  namesChangedBy,
  namesInAmount,
  namesReadBy,
  type Part,
  partsOfRule,
  situationsOf,
  splitName,
  stepsOfRule,
  USES,
  type WrittenRule,
} from '../../../language/written-rule.js';
import { type Optional, type Rule, type RuleFacts, WATCHED, type Watched } from '../procedure/rule.js';
import { ABILITIES, type FighterSheet } from '../procedure/sheet.js';
import { isStatedAnywhere } from './bearers.js';

const RULINGS: Partial<Record<keyof Effects, string>> = {
  initiative:
    'The bonus is added to initiative rolls, so where DEX or reach sets the order it counts only in roll-offs.',
  damageDice: 'The new dice replace the whole expression, its plus included, and natural attacks too.',
  dieStep: 'Dice step along d4, d6, d8, d10 and d12, and stop at either end.',
  extraDamage:
    'Extra dice are rolled once and added with the flat modifiers: multipliers apply to them, but best-of-two, caps and criticals that work on the dice do not.',
  multiplier: 'Only the largest multiplier of a blow applies.',
  reduction: 'The reduction counts as armour: it comes after the shield, and may leave no damage.',
};

/** The moments that no blow of self's comes before in their step. */
const BEFORE_BLOWS: readonly Part['on'][] = [
  'combat-start',
  'round-start',
  'turn-start',
  'action',
  'round-end',
];

const MOST_OPTION = 1_000_000;

function optionsOf(rule: WrittenRule): Options {
  const entries = Object.entries(rule.options ?? {}).map(([name, value]): [string, Option] => {
    if (name === 'use') return [name, { ...option.word(USES, 'When to take the action.'), default: value }];
    const summary = 'A number or a formula.';
    return [
      name,
      {
        summary,
        accepts: { number: { min: -MOST_OPTION, max: MOST_OPTION }, formula: true },
        default: value,
      },
    ];
  });
  return Object.fromEntries(entries);
}

/** `options` are any values that were stated for the rule's options. */
function namesReadWith(rule: WrittenRule, options: readonly OptionValues[]): string[] {
  const stated = options.flatMap(({ use: _use, ...values }) => Object.values(values) as Amount[]);
  return [...namesReadBy(rule), ...stated.flatMap(namesInAmount)];
}

/** The last word of each of those, folded. */
const wordsReadBy = (rule: WrittenRule, options: readonly OptionValues[] = []): Set<string> =>
  new Set(namesReadWith(rule, options).map((name) => fold(splitName(name).word)));

/** Whether a part does anything that must go differently in a step that foes share. */
function needsTies(part: Part): boolean {
  if (!part.on || !hasTarget(part)) return false;
  const harms = ({ hurt, attack, out, drain }: Step): boolean =>
    (hurt ?? attack ?? out ?? drain) !== undefined;
  if (part.on === 'falling') return allSteps(part.do).some(harms);
  const mayFallOnFriend =
    allSteps(part.do).some(({ who }) => who === 'self' || who === 'allies') ||
    !['foe', 'foes'].includes(part.targets?.kind ?? 'foe');
  const saves = ({ heal, add = [], set = [], out, hurt }: Step): boolean =>
    heal !== undefined ||
    [...add, ...set].some(([name]) => fold(name) === 'hp') ||
    ((out ?? hurt) !== undefined && mayFallOnFriend);
  return MOMENTS[part.on].role === 'defender' || allSteps(part.do).some(saves);
}

/** Whether a part may reach people in ways that no waiting makes alike for both sides of a shared step. */
function needsLots(part: Part): boolean {
  const aidsAllies = ({ who, heal, give }: Step): boolean => who === 'allies' && Boolean(heal ?? give);
  const reaches = (step: Step): boolean =>
    (isGroup(step.who) && !aidsAllies(step)) || step.move !== undefined;
  return part.on !== 'action' && allSteps(part.do).some(reaches);
}

export function watchedBy(rule: WrittenRule, options: readonly OptionValues[]): Watched[] {
  const [words, parts, steps] = [wordsReadBy(rule, options), partsOfRule(rule), stepsOfRule(rule)];
  const tests = parts.flatMap(situationsOf);
  const atMoments =
    parts.some(({ on, chance, uses, recharge }) => on ?? chance ?? uses ?? recharge) ||
    tests.some(({ formula }) => formula);
  const changesBlow = namesChangedBy(rule).includes('critical');
  const setsHitPoints = steps.some(({ set = [] }) => set.some(([name]) => fold(name) === 'hp'));
  const readsAnothers =
    tests.some(({ target }) => target?.hp) ||
    namesReadWith(rule, options)
      .map(splitName)
      .some(({ owner = 'self', word }) => owner !== 'self' && fold(word) === 'hp');
  const needs: Record<Watched, boolean> = {
    natural: atMoments && (words.has('natural') || tests.some(({ natural }) => natural)),
    critical:
      atMoments &&
      (changesBlow || words.has('critical') || tests.some(({ critical }) => critical !== undefined)),
    dealt: words.has('dealt'),
    margin: words.has('margin'),
    attacks: words.has('timesattacked'),
    blows:
      readsAnothers &&
      (parts.some(({ on, effects }) => effects ?? !BEFORE_BLOWS.includes(on)) ||
        steps.some(({ attack }) => attack)),
    landed: words.has('landed'),
    ties: parts.some(needsTies),
    order: parts.some(needsLots),
    hits: words.has('hits'),
    hp:
      words.has('hp') ||
      tests.some(({ self, target }) => self?.hp ?? target?.hp) ||
      (setsHitPoints && parts.some(({ on }) => on !== 'falling')),
    standing: words.has('standing') || words.has('foes'),
    levels: steps.some(({ drain }) => drain !== undefined),
  };
  return WATCHED.filter((each) => needs[each]);
}

/** A built-in rule whose workings are written in the language. Its options are only those that `facts` gives it. */
export function defineWrittenRule(facts: RuleFacts, body: Omit<WrittenRule, 'id'>): Rule {
  const { options: _options, ...made } = ruleFromData({ id: facts.id, ...body });
  return { ...made, ...facts };
}

/** Makes a rule of checked data. It gets its handlers as a scenario is compiled. */
export const ruleFromData = onceEach(factsFrom);

function factsFrom(written: WrittenRule): Rule {
  const [words, parts, steps] = [wordsReadBy(written), partsOfRule(written), stepsOfRule(written)];
  const situations = parts.flatMap(situationsOf);
  const fighters = situations.flatMap(({ attacker = {}, defender = {}, self = {}, target = {} }) => [
    attacker,
    defender,
    self,
    target,
  ]);
  const weapons = [...situations, ...fighters].flatMap(({ weapon }) => weapon ?? []);
  const traits = fighters.flatMap(({ trait }) => trait ?? []);
  const saves = steps.flatMap(({ save, until }) => [save, until?.save]);
  const read: [Optional, boolean][] = [
    ...ABILITIES.map((each): [Optional, boolean] => [
      each,
      words.has(each) || words.has(`${each}mod`) || saves.includes(each),
    ]),
    ['size', words.has('size') || fighters.some(({ size }) => size)],
    ['armour', fighters.some(({ armour }) => armour)],
    ['weapon.magic', words.has('weaponplus') || weapons.some(({ magic }) => magic !== undefined)],
    ['weapon.silver', weapons.some(({ silver }) => silver !== undefined)],
  ];
  const trait = option.flag(false, `Read by the house rule ${written.id}.`);
  const [label, ...labels] = new Set(steps.flatMap(({ choose = [] }) => choose.map(([each]) => each)));
  const isFor = (sheet: FighterSheet): boolean => isStatedAnywhere(written, sheet);
  const effects = Object.entries(RULINGS).filter(([effect]) =>
    parts.some((part) => effect in (part.effects ?? {})),
  );
  return {
    id: written.id,
    written,
    summary: written.summary ?? describeRule(written),
    rulings: [...(written.rulings ?? []), ...effects.map(([, text]) => text)],
    reads: read.flatMap(([part, isRead]) => (isRead ? [part] : [])),
    ...(written.options && { options: optionsOf(written) }),
    ...(traits.length > 0 && { traits: Object.fromEntries(traits.map((name) => [name, trait])) }),
    ...(label !== undefined && {
      tactics: { [nameOfRule(written)]: option.word([label, ...labels], `What to choose in ${written.id}.`) },
    }),
    ...(written.kind === 'ability' && { isFor, concerns: isFor }),
  };
}
