import { describeRule } from '../../../language/describe-rule.js';
import { nameOfRule, type WrittenRule } from '../../../language/written-rule.js';
import { Findings, Place } from '../../../scenario/place.js';
import type { Form, Key, Keys, Offer, Portrait } from '../../forms/form.js';
import { wordsOf } from '../../ui/words.js';
import type { Mapping } from '../../state/plain-data.js';

/** How the fighters of one game are written. */
export interface Dialect {
  readonly form: () => Omit<Form, 'campaign'>;
  /** An entry as a map of keys. */
  readonly inFull: (entry: unknown) => Mapping;
  /** Each with whatever of it could be read. */
  readonly portraits: (entries: readonly unknown[]) => Portrait[];
}

export const FACELESS: Portrait = {
  name: undefined,
  figures: [],
  powers: [],
  unread: [],
  isCreature: false,
  values: {},
};

/** The reading of the scenario reports what is wrong with it, so here nothing is kept. */
export const unheard = (): Place => new Place(new Findings(), {});

/** A key that is typed. The reader judges what it is given. */
export const typedKey = (label: string, summary: string, more: Partial<Key> = {}): Key => ({
  ...{ label, summary, accepts: { text: true }, default: null },
  ...more,
});

export const menuKey = (
  label: string,
  summary: string,
  words: Iterable<string>,
  more: Partial<Key> = {},
): Key => typedKey(label, summary, { accepts: { words: [...words] }, ...more });

export const NAME_AND_COUNT: Keys = {
  name: typedKey('Name', 'What the results call them.'),
  count: typedKey('How many', 'How many of them there are.', { default: 1 }),
};

const NAME_IN_A_FORMULA = /\b[a-z]+[.A-Z][a-zA-Z]+/g;

export const offerOf = (rule: WrittenRule): Offer => ({
  id: nameOfRule(rule),
  summary:
    rule.summary ?? describeRule(rule).replace(NAME_IN_A_FORMULA, (name) => wordsOf(name.replace('.', '-'))),
  options: Object.fromEntries(
    Object.entries(rule.options ?? {}).map(([id, usual]) => [
      id,
      { summary: '', accepts: { text: true }, default: usual },
    ]),
  ),
});

export const inOrder = <T extends Offer>(offers: readonly T[]): T[] =>
  [...new Map(offers.map((offer) => [offer.id, offer])).values()].sort((a, b) => a.id.localeCompare(b.id));

/** Such as "2 × 1d3, 1d6". */
export function routineOf(attacks: readonly string[]): string {
  return [...new Set(attacks)]
    .map((attack) => {
      const times = attacks.filter((each) => each === attack).length;
      return times > 1 ? `${times} × ${attack}` : attack;
    })
    .join(', ');
}
