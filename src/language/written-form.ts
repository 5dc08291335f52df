import { isRight } from 'fp-ts/lib/Either.js';
import { stated } from '../base/stated.js';
import { parseFormula } from '../dice/parse-formula.js';
import type { FighterTest, Range, Share, Situation, WeaponTest } from './situation.js';
import { verbOf, type Amount, type Pairs, type Step } from './step.js';
import {
  partsOfRule,
  USES,
  type Effects,
  type Part,
  type Targets,
  type WrittenRule,
} from './written-rule.js';

type Written = Readonly<Record<string, unknown>>;

/** A list of one is written as that one, unless it is text that would be split at a comma. */
function brief<T>(list: readonly T[] | undefined, form: (each: T) => unknown = (each) => each): unknown {
  const all = list?.map((each) => form(each));
  const [only] = all ?? [];
  return all?.length === 1 && !(typeof only === 'string' && only.includes(', ')) ? only : all;
}

const mapOf = <T>(pairs: Pairs<T> | undefined, form: (each: T) => unknown = (each) => each): unknown =>
  pairs && Object.fromEntries(pairs.map(([name, each]) => [name, form(each)]));

export function rangeForm(range: Range | Share): Amount {
  const { min, max } = range;
  const unit = 'percent' in range ? '%' : '';
  if ('below' in range) return `under ${range.below}%`;
  if ('above' in range) return `over ${range.above}%`;
  if (min === undefined) return `${max}${unit} or less`;
  if (max === undefined) return unit ? `${min}% or more` : `${min}+`;
  if (min === max) return unit ? `${min}%` : min;
  return `${min}${unit}${min < 0 ? ' to ' : '-'}${max}${unit}`;
}

function weaponForm({ type, ...flags }: WeaponTest): unknown {
  return type?.length === 1 && Object.keys(flags).length === 0
    ? type[0]
    : stated({ type: brief(type), ...flags });
}

function fighterForm(test: FighterTest | undefined): Written | undefined {
  if (!test) return undefined;
  const { level, hp, weapon, ...words } = test;
  return stated({
    ...Object.fromEntries(Object.entries<readonly string[]>(words).map(([key, list]) => [key, brief(list)])),
    level: brief(level, rangeForm),
    hp: brief(hp, rangeForm),
    weapon: brief(weapon, weaponForm),
  });
}

function situationForm(situation: Situation): unknown {
  const { weapon, attacker, defender, self, target, side, type, round, natural, formula } = situation;
  if (typeof formula === 'string' && Object.keys(situation).length === 1) return formula;
  return stated({
    ...situation,
    weapon: brief(weapon, weaponForm),
    attacker: fighterForm(attacker),
    defender: fighterForm(defender),
    self: fighterForm(self),
    target: fighterForm(target),
    side: brief(side),
    type: brief(type),
    round: brief(round, rangeForm),
    natural: brief(natural, rangeForm),
  });
}

function situationsForm(situations: readonly Situation[] | undefined): unknown {
  const all = situations?.map(situationForm);
  return all?.length === 1 ? all[0] : all;
}

function armourClassForm(bonus: Amount): string {
  if (typeof bonus === 'number') return bonus < 0 ? `${-bonus} worse` : `${bonus} better`;
  const [, negated] = /^-\((.+)\)$/.exec(bonus) ?? [];
  if (negated !== undefined && isRight(parseFormula(negated))) return `${negated} worse`;
  return bonus.startsWith('-') ? `(${bonus}) better` : `${bonus} better`;
}

const effectsForm = ({ acBonus, edge, ...rest }: Effects): Written => ({
  ...rest,
  ...(acBonus !== undefined && { ac: armourClassForm(acBonus) }),
  ...(edge && { [edge]: true }),
});

const stepsForm = (steps: readonly Step[] | undefined): unknown => brief(steps, stepForm);

function stepForm({ purpose: _purpose, ...step }: Step): Written {
  const verb = verbOf(step);
  return stated({
    [verb]: step[verb],
    ...step,
    add: mapOf(step.add),
    set: mapOf(step.set),
    let: mapOf(step.let),
    table: mapOf(
      step.table?.map(([range, steps]) => [String(rangeForm(range)), steps] as const),
      stepsForm,
    ),
    choose: mapOf(step.choose, stepsForm),
    pass: stepsForm(step.pass),
    fail: stepsForm(step.fail),
    do: stepsForm(step.do),
    else: stepsForm(step.else),
  });
}

function chanceForm({ most, sides }: NonNullable<Part['chance']>): string {
  if (sides === 10_000 && typeof most === 'number') return `${(most / 100).toFixed(2)}%`;
  return sides === 100 ? `${most}%` : `${most} in ${sides}`;
}

function targetsForm({ kind, most, range, where }: Targets): Written {
  const group = kind === 'ally' || kind === 'allies' ? 'allies' : 'foes';
  return { targets: most === undefined ? kind : { [group]: most }, range, where: situationsForm(where) };
}

function partForm(part: Part, use: Amount | undefined): Written {
  const { on, level, as, type, targets, chance, uses, per, recharge, skipsTurn, chargesGiver, effects } =
    part;
  return stated({
    ...{ on, level, as, type },
    ...(targets && targetsForm(targets)),
    when: situationsForm(part.when),
    unless: situationsForm(part.unless),
    chance: chance && chanceForm(chance),
    ...{ uses, per },
    recharge: recharge && rangeForm(recharge),
    use: on === 'action' && use !== USES[0] ? use : undefined,
    ...{ skipsTurn, chargesGiver },
    then: effects && effectsForm(effects),
    do: stepsForm(part.do),
  });
}

/** A rule as a user would write it under its name, so that reading that gives the same rule. */
export function writtenForm(rule: WrittenRule): Written | Written[] {
  const { summary, rulings, lasts, options: { use, ...options } = {} } = rule;
  const heading = stated({
    summary,
    rulings,
    lasts,
    options: Object.keys(options).length > 0 ? options : undefined,
  });
  const parts = partsOfRule(rule).map((part) => partForm(part, use));
  if (!rule.parts) return { ...heading, ...parts[0] };
  return Object.keys(heading).length > 0 ? [heading, ...parts] : parts;
}
