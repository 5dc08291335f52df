import { gathered, joined, mapped } from '../../../base/lists.js';
import { splitOutside, unwrapped } from '../brackets.js';
import type { Described, Strike } from '../described.js';
import { withoutRollers } from '../written-dice.js';
import { denies, plain, sentencesOf } from './words.js';

/** The most characters of a monster's description that are searched for abilities. */
export const MAX_DESCRIPTION = 20_000;

export interface Sentence {
  readonly written: string;
  /** In plain words. */
  readonly text: string;
}

/** A rider, a tag, a named ability, a paragraph, or the name of an attack. */
export interface Passage {
  readonly form: 'phrase' | 'power' | 'paragraph' | 'strike';
  /** As it is written. A paragraph has none. */
  readonly name: string;
  /** The name in plain words. */
  readonly label: string;
  /** A phrase is its own only sentence. */
  readonly sentences: readonly Sentence[];
  readonly strike?: Strike | undefined;
  /** Whether its name is of something that the monster withstands, and not something that it does. */
  readonly isDefence: boolean;
  readonly isNote?: true | undefined;
}

const NOTHING =
  /^(?:nil|none|no|standard|normal|n\/a|magic resistance (?:standard|normal|nil|none)|all|each|both|or by weapon|by weapon|\W*)$/;
const LEADERS =
  'leaders?|chief(?:tain)?s?|kings?|queens?|shamans?|sergeants?|captains?|witch(?:es)?|bodyguards?|lords?|wizards?|bulls';
const OF_OTHERS = new RegExp(
  String.raw`\b(?:1|one) (?:out of|in) every\b|\bfor every \w+(?: \w+)?,? there\b|\bwill (?:also )?be an? (?:\w+ )?(?:${LEADERS})\b|\bchance\b.{0,80}\b(?:be|being|is) present|\bis equivalent to an? |\bled by\b|^\(?for example|^(?:also,? )?(?:note that )?(?:some|an? (?:very )?few|\d+% of)\b|\bvariants?$|\bif (?:a|the) (?:nest|lair)\b`,
);
const VARIANT = new RegExp(
  String.raw`^(?:(?:an?|the|each) )?(?:(greater|lesser|elder|noble|royal|young|larger|smaller) [a-z]|(?:[a-z]+ )?(${LEADERS})\b)`,
);
const OF_A_CURE =
  /^(?:an? )?(?:neutrali[sz]e poison|cure \w+|remove curse|restoration|dispel magic)\b|\bcan be (?:cured|regained)/;
/** The words under a heading may say only that the monster lacks it. */
const IS_DENIED = /^(?:(?:are|is) not (?:possible|allowed)|(?:none|nil|false)\.?$)/i;
/** Notes that are converted from one game to another may call a save a check. */
const CHECK = /\b(?:(?:succeed on|make|pass) an? )?dc \d\d? (?:str|dex|con|int|wis|cha) check/g;
const GOES_ON = /^(?:she|he|such|each such|these|this|her|his)\b/;

/** Whether words are of a leader, a variant or a few of its kind, and not of this very monster. */
function isOfOthers(text: string, name: string): boolean {
  const [, adjective, leader] = VARIANT.exec(text) ?? [];
  const word = adjective ?? leader?.replace(/e?s$/, '');
  return (word !== undefined && !name.includes(word)) || OF_OTHERS.test(text);
}

function ownSentences(text: string, name: string): Sentence[] {
  let wasOfOthers = false;
  return sentencesOf(withoutRollers(text))
    .map((written) => ({ written, text: plain(written).replace(CHECK, 'save') }))
    .filter(({ text: words }) => {
      wasOfOthers = isOfOthers(words, name) || (wasOfOthers && GOES_ON.test(words));
      return !wasOfOthers && !OF_A_CURE.test(words);
    });
}

/** `EnergyDrain` is two words. */
const spaced = (tag: string): string => tag.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');

function phrase(name: string, isDefence: boolean, head = '', strike?: Strike): Passage {
  const label = plain(`${head} ${spaced(name.slice(0, 600))}`);
  const before = label.replace(/[(:,][^]*/, '');
  const sentences = [{ written: name, text: label }];
  return {
    form: 'phrase',
    name,
    label,
    sentences,
    isDefence: isDefence || denies(before),
    strike,
  };
}

const HEAD =
  /^(?:.*\b)?(?:immun\w+(?: to|:)|resist\w*(?: to)?|unaffected by|(?:impervious|invulnerable) to|not (?:subject to|affected by)|vulnerable to|half damage from|protection from)(?= )/;
/** What cannot be one more item in a list of things withstood. */
const STANDS_ALONE =
  /^(?:paralyses|drains|save|regenerat|surpris|breathes|never|only|hit|harmed|half)|[\d(]|\b(?:immun|resist|vulnerab|(?:do|does|deals?|causes?|inflicts?|heals?|slows?|takes?|double|half)\b)/;

const TWO_NAMES = /^([a-z]+(?: [a-z]+)?) (?:and|&) ([a-z]+(?: [a-z]+)?)$/i;
const NO_NAME =
  /\b(?:to|by|from|of|with|vs|breathes?|fire|cold|acid|lightning)(?: and| &|$)|\b(?:to|by|from|of|with|vs) |immun|resist|\bs[io]ng/i;
const HOW_OFTEN = /^(?:usable )?(?:\d ?(?:x|×|times)?|once|twice) ?(?:\/|per |a )day$/i;

/** `acid breath and petrifying gaze` is two attacks, and `acid breath, 3/day` is one. */
function oneEach(phrases: readonly string[]): string[] {
  return joined(
    mapped(phrases, (written, at) => {
      if (at > 0 && HOW_OFTEN.test(written)) return [];
      const next = phrases[at + 1] ?? '';
      if (HOW_OFTEN.test(next)) return [`${written}, ${next}`];
      const names = TWO_NAMES.exec(written)?.slice(1);
      return names && !NO_NAME.test(written) ? names : [written];
    }),
  );
}

/** In `immune to poison, sleep`, the second phrase takes the opening words of the first. */
function listedPhrases(phrases: readonly string[], areDefences: boolean): Passage[] {
  let head = '';
  return mapped(phrases, (each) => {
    const written = unwrapped(each);
    const words = plain(written.slice(0, 600));
    if (head !== '' && !STANDS_ALONE.test(words) && !/[a-z][A-Z]/.test(written))
      return { ...phrase(written, true, head), name: `${head} ${written}` };
    head = HEAD.exec(words)?.[0] ?? '';
    return phrase(written, areDefences);
  });
}

/** An attack of this name is what its riders describe, as in `gaze (petrification)`. */
const DELIVERY = /\b(?:gaze|stare|breath\w*|spray|spit)\b/i;

function strikePassages(strike: Strike): Passage[] {
  const { name, riders } = strike;
  if (DELIVERY.test(name)) {
    const whole = [name, ...riders.filter((rider) => rider !== name)].join(' ');
    return [{ ...phrase(whole, false, '', strike), form: 'strike' }];
  }
  const passages: Passage[] = [
    { form: 'strike', name, label: plain(name), sentences: [], isDefence: false, strike },
  ];
  for (const rider of riders)
    for (const each of splitOutside(unwrapped(rider), / ?\+ ?(?=[a-z])| plus /gi))
      passages.push(phrase(each, false, '', strike));
  return passages;
}

/** The powers and the paragraphs of a monster's description. */
function described(monster: Described): Passage[] {
  const own = plain(monster.name);
  let room = MAX_DESCRIPTION;
  const seen = new Set<string>();
  const fresh = (text: string): Sentence[] => {
    const searched = text.slice(0, Math.max(0, room));
    room -= text.length;
    return ownSentences(searched, own);
  };
  const powers = monster.powers.flatMap(({ name, text, isNote }): Passage[] => {
    const label = plain(spaced(name.slice(0, 200))).replace(/[:.]$/, '');
    // Such an action only repeats an attack.
    if (/^d20 to hit\b/i.test(text)) return [];
    const sentences = fresh(text);
    for (const sentence of sentences) seen.add(sentence.text);
    if (name === '') return [{ form: 'paragraph', name, label, sentences, isDefence: false, isNote }];
    if (isOfOthers(label, own) || IS_DENIED.test(text)) return [];
    return [{ form: 'power', name, label, sentences, isDefence: denies(label), isNote }];
  });
  // A note often gives an ability under its name, and then again in the description.
  const paragraphs = monster.prose
    .split('\n')
    .filter(Boolean)
    .map((paragraph): Passage => {
      const sentences = fresh(paragraph).filter(({ text }) => !seen.has(text));
      return { form: 'paragraph', name: '', label: '', sentences, isDefence: false };
    });
  return [...powers, ...paragraphs.filter(({ sentences }) => sentences.length > 0)];
}

/** Cuts all that is said of a monster into passages, with the fullest accounts first. */
export function passagesOf(monster: Described, strikes: readonly Strike[]): Passage[] {
  const { name, powers, prose, specials, defences } = monster;
  const passages = powers.length > 0 || prose !== '' ? described(monster) : [];
  const add = (passage: Passage): void => {
    if (passage.form === 'strike' || !NOTHING.test(passage.label)) passages.push(passage);
  };
  if (specials.length > 0) listedPhrases(oneEach(specials), false).forEach(add);
  if (defences.length > 0) listedPhrases(defences, true).forEach(add);
  if (/^[^*]+\*[^*]*$/.test(name)) add(phrase('asterisk on its name', true));
  gathered(strikes, strikePassages).forEach(add);
  return passages;
}
