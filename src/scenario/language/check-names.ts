import { fold, listed, show, Vocabulary } from '../../base/spelling.js';
import { type Moment, MOMENTS } from '../../language/moments.js';
import type { Situation } from '../../language/situation.js';
import {
  allSteps,
  type Amount,
  amountsOf,
  branchesOf,
  isGroup,
  namesLetBy,
  ROLLED,
  type Step,
  verbOf,
} from '../../language/step.js';
import {
  EARLY_EFFECTS,
  type Effects,
  hasTarget,
  nameOfRule,
  namesInAmount,
  OWN_EFFECTS,
  type Part,
  partsOfRule,
  situationsOf,
  splitName,
  type WrittenRule,
} from '../../language/written-rule.js';
import { SHIELD_BROKEN } from '../../reducers/state.js';
import { FIGURES, OWNERS, rollsAny } from '../../systems/d20/language/names.js';
import { ABILITIES } from '../../systems/d20/procedure/sheet.js';
import type { Place } from '../place.js';
import { has, refuseUnknown } from './known-words.js';
import { warnOfIdleRows } from './idle-rows.js';
import { placeIn } from './located.js';
import { isReserved } from './scores-field.js';

/** The names that a scenario gives its rules to use. */
export interface Words {
  readonly scores: readonly string[];
  readonly sides: readonly string[];
  /** Those of the field. */
  readonly features: readonly string[];
  /** Those that a step can give. */
  readonly conditions: () => readonly string[];
  /** Whatever else a fighter has or lacks: conditions, traits, kinds, classes and abilities. */
  readonly marks: () => readonly string[];
}

/** What can be known at one point of a rule. */
export interface Scope {
  /** That point, in words. */
  readonly where: string;
  readonly owners: readonly string[];
  readonly names: readonly string[];
}

const WITH_NO_TURN: readonly Moment[] = [
  'combat-start',
  'round-start',
  'round-end',
  'encounter-end',
  'combat-end',
  'downtime',
];
const ALWAYS = ['round', 'allies', 'foes', 'feet', 'weaponDice', 'weaponMax', 'weaponPlus'];
const SOMETIMES = ['natural', 'critical', 'dealt', 'landed', 'margin', 'hits', 'hit', 'damage'];
const IN_A_BLOW = ['self', 'target', 'attacker', 'defender'];

/** For steps whose moment was refused, so that their other slips are told with it. */
const ANY_MOMENT: Scope = { where: 'here', owners: IN_A_BLOW, names: [...ALWAYS, ...SOMETIMES] };

export function scopeOfMoment(part: Part, on: Moment): Scope {
  const { role, knows = [] } = MOMENTS[on];
  const owners = role ? IN_A_BLOW : hasTarget(part) ? ['self', 'target'] : ['self'];
  return {
    where: `at the moment ${on}`,
    owners,
    names: [...ALWAYS, ...knows, ...(WITH_NO_TURN.includes(on) ? [] : ['hits'])],
  };
}

export function scopeOfEffect(effect: string, { edge }: Effects): Scope {
  const typed = effect === 'edge' ? edge : effect === 'acBonus' ? 'ac' : effect;
  if (OWN_EFFECTS.some((each) => each === effect)) {
    const why = effect === 'initiative' ? 'is rolled before anyone has a target' : 'belongs to no one blow';
    return { where: `for ${typed}, which ${why}`, owners: ['self', 'attacker'], names: ALWAYS };
  }
  if (EARLY_EFFECTS.some((each) => each === effect))
    return {
      where: `for ${typed}, which is settled before the attack die is rolled`,
      owners: IN_A_BLOW,
      names: [...ALWAYS, 'hits'],
    };
  return {
    where: `for ${typed}, before any damage is dealt`,
    owners: IN_A_BLOW,
    names: [...ALWAYS, 'hits', 'natural', 'critical', 'margin'],
  };
}

export const SCOPE_OF_SKIPPING: Scope = { where: 'for skipsTurn', owners: ['self'], names: ALWAYS };

/** Whether the answer to a key of `when` can be known at some point. */
export function canTest(key: string, { owners, names }: Omit<Scope, 'where'>): boolean {
  if (key === 'natural' || key === 'critical') return names.includes(key);
  if (key === 'type') return owners.includes('defender');
  return !IN_A_BLOW.includes(key) || owners.includes(key);
}

/** The steps that cannot be taken while a blow is under way. */
export const AFTER_THE_BLOW: readonly string[] = ['hurt', 'attack', 'provoke', 'out', 'drain'];

/** An option or a `let` may hide any other name. */
function refuseIfRound(name: string, place: Place): void {
  if (fold(name) === 'round') place.refuse('round is always the number of the round. Choose another name.');
}

/** Refuses each name in a rule that is unknown, or that cannot be known where it is used. */
export class NameCheck {
  private readonly options: readonly string[];
  private lets: string[] = [];
  private laterLets: readonly string[] = [];

  constructor(
    private readonly rule: WrittenRule,
    private readonly words: Words,
  ) {
    this.options = Object.keys(rule.options ?? {}).filter((name) => name !== 'use');
  }

  all(): void {
    const { options = {} } = this.rule;
    if (this.rule.kind === 'condition' && isReserved(nameOfRule(this.rule)))
      placeIn(this.rule).refuse(
        `Formulas have a name ${nameOfRule(this.rule)} already. Choose another for the condition.`,
      );
    for (const name of this.options) {
      refuseIfRound(name, placeIn(options, name));
      this.option(options[name], placeIn(options, name));
    }
    for (const part of partsOfRule(this.rule)) this.part(part);
  }

  /** An option's formula may be used anywhere in the rule, and cannot read another option. */
  option(amount: Amount | undefined, place: Place): void {
    const scope = { where: 'in an option', owners: IN_A_BLOW, names: ALWAYS };
    new NameCheck({ id: this.rule.id, kind: this.rule.kind }, this.words).amount(amount, place, scope);
  }

  private part(part: Part): void {
    const { on, effects = {}, targets } = part;
    const ofMoment = on && scopeOfMoment(part, on);
    const ofEffects = Object.keys(effects).map((effect) => scopeOfEffect(effect, effects));
    const ofSkipping = part.skipsTurn && SCOPE_OF_SKIPPING;
    const scopes = [ofMoment, ofSkipping, ...ofEffects].filter((scope) => typeof scope === 'object');
    this.lets = [];
    this.laterLets = allSteps(part.do).flatMap(namesLetBy);

    for (const [index, [effect, amount]] of Object.entries<Amount | true>({ ...effects }).entries())
      if (effect !== 'edge' && amount !== true)
        this.amount(amount, placeIn(effects, effect), ofEffects[index] as Scope);
    for (const situation of situationsOf(part))
      this.situation(situation, scopes, on === 'action' || part.skipsTurn === true);
    const alone = (scope: Scope): Scope =>
      on === 'action' ? { ...scope, where: 'before a target is chosen', owners: ['self'] } : scope;
    for (const scope of scopes.map(alone)) {
      this.amount(part.uses, placeIn(part, 'uses'), scope, false);
      this.amount(part.chance?.most, placeIn(part, 'chance'), scope);
      if (targets) this.amount(targets.most, placeIn(targets), scope, false);
    }
    if (!ofMoment) {
      this.steps(part.do, ANY_MOMENT, undefined);
      return;
    }
    if (targets) this.amount(targets.range, placeIn(targets, 'range'), ofMoment, false);
    this.steps(part.do, ofMoment, MOMENTS[on].changes);
  }

  private situation(situation: Situation, scopes: readonly Scope[], mustNotRoll: boolean): void {
    for (const key of ['natural', 'critical', 'attacker', 'defender', 'target', 'type'] as const) {
      const scope = situation[key] === undefined ? undefined : scopes.find((each) => !canTest(key, each));
      if (scope) placeIn(situation, key).refuse(`${key} cannot be known ${scope.where}.`);
    }
    for (const scope of scopes)
      this.amount(situation.formula, placeIn(situation, 'formula'), scope, !mustNotRoll);
    for (const side of situation.side ?? [])
      refuseUnknown('side', side, this.words.sides, placeIn(situation, 'side'));
  }

  /** Gives the scope that the steps leave. `changes` is what they can change of a blow that is under way. */
  private steps(
    steps: readonly Step[] | undefined,
    outer: Scope,
    changes: readonly string[] | undefined,
  ): Scope {
    let scope = outer;
    for (const step of steps ?? []) {
      const inner = isGroup(step.who) ? { ...scope, owners: [...scope.owners, 'target'] } : scope;
      this.step(step, inner, changes);
      for (const branch of branchesOf(step)) this.steps(branch, inner, changes);
      if (allSteps([step]).some(({ hurt }) => hurt !== undefined))
        scope = { ...scope, names: [...scope.names, 'dealt'] };
    }
    return scope;
  }

  private step(step: Step, scope: Scope, changes: readonly string[] | undefined): void {
    const [verb, here] = [verbOf(step), (key: string): Place => placeIn(step, key)];
    for (const [key, amount] of amountsOf(step)) if (key !== 'let') this.amount(amount, here(key), scope);
    for (const [name, amount] of step.let ?? []) {
      this.amount(amount, here('let'), scope);
      refuseIfRound(name, here('let'));
      this.lets.push(name);
    }
    if (step.check) this.lets.push(ROLLED);
    if (step.provoke && !scope.owners.includes('target'))
      here('provoke').refuse(`There is no target ${scope.where}.`);
    if (step.who && !isGroup(step.who)) this.owner(step.who, here('who'), scope);
    for (const key of ['most', 'order'] as const)
      if (key in step && !isGroup(step.who)) here(key).refuse(`${key} is for "who: foes" or "who: allies".`);
    if (step.attack === 'target' && !scope.owners.includes('target'))
      here('attack').refuse(`There is no target ${scope.where}. Write "attack: foe".`);
    for (const key of ['give', 'end'] as const) {
      const name = step[key];
      if (name !== undefined && !(key === 'give' && name === SHIELD_BROKEN))
        refuseUnknown('condition', name, this.words.conditions(), here(key), 'Define it under "conditions".');
    }
    if (changes && AFTER_THE_BLOW.includes(verb))
      here(verb).refuse(
        `${verb} cannot be done ${scope.where}, while the blow is under way. Use hit or struck.`,
      );
    const changeable = [...this.words.scores, ...ABILITIES, ...(changes ?? ['hp'])];
    for (const [name] of [...(step.add ?? []), ...(step.set ?? [])]) {
      const place = here(verb).at(name);
      if (scope.where === ANY_MOMENT.where && has(SOMETIMES, name)) continue;
      if (!has(changeable, name) && has([...Object.keys(FIGURES), ...ALWAYS, ...SOMETIMES], name))
        place.refuse(
          `${name} cannot be changed ${scope.where}. A step here can change ${listed(changeable)}.`,
        );
      else refuseUnknown('score', name, changeable, place, 'Define it under "scores".');
    }
    if (
      step.attack &&
      !(
        step.attack === 'target' ? [undefined, 'target', 'giver', 'foes'] : [undefined, 'self', 'foes']
      ).includes(step.who)
    )
      here('who').warn(
        `It is always self who attacks, and only a foe. "who: ${step.who}" does not change that.`,
      );
    const [stray] = /\{(?!self\}|target\})\w+\}/.exec(step.say ?? '') ?? [];
    if (stray) here('say').warn(`${stray} is shown as it is. Only {self} and {target} stand for names.`);
    warnOfIdleRows(step);
  }

  /** A rule may ask for a feature that this field lacks, so only a near miss is doubtful. */
  private feature(word: string, place: Place): void {
    const features = new Vocabulary(this.words.features);
    const near = features.find(word) === undefined ? features.near(word) : undefined;
    if (near !== undefined) place.warn(`The field has no feature ${show(word)}. Did you mean "${near}"?`);
  }

  private owner(owner: string, place: Place, scope: Scope): void {
    if (!has(OWNERS, owner)) refuseUnknown('owner of a name', owner, OWNERS, place);
    else if (owner === 'giver' && this.rule.kind !== 'condition')
      place.refuse('Only a condition has a giver.');
    else if (owner !== 'giver' && !scope.owners.includes(owner))
      place.refuse(`There is no ${owner} ${scope.where}.`);
  }

  private amount(amount: Amount | undefined, place: Place, scope: Scope, mayRoll = true): void {
    if (typeof amount !== 'string') return;
    if (!mayRoll && rollsAny(amount))
      place.refuse(
        `${place.label} may be read many times in a turn, so it cannot roll dice. Use "chance", or roll into a score.`,
      );
    const figures = [...Object.keys(FIGURES), ...this.words.scores];
    for (const name of namesInAmount(amount)) {
      const { owner, word } = splitName(name);
      if (owner === 'field') {
        this.feature(word, place);
        continue;
      }
      const own = owner === undefined ? [...this.lets, ...this.options, ...scope.names] : [];
      if (owner !== undefined) this.owner(owner, place, scope);
      if (owner === undefined && has(this.laterLets, word) && !has(this.lets, word))
        place.refuse(`${word} is read before "let" has named it.`);
      else if (has([...own, ...figures], word)) continue;
      else if (owner === undefined && has(SOMETIMES, word))
        place.refuse(`${word} cannot be known ${scope.where}.`);
      else if (has([...ALWAYS, ...SOMETIMES], word))
        place.refuse(`${word} belongs to no fighter. Write it without "${owner}.".`);
      else if (
        word.includes('-') &&
        has([...own, ...figures], word.slice(0, word.indexOf('-'))) &&
        !has(this.words.marks(), word)
      )
        place.refuse(`${show(word)} is not a known name. To subtract, put spaces round the minus.`);
      else {
        const cure = word.includes('-')
          ? 'To subtract, put spaces round the minus.'
          : 'Define it under "scores" or "options".';
        refuseUnknown('name', word, [...own, ...figures, ...this.words.marks()], place, cure);
      }
    }
  }
}
