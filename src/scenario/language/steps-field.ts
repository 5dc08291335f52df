import { adviceOn, type Lacking, without } from './lacking.js';
import * as E from 'fp-ts/lib/Either.js';
import * as z from 'zod';
import { fold, listed, show, Vocabulary } from '../../base/spelling.js';
import { parseFormula } from '../../dice/parse-formula.js';
import { rangeText } from '../../language/describe-situation.js';
import { MAX_REPEATS, MAX_STEP_DEPTH } from '../../language/limits.js';
import type { Range } from '../../language/situation.js';
import {
  type Amount,
  GAME_STEP_KEYS,
  GROUPS,
  PEOPLE,
  PLACES,
  type Save,
  type Step,
  type Verb,
  VERB_NAMES,
  VERBS,
  WAYS_OUT,
} from '../../language/step.js';
import { ABILITIES } from '../../systems/d20/procedure/sheet.js';
import { SAVING_THROWS } from '../../systems/d20/rules/shared/saving-throw.js';
import { FIGHTER_KEY_SYNONYMS, SAVE_SYNONYMS } from '../d20/synonyms.js';
import { amountField } from '../fields/amount.js';
import {
  described,
  either,
  type Field,
  isMapValue,
  lazily,
  list,
  refined,
  refuseValue,
  withSchema,
} from '../fields/field.js';
import { mapping } from '../fields/mapping.js';
import { asText, identifier, name, wholeNumber, word } from '../fields/scalars.js';
import { MAX_HIT_POINTS } from '../limits.js';
import type { Place } from '../place.js';
import { located } from './located.js';
import { rangeField } from './range-field.js';
import { dealtType } from './types.js';
import { curing, mindingCommas, withUnit } from './slips.js';

const MOST_STEPS = 1000;
const NOTHING = new Vocabulary(['nothing'], { nothing: ['none'] });

const amount = amountField();

/** What the steps of the d20 system and those of a game do not share. */
export interface StepDialect {
  /** What the JSON Schema calls them. */
  readonly id: string;
  readonly save: Field<string>;
  readonly attacks: readonly NonNullable<Step['attack']>[];
  /** The keys that it lacks, and what to say of them. */
  readonly lacks: Lacking;
}

/** A map whose order counts, under keys of the user's own. */
export function pairs<Key, Value>(
  key: Field<Key>,
  item: Field<Value>,
  expected: string,
  least = 1,
): Field<[Key, Value][]> {
  return withSchema(
    () => z.record(z.string(), item.schema),
    (value, place) => {
      const entries = isMapValue(value) ? Object.entries(value) : [];
      if (entries.length < least || entries.length > MOST_STEPS) {
        refuseValue(
          value,
          place,
          expected,
          isMapValue(value) ? `It takes from ${least} to 1,000 entries.` : '',
        );
        return;
      }
      const seen = new Set<string>();
      return entries.flatMap(([typed, part]): [Key, Value][] => {
        const [name, read] = [key.read(typed, place.at(typed)), item.read(part, place.at(typed))];
        if (typeof name === 'string') {
          if (seen.has(fold(name))) place.at(typed).refuse(`${name} is given twice. Keep one.`);
          seen.add(fold(name));
        }
        return name === undefined || read === undefined ? [] : [[name, read]];
      });
    },
  );
}

/** A name that a formula can read, as it was typed. */
export const formulaName: Field<string> = refined(name, (typed, place) => {
  const hyphenated = typed.replace(/\s+/g, '-');
  const parsed = parseFormula(hyphenated);
  if (E.isRight(parsed) && parsed.right.kind === 'name' && !typed.includes('.')) return hyphenated;
  place.refuse(
    `A formula could not read ${show(typed)} as a name. Use a word, or words joined by hyphens, that is not dice.`,
  );
  return undefined;
});

const nameToChange = curing(formulaName, (typed) =>
  /^(self|target|attacker|defender|giver)\./i.test(typed)
    ? `Write ${show(typed)} without its owner, and say whose it is with "who".`
    : undefined,
);

const turns = curing(
  withUnit(amountField(0), /(?<=[\w)]) (?:round|turn)s$|(?<=\d) (?:round|turn)$/i),
  (typed) =>
    /^(the )?(encounter|combat|fight|ever)$/i.test(typed)
      ? 'For a condition that lasts the encounter, leave "for" out.'
      : undefined,
);

const who = curing(word('choice for who', [...PEOPLE, ...GROUPS], { foes: ['enemies'] }), (typed) =>
  /^(attacker|defender|enemy|opponent|victim)$/i.test(typed)
    ? 'Write "who: self" or "who: target". Self is the attacker at hit and miss, and the defender at struck and missed.'
    : undefined,
);

function untilField({ save: kind, lacks }: StepDialect): Field<Save> {
  const keys = mapping(without({ save: kind, bonus: amount, dc: amount }, lacks), {
    noun: 'key of until',
    required: ['save'],
  });
  return either(
    isMapValue,
    refined(keys, ({ values: { save, ...rest } }) => (save === undefined ? undefined : { save, ...rest })),
    refined(kind, (save) => ({ save })),
  );
}

function tableField(steps: Field<Step[]>): Field<[Range, Step[]][]> {
  const rows = pairs(
    rangeField(-MAX_HIT_POINTS, MAX_HIT_POINTS, '1-3 or 6+'),
    steps,
    'a map from results to steps, such as { 1-3: …, 4+: … }',
  );
  const least = ([{ min = -Infinity }]: [Range, unknown]): number => min;
  return refined(rows, (all, place) => {
    const sorted = all.toSorted((a, b) => least(a) - least(b));
    for (const [index, row] of sorted.entries()) {
      const earlier = sorted[index - 1]?.[0];
      if (earlier && least(row) <= (earlier.max ?? Infinity))
        place.refuse(
          `The rows for ${rangeText(earlier)} and for ${rangeText(row[0])} overlap. Give each result one row.`,
        );
    }
    return sorted;
  });
}

const ANY_STEP = ['who', 'where', 'most', 'order', 'say'];
const NEEDS: Partial<Record<Verb, readonly string[]>> = {
  if: ['do', 'else'],
  roll: ['table'],
  read: ['at', 'do'],
  repeat: ['do'],
  save: ['fail', 'pass'],
  check: ['pass', 'fail'],
};

const underDo = (verb: string): string => `Put ${verb} under "do", indented further or in braces.`;

/** Refuses a step with no verb, or with keys that belong to another. */
function checkKeys(
  places: Readonly<Partial<Record<string, Place>>>,
  place: Place,
  verbs: readonly Verb[],
): void {
  const verb = verbs.find((each) => each in places);
  if (verb === undefined) {
    const cure =
      'damage' in places
        ? 'To deal damage, write "hurt".'
        : 'else' in places
          ? '"else" goes in the same step as its "if", with no dash of its own.'
          : `It needs one of ${listed(verbs)}.`;
    place.refuse(`This step does nothing. ${cure}`);
    return;
  }
  // Two steps of a list would take it whether or not the test held.
  if (verb !== 'if' && places.if && (places.do ?? places.else) === undefined) {
    places.if.refuse(`if does not go with ${verb}. ${underDo(verb)}`);
    return;
  }
  const keysOf = (each: Verb): readonly string[] => [
    ...VERBS[each],
    ...(each === 'choose' ? ['tactic'] : each === 'log' ? ['purpose'] : []),
  ];
  const own = [verb, ...keysOf(verb), ...ANY_STEP];
  for (const key of Object.keys(places).filter((each) => !own.includes(each))) {
    const owners = verbs.filter((each) => keysOf(each).includes(key));
    const cure =
      key in VERBS
        ? NEEDS[verb]?.includes('do') || key === 'do'
          ? underDo(key === 'do' ? verb : key)
          : 'A step does one thing: make them two steps of a list.'
        : `It goes with ${listed(owners)}.`;
    places[key]?.refuse(`${key} does not go with ${verb}. ${cure}`);
  }
  if (own.includes('save') && !places.save) {
    places.bonus?.refuse('bonus is added to a save, so it needs "save".');
    places.dc?.refuse('dc is what a save must meet, so it needs "save".');
  }
  const needs = NEEDS[verb];
  if (needs && !needs.some((key) => key in places))
    places[verb]?.refuse(
      `${verb} needs ${listed(needs.map((key) => `"${key}"`))}.${verb === 'roll' ? ' To name a roll, write "let: { total: 2d6 }".' : ''}`,
    );
}

function stepField(steps: Field<Step[]>, dialect: StepDialect): Field<Step> {
  const { save: saveKind, attacks, lacks } = dialect;
  const [until, verbs] = [untilField(dialect), VERB_NAMES.filter((verb) => !lacks.keys.includes(verb))];
  // A name whose amount is refused is kept, so that its uses are not refused too.
  const orNothing: Field<Amount> = {
    schema: amount.schema,
    read: (value, place) => amount.read(value, place) ?? 0,
  };
  const changes = mindingCommas(
    pairs(nameToChange, orNothing, 'a map of names and amounts, such as { momentum: 1 }'),
  );
  const shape = {
    hurt: described('Damage that no shield or armour stops. With `save`, a pass halves it.', amountField(0)),
    type: described('The type of the damage.', dealtType),
    heal: described('Hit points regained, up to those at the start.', amountField(0)),
    drain: described('Levels lost, each with its share of hit points.', amountField(0)),
    add: described('Amounts to add to scores, abilities or hp.', changes),
    set: described('New values for scores, abilities or hp.', changes),
    give: described('A condition.', identifier),
    for: described("How many of the bearer's turns the condition lasts.", turns),
    until: described("A save, rolled as each of the bearer's turns ends, that ends the condition.", until),
    end: described('A condition to end.', identifier),
    save: described('A saving throw, or an ability to roll at or under.', saveKind),
    bonus: described('Above 0 helps the save.', amount),
    dc: described('The number that the save must meet.', amount),
    fail: described('Steps for a failed save.', steps),
    pass: described('Steps for a passed save.', steps),
    out: described(
      'Puts someone out of the fight.',
      word('way out of the fight', WAYS_OUT, { helpless: ['paralysed'], down: ['unconscious'] }),
    ),
    attack: described(
      'Self makes one more attack: on the target, or on a foe picked afresh.',
      word('one to attack', attacks, {
        target: ['attacker', 'defender'],
        foe: ['any', 'another'],
      }),
    ),
    damage: described("The attack's dice, in place of the weapon's.", amount),
    toHit: described('Added to the roll of the attack.', amount),
    with: described("The keys that the attack has in place of the fighter's.", changes),
    read: described(
      "A table of the game's. Its columns become names: for the row at `at`, or for each row in turn under `do`.",
      identifier,
    ),
    at: described('The number to look up, which later steps can read as `rolled`.', amount),
    log: described("One of the game's own events, which falls on self.", identifier),
    purpose: described(
      "The event's purpose: a word, or tests by word, of which the first that holds is taken.",
      either(
        isMapValue,
        pairs(identifier, amount, 'a map of words and tests'),
        refined(identifier, (only): [string, Amount][] => [[only, 1]]),
      ),
    ),
    value: described("The event's value.", amount),
    basis: described("The event's basis.", amount),
    as: described('The name under which the test is logged as a check.', identifier),
    raise: described('A moment, built in or your own, whose rules run now.', identifier),
    provoke: described(
      'The target has a free blow at self as the step ends.',
      word('kind of blow', ['plain', 'advantage'] as const, { plain: ['true', 'yes'] }),
    ),
    move: described(
      'A rank to go to, or out of the fight. A foe who is moved cannot come back in that round.',
      word('place', PLACES),
    ),
    check: described(
      'An ability that self must roll at or under on a d20. The steps inside read the die as `rolled`.',
      word('ability', ABILITIES, FIGHTER_KEY_SYNONYMS),
    ),
    advantage: described('Above 0 the check keeps the better of two dice, and below 0 the worse.', amount),
    passOn: described('The highest die that always passes the check. The default is 1.', wholeNumber(0, 20)),
    failOn: described('The lowest die that always fails it. The default is 20.', wholeNumber(1, 21)),
    if: described('A formula, which holds unless it comes to 0.', amount),
    do: described('The steps to take.', steps),
    else: described('Steps for when the formula does not hold.', steps),
    roll: described('What to roll on the table.', amount),
    table: described('Steps by result. A result with no row does nothing.', tableField(steps)),
    let: described('Names for values, which later steps can read.', changes),
    repeat: described('How many times to take the steps.', amountField(0, MAX_REPEATS)),
    choose: described(
      "Steps by label. The first is taken, unless a tactic of the rule's name says otherwise.",
      pairs(identifier, steps, 'a map of two or more labels and their steps', 2),
    ),
    tactic: described('The name of the decision, and of the tactic that settles it.', identifier),
    usually: described(
      'Tests by label. With no tactic, the first label whose test holds is taken.',
      pairs(identifier, amount, 'a map of labels and tests'),
    ),
    by: described('Who is the cause of it, if not self.', word('choice for by', PEOPLE)),
    who: described('Whom the step falls on.', who),
    where: described(
      'A formula that must hold for the step to be taken. In a group, each in turn is the target.',
      amount,
    ),
    most: described('How many of the group to take.', amountField(0)),
    order: described('A formula by which to sort the group, lowest first.', amount),
    say: described('Words for the replay. {self} and {target} stand for their names.', name),
  };
  const keys = mapping(without(shape, lacks), {
    noun: 'key of a step',
    misplaced: (key) =>
      /^(else|el)if$/.test(fold(key)) ? 'Put another "if" under "else".' : adviceOn(key, lacks),
    synonyms: { do: ['then'], fail: ['failure'], pass: ['success'], for: ['turns'], repeat: ['times'] },
  });
  return mindingCommas(
    withSchema(
      () => keys.schema,
      (value, place) => {
        const before = place.findings.errorCount;
        const checked = keys.read(value, place);
        if (!checked) return undefined;
        // An unknown key is likely the missing one, misspelt.
        if (
          place.findings.errorCount === before ||
          Object.keys(checked.places).length === Object.keys(value ?? {}).length
        )
          checkKeys(checked.places, place, verbs);
        if (checked.places.attack && !attacks.includes('all'))
          checked.places.type?.refuse('type does not go with attack. It goes with hurt.');
        const { tactic, purpose: purposes, ...step } = checked.values;
        return located(
          { ...step, ...(tactic && { purpose: tactic }), ...(purposes && { purposes }) },
          checked,
        );
      },
    ),
  );
}

/** One step or a list of them. The list may be empty. */
export const stepsFieldOf = (dialect: StepDialect): Field<Step[]> =>
  lazily(() => {
    let depth = 0;
    let schema: z.ZodType | undefined;
    const steps: Field<Step[]> = {
      schema: z
        .lazy(() => (schema ??= z.union([step.schema, several.schema, z.null(), z.literal('nothing')])))
        .meta({ id: dialect.id }),
      read(value, place) {
        if (value === null || NOTHING.find(asText(value) ?? '')) return [];
        if (depth > MAX_STEP_DEPTH) {
          place.refuse(`Steps are nested too deeply: the limit is ${MAX_STEP_DEPTH}.`);
          return;
        }
        depth++;
        const only = Array.isArray(value) ? undefined : step.read(value, place);
        const all = Array.isArray(value) ? several.read(value, place) : only && [only];
        depth--;
        return all;
      },
    };
    const step = stepField(steps, dialect);
    const several = list(step, 'a list of steps', 0, MOST_STEPS);
    return steps;
  });

export const stepsField = stepsFieldOf({
  id: 'steps',
  save: word('saving throw', SAVING_THROWS, { ...SAVE_SYNONYMS, ...FIGHTER_KEY_SYNONYMS }),
  attacks: ['target', 'foe'],
  lacks: { keys: GAME_STEP_KEYS, advice: 'It is for a scenario with a "game".' },
});
