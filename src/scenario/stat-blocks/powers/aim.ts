import { remembering } from '../../../base/remembering.js';
import type { Strike } from '../described.js';
import type { Claim } from './claims.js';

/** The last word of an attack's name, in the singular. */
const nounIn = remembering(
  (name) => /([a-z]{3,}?)(?:er|s)?[^a-z]*$/.exec(name.toLowerCase().slice(-40))?.[1] ?? '',
);
const nounOf = ({ name }: Strike): string => nounIn(name);

const VERBS: Readonly<Record<string, string>> = {
  bitten: 'bite',
  biting: 'bite',
  stung: 'sting',
  fangs: 'bite',
};

const wordsIn = remembering((text) =>
  (text.match(/[a-z]+/g) ?? []).map((word) => (Object.hasOwn(VERBS, word) && VERBS[word]) || word),
);

function namedIn(text: string, strikes: readonly Strike[]): Strike[] {
  const words = wordsIn(text);
  return strikes.filter((strike) => {
    const noun = nounOf(strike);
    return (
      noun !== '' &&
      words.some((word) => word.startsWith(noun) && /^(?:e?s|e[dr])?$/.test(word.slice(noun.length)))
    );
  });
}

/** An attack of this name that does no damage is there to carry something else. */
const TOUCH = /^$|touch|special|tentacle|tendril|bite|sting|spray|spit|tongue|leg/i;

export interface Aim {
  readonly strikes: readonly Strike[];
  /** Set where the text leaves it open. */
  readonly ruling?: string;
}

/** Those that some words name. Beside a blow that is named, the last word of a harmless attack is likely to be there by chance. */
function mentionedIn(opening: string, attacks: readonly Strike[]): Strike[] {
  const mentioned = namedIn(opening, attacks);
  const blows = mentioned.filter(({ dice, name }) => dice !== undefined || TOUCH.test(name));
  return blows.length > 0 ? blows : mentioned;
}

/** For an ability that is written beside some attacks. */
function withOthers(
  beside: readonly Strike[],
  opening: string,
  attacks: readonly Strike[],
): readonly Strike[] {
  if (beside.some(({ riders }) => riders.some((rider) => /^all\b/i.test(rider))))
    return attacks.filter(({ dice }) => dice);
  if (!/\b(?:or|and) (?:a |its )?(?:bite|claw|touch)/.test(opening)) return beside;
  const nouns = beside.map(nounOf);
  return [...beside, ...mentionedIn(opening, attacks).filter((strike) => !nouns.includes(nounOf(strike)))];
}

/** Those that the text points to in any way. */
function pointedTo(opening: string, attacks: readonly Strike[]): readonly Strike[] {
  const named = mentionedIn(opening, attacks);
  if (named.length > 0) return named;
  // Attacks with no names are known by their dice, as in "a venomous bite for 1d6".
  const dice = /\bfor (\d+d\d+(?:\+\d+)?) (?:points|hp|damage)/.exec(opening)?.[1];
  const byDice = dice ? attacks.filter((strike) => strike.name === '' && strike.dice === dice) : [];
  if (byDice.length > 0) return byDice;
  const marked = attacks.filter(({ riders }) => riders.some((rider) => /^special/i.test(rider)));
  return marked.length > 0 ? marked : attacks.filter((strike) => !strike.dice && TOUCH.test(strike.name));
}

const isLike = (one: Strike, other: Strike | undefined): boolean =>
  one.name === other?.name && one.dice === other.dice;

/** Which of a monster's attacks have an ability that goes with a hit. */
export function aimOf({ kind, grant, strikes, opening, name }: Claim, attacks: readonly Strike[]): Aim {
  if (grant.strikes) return { strikes: grant.strikes };
  const beside = strikes.filter((strike) => attacks.includes(strike) && strike.name !== 'each');
  if (beside.length > 0) return { strikes: withOthers(beside, opening, attacks) };
  const pointed = pointedTo(opening, attacks);
  if (pointed.length > 0) return { strikes: pointed };
  if (attacks.every((strike) => isLike(strike, attacks[0]))) return { strikes: attacks };
  const one =
    kind.usualOn && (attacks.findLast((strike) => kind.usualOn?.test(strike.name)) ?? attacks.at(-1));
  const which = one ? (one.name === '' ? 'its last attack' : `its ${one.name}`) : 'all of its attacks';
  return {
    strikes: one ? attacks.filter((strike) => isLike(strike, one)) : attacks,
    ruling: `The text does not say which attack has "${name}". It is given to ${which}.`,
  };
}
