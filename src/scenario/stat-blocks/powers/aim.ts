import type { Strike } from '../described.js';
import type { Claim } from './claims.js';

/** The last word of an attack's name, in the singular. */
const nounOf = ({ name }: Strike): string =>
  /([a-z]{3,}?)(?:er|s)?[^a-z]*$/.exec(name.toLowerCase().slice(-40))?.[1] ?? '';

const VERBS: Readonly<Record<string, string>> = {
  bitten: 'bite',
  biting: 'bite',
  stung: 'sting',
  fangs: 'bite',
};

function namedIn(text: string, strikes: readonly Strike[]): Strike[] {
  const words = (text.match(/[a-z]+/g) ?? []).map((word) =>
    Object.hasOwn(VERBS, word) ? VERBS[word] : word,
  );
  const isNamed = (noun: string): boolean =>
    noun !== '' &&
    words.some((word) => word?.startsWith(noun) && /^(?:e?s|e[dr])?$/.test(word.slice(noun.length)));
  return strikes.filter((strike) => isNamed(nounOf(strike)));
}

/** An attack of this name that does no damage is there to carry something else. */
const TOUCH = /^$|touch|special|tentacle|tendril|bite|sting|spray|spit|tongue|leg/i;

export interface Aim {
  readonly strikes: readonly Strike[];
  /** Set where the text leaves it open. */
  readonly ruling?: string;
}

/** Which of a monster's attacks have an ability that goes with a hit. */
export function aimOf({ kind, grant, strikes, opening, name }: Claim, attacks: readonly Strike[]): Aim {
  if (grant.strikes) return { strikes: grant.strikes };
  const mentioned = namedIn(opening, attacks);
  // Beside a blow that is named, the last word of a harmless attack is likely to be there by chance.
  const blows = mentioned.filter(({ dice, name: each }) => dice !== undefined || TOUCH.test(each));
  const named = blows.length > 0 ? blows : mentioned;
  const beside = strikes.filter((strike) => attacks.includes(strike) && strike.name !== 'each');
  if (beside.some(({ riders }) => riders.some((rider) => /^all\b/i.test(rider))))
    return { strikes: attacks.filter(({ dice }) => dice) };
  const nouns = beside.map(nounOf);
  const isEither = /\b(?:or|and) (?:a |its )?(?:bite|claw|touch)/.test(opening);
  if (beside.length > 0)
    return {
      strikes: [...beside, ...(isEither ? named.filter((strike) => !nouns.includes(nounOf(strike))) : [])],
    };
  if (named.length > 0) return { strikes: named };
  // Attacks with no names are known by their dice, as in "a venomous bite for 1d6".
  const [, dice] = /\bfor (\d+d\d+(?:\+\d+)?) (?:points|hp|damage)/.exec(opening) ?? [];
  const byDice = attacks.filter((strike) => dice && strike.name === '' && strike.dice === dice);
  if (byDice.length > 0) return { strikes: byDice };
  const marked = attacks.filter(({ riders }) => riders.some((rider) => /^special/i.test(rider)));
  const touches = attacks.filter((strike) => !strike.dice && TOUCH.test(strike.name));
  if (marked.length + touches.length > 0) return { strikes: marked.length > 0 ? marked : touches };
  if (new Set(attacks.map(({ name: each, dice }) => `${each} ${dice}`)).size <= 1)
    return { strikes: attacks };
  const one =
    kind.usualOn && (attacks.findLast((strike) => kind.usualOn?.test(strike.name)) ?? attacks.at(-1));
  const which = one ? (one.name === '' ? 'its last attack' : `its ${one.name}`) : 'all of its attacks';
  return {
    strikes: attacks.filter((strike) => !one || (strike.name === one.name && strike.dice === one.dice)),
    ruling: `The text does not say which attack has "${name}". It is given to ${which}.`,
  };
}
