import * as z from 'zod';
import { fold } from '../../base/spelling.js';
import { MOMENT_NAMES } from '../../language/moments.js';
import type { Situation } from '../../language/situation.js';
import { type Amount, type Step, VERB_NAMES } from '../../language/step.js';
import {
  type Part,
  PERIODS,
  TARGETS,
  type Targets,
  USES,
  type WrittenRule,
} from '../../language/written-rule.js';
import { amountField } from '../fields/amount.js';
import { described, either, type Field, isMapValue, list, refined } from '../fields/field.js';
import { mapping } from '../fields/mapping.js';
import { named } from '../fields/named.js';
import { asFlag, asText, flag, text, wholeNumber, word } from '../fields/scalars.js';
import { MAX_FIGHTERS } from '../limits.js';
import { effectsField } from './effects-field.js';
import { adviceOn, type Lacking, without } from './lacking.js';
import { located, relocated } from './located.js';
import { rangeField } from './range-field.js';
import { situationsField } from './situation-field.js';
import { formulaName, pairs, stepsField } from './steps-field.js';
import { dealtType } from './types.js';
import type { HouseVocabulary } from './words.js';
import { anyOf } from './any-of.js';
import { chanceField } from './chance-field.js';
import { curing, mindingCommas, withUnit } from './slips.js';

const feet = withUnit(amountField(0, 100_000), /(?<=\d) ?(?:feet|ft\.?|['’′])$/i);

export const MOMENT_SYNONYMS = {
  'combat-start': ['start of combat', 'encounter start'],
  'round-start': ['start of round'],
  'turn-start': ['start of turn'],
  'turn-end': ['end of turn'],
  'round-end': ['end of round'],
  struck: ['being struck'],
  wounded: ['hurt', 'damaged'],
};

export const PART_SYNONYMS = {
  when: ['if'],
  unless: ['except'],
  then: ['effect', 'effects'],
  summary: ['description'],
  targets: ['target'],
};

const withCures = (moment: Field<string>): Field<string> =>
  curing(moment, (typed) => {
    if (/ or | and /.test(typed)) return 'For several moments, write a list, as in "on: [hit, miss]".';
    if (/^crit(ical)?$/i.test(typed))
      return 'For a critical, write "on: hit" and "when: { critical: true }".';
    return /^fumble$/i.test(typed) ? 'For a fumble, write "on: miss" and "when: { natural: 1 }".' : undefined;
  });

const usesField = curing(amountField(0), (typed) =>
  /^(once|twice)\b|(\/ ?| per | an? )(encounter|round|day|expedition)$/i.test(typed)
    ? 'Give uses as a number, with the period apart, as in "uses: 1" and "per: day".'
    : undefined,
);

function targetsField({ situations, lacks }: Dialect): Field<Targets> {
  const many = either(
    (value) => value === true || fold(asText(value) ?? '') === 'all',
    { schema: z.literal('all'), read: () => null },
    amountField(1, MAX_FIGHTERS),
  );
  const keys = mapping(without({ foes: many, allies: many, range: feet, where: situations }, lacks), {
    noun: 'key of targets',
    misplaced: (key) => adviceOn(key, lacks),
    synonyms: { foes: ['foe'], allies: ['ally'] },
  });
  const inFull = refined(keys, (checked, place): Targets => {
    const { foes, allies, ...rest } = checked.values;
    if (foes !== undefined && allies !== undefined)
      place.refuse('An action is aimed at foes or at allies. For both, give a step its own "who".');
    const most = foes ?? allies ?? undefined;
    const kind =
      allies !== undefined ? (most === 1 ? 'ally' : 'allies') : foes === undefined ? 'foe' : 'foes';
    return located({ kind, ...(most !== undefined && { most }), ...rest }, checked);
  });
  const inBrief = refined(word('choice of targets', TARGETS), (kind, place): Targets =>
    located({ kind }, { place, places: {} }),
  );
  return either(isMapValue, inFull, inBrief);
}

/** What is said of a whole rule, in any of its parts. */
/** True is 1, and false is 0. */
export const flagOrAmount: Field<Amount> = either(
  (value) => asFlag(value) !== undefined,
  refined(flag, Number),
  amountField(),
);

export type Heading = Pick<WrittenRule, 'summary' | 'rulings' | 'options' | 'lasts'>;

export interface ReadPart {
  readonly heading: Heading;
  /** One for each moment that it names, and none for an entry that is only a heading. */
  readonly parts: readonly Part[];
}

const FOR_ONE_MOMENT = ['uses', 'recharge', 'then'] as const;
export const FOR_ACTIONS = ['targets', 'range', 'where', 'use', 'level', 'before'] as const;

/** As a released file means it: the defender, seen as built-in rules see them. */
function withTargetAsDefender(situation: Situation): Situation {
  if (!situation.target || situation.defender) return situation;
  const entries = Object.entries(situation).map(([key, test]: [string, unknown]) => [
    key === 'target' ? 'defender' : key,
    test,
  ]);
  return relocated(Object.fromEntries(entries) as Situation, situation);
}

/** What the rules of the d20 system and those of a game do not share. */
export interface Dialect {
  readonly situations: Field<Situation[]>;
  readonly steps: Field<Step[]>;
  readonly moment: Field<string>;
  readonly changes: Field<Pick<Part, 'effects' | 'modifiers'>>;
  readonly lacks: Lacking;
}

export const partField = (vocabulary: HouseVocabulary): Field<ReadPart> =>
  partFieldOf({
    situations: situationsField(vocabulary),
    steps: stepsField,
    moment: word('moment', MOMENT_NAMES, MOMENT_SYNONYMS),
    changes: refined(effectsField, (effects) => ({ effects })),
    lacks: { keys: ['cost', 'before'], advice: 'It is for a scenario with a "game".' },
  });

export const atMoment = (moment: string): Part => {
  const on = MOMENT_NAMES.find((each) => each === moment);
  return on ? { on } : { onOwn: moment };
};

export function partFieldOf(dialect: Dialect): Field<ReadPart> {
  const { situations, steps, lacks } = dialect;
  const sentence = refined(text, (words, place) =>
    words.length > 1000 ? place.refuse(`${place.label} is too long: the limit is 1,000 characters.`) : words,
  );
  const shape = {
    when: described('When the rule applies. Without it, always.', situations),
    unless: described('When it does not apply after all.', situations),
    then: described('Standing changes to a blow, or to self.', dialect.changes),
    as: described(
      "Self's part in the blows that `then` changes. The default is attacker.",
      word('part in a blow', ['attacker', 'defender'] as const),
    ),
    skipsTurn: described("Self loses the turn's actions.", flag),
    chargesGiver: described(
      'In a condition: self closes with whoever gave it, and attacks them if they are in reach.',
      flag,
    ),
    on: described(
      'The moment at which the steps are taken, or a list of moments.',
      anyOf(withCures(dialect.moment)),
    ),
    do: described('One step, or a list of them.', steps),
    before: described('Steps that an action takes once, ahead of those for each target.', steps),
    cost: described(
      "What firing takes from self's scores. It cannot fire without them.",
      pairs(formulaName, amountField(0), 'a map of scores and amounts, such as { mana: 1 }'),
    ),
    chance: described('Such as 25% or 2 in 6, rolled once `when` holds.', chanceField),
    uses: described('How often it can fire for each fighter.', usesField),
    per: described(
      'When the uses come back. The default is encounter.',
      word('period', PERIODS, { encounter: ['combat', 'fight'] }),
    ),
    recharge: described(
      "Once spent, it is ready again on this range of a d6, rolled as each of self's turns starts.",
      rangeField(1, 6, '5-6'),
    ),
    type: described(
      'A word that `immune` can name. It is also the type of the damage of its steps.',
      dealtType,
    ),
    targets: described('Whom an action is aimed at. The default is one foe.', targetsField(dialect)),
    range: described('The feet that an action reaches.', feet),
    where: described("A test that an action's targets must pass.", situations),
    use: described('When an action is taken. The default is sensibly.', word('choice for use', USES)),
    level: described('Makes an action a spell of this level.', wholeNumber(1, 9)),
    options: described(
      'Named numbers or formulas, with their defaults.',
      namedAmounts('option', flagOrAmount),
    ),
    lasts: described(
      'How long a condition with no limit lasts. The default is encounter.',
      word('choice for lasts', ['encounter', 'expedition'] as const),
    ),
    summary: described('What the rule does, in your own words.', sentence),
    rulings: described('Points that you have settled.', list(sentence, 'a list of sentences', 0, 100)),
  };
  const keys = mapping(without(shape, lacks), {
    noun: 'part of a rule',
    synonyms: PART_SYNONYMS,
    misplaced: (key) =>
      [...VERB_NAMES, 'who', 'for', 'until'].includes(fold(key))
        ? 'It is for a step: put it under "do".'
        : adviceOn(key, lacks),
  });

  return refined(mindingCommas(keys), (checked): ReadPart => {
    const { values, places, place } = checked;
    const {
      when,
      unless,
      then: changes,
      on = [],
      targets,
      range,
      where,
      use,
      options,
      lasts,
      summary,
      rulings,
      ...rest
    } = values;
    const isAction = on.includes('action');
    if (new Set(on).size < on.length) places.on?.refuse('"on" names a moment twice. Keep one.');
    if (on.length > 1 && isAction) places.on?.refuse('action cannot share "on". Give it a part of its own.');
    for (const key of on.length > 1 ? FOR_ONE_MOMENT : [])
      places[key]?.refuse(
        `${key} is for a part with one moment. Make the rule a list, with a part for each.`,
      );
    for (const key of places.on && on.length === 0 ? [] : FOR_ACTIONS)
      if (!isAction) places[key]?.refuse(`${key} is for a rule with "on: action".`);
    if (places.on && !places.do)
      places.on.refuse(
        `"on" needs "do", with the steps to take.${places.then ? ' A standing change under "then" needs no "on".' : ''}`,
      );
    if (places.do && !places.on)
      places.do.refuse('"do" needs "on", with a moment such as hit or turn-start.');
    if (values.do?.length === 0) places.do?.refuse('"do" has no steps.');
    if (!places.uses) places.per?.refuse('"per" needs "uses", with how often the rule can fire.');
    if (!places.then)
      places.as?.refuse(
        '"as" is for "then". A moment says for itself whose it is: the defender\'s are struck and missed.',
      );

    const heading: Heading = {
      ...(summary && { summary }),
      ...(rulings && { rulings }),
      ...((options ?? isAction) && { options: { ...options, ...(isAction && { use: use ?? USES[0] }) } }),
      ...(lasts === 'expedition' && { lasts }),
    };
    if (Object.keys(places).every((key) => ['summary', 'rulings', 'options', 'lasts'].includes(key)))
      return { heading: located(heading, checked), parts: [] };

    const meant = (given: Situation[]): Situation[] =>
      values.on || values.as ? given : given.map(withTargetAsDefender);
    const aimed = (targets ?? range ?? where) !== undefined && {
      kind: 'foe' as const,
      ...targets,
      ...(range !== undefined && { range }),
      ...(where && { where }),
    };
    const part: Part = {
      ...(when && { when: meant(when) }),
      ...(unless && { unless: meant(unless) }),
      ...changes,
      ...(aimed && { targets: located(aimed, { place: places.targets ?? place, places }) }),
      ...rest,
    };
    const parts = on.length > 0 ? on.map((moment) => Object.assign({}, atMoment(moment), part)) : [part];
    return { heading: located(heading, checked), parts: parts.map((each) => located(each, checked)) };
  });
}

/** A map from names that formulas can read to numbers or formulas. */
export function namedAmounts(
  noun: string,
  item: Field<Amount> = amountField(),
): Field<Record<string, Amount>> {
  return refined(mindingCommas(named(noun, item)), (all, place) => {
    const entries = all.flatMap(({ typed, value, place: here }) => {
      const key = formulaName.read(typed, here);
      return key === undefined ? [] : [{ key, value, here }];
    });
    const places = Object.fromEntries(entries.map(({ key, here }) => [key, here]));
    return located(Object.fromEntries(entries.map(({ key, value }) => [key, value])), { place, places });
  });
}
