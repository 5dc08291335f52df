import { remembering } from '../../../base/remembering.js';
import { rangeAsDice } from '../written-dice.js';

// What the wording of abilities has in common in any game. All but `sentencesOf` and `plain` take plain text.

/** A longer sentence is cut, so that no pattern has far to search. */
const LONGEST_SENTENCE = 600;
const PIECE = new RegExp(`[^]{1,${LONGEST_SENTENCE}}`, 'g');
const FULL_STOP = /(?<=[.!?])(?<!\b(?:vs?|e\.g|i\.e|etc|ft|lbs?|no|pts?|max|min)\.) (?=[\p{Lu}\d"“(*])/u;

export const sentencesOf = (text: string): string[] =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .split(FULL_STOP)
    .flatMap((sentence) => sentence.match(PIECE) ?? []);

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNT = new RegExp(
  `\\b(${NUMBERS.join('|')})(?= (?:\\w+ )?(?:times|rounds?|turns?|levels?|points?|hit dice?|hp|spikes)\\b)`,
  'g',
);

/** In lower case, with one spelling for dashes, counts, ranges of dice, feet, "vs" and a few words. */
export const plain = remembering((text) => plainAfresh(text));

const plainAfresh = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[*_`]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’′]/g, "'")
    .replace(/(?<=\d)[ -]?(?:feet|foot|ft\b\.?)/g, "'")
    .replace(/\b(?:versus|vs?\.)(?= )/g, 'vs')
    .replace(/\bsaving (?:throw|roll)/g, 'save')
    .replace(/\bnon ?-?magical\b|\bnon-magic\b/g, 'mundane')
    .replace(/\be\.g\.,? /g, '')
    .replace(/paralyz/g, 'paralys')
    .replace(/\barmor/g, 'armour')
    .replace(/\bhit points?\b|(?<=\d)hp\b/g, (words) => (words === 'hp' ? ' hp' : 'hp'))
    .replace(/\bonce\b(?= (?:per|a|each|every)\b)/g, '1 times')
    .replace(/\btwice\b(?= (?:per|a|each)\b)/g, '2 times')
    .replace(COUNT, (word) => String(NUMBERS.indexOf(word) + 1))
    .replace(
      /\b\d{1,2}-\d{1,3}(?= (?:points|hp|damage|dmg|rounds|turns|fire|cold|acid|electrical)\b)|(?<=\bfor (?:\d{1,2}-\d{1,2}\/)?)\d{1,2}-\d{1,2}(?=$|[/,.)])/g,
      (range) => rangeAsDice(parseInt(range, 10), Number(range.split('-')[1])) ?? range,
    )
    .trim();

/** The source of a pattern for dice, such as `2d6+1`. */
export const DICE = String.raw`\b(?:[1-9]\d?)?d(?:100|[1-9]\d|[2-9])\b(?:[+-]\d{1,2}\b(?!d))?`;
const AMOUNT = String.raw`(${DICE}|(?<![+\-\d/])\b[1-9]\d{0,2}\b)`;
const DAMAGE = new RegExp(
  String.raw`${AMOUNT} ?(?:(?:extra|additional|more) )?(?:(?:points?|hp) )?(?:of )?(?:[a-z-]+ )?(?:damage|dmg)\b|${AMOUNT} ?(?:hp ?|points ?)?(?:\/|per |each |a )(?:round|rd)`,
);
const BARE_DICE = new RegExp(
  String.raw`(?<!\bon (?:a )?|\bin )(${DICE})(?![+-]\d| ?(?:x|×|%|'|to hit|rounds?|turns?|hours?|days?|weeks?|minutes?|levels?|times|smaller))`,
);

/** The first damage that is stated, as dice or a number. Failing that, the first dice that count nothing else. */
export function damageIn(text: string): string | undefined {
  const match = DAMAGE.exec(text) ?? BARE_DICE.exec(text);
  return match?.[1] ?? match?.[2];
}

export interface Duration {
  /** Dice or a number. */
  readonly amount: string;
  /** `round`, `turn`, `minute`, `hour` or `day`. */
  readonly unit: string;
}

const LASTS = new RegExp(String.raw`${AMOUNT} (round|turn|minute|hour|day)s?\b`);

export function durationIn(text: string): Duration | undefined {
  const [, amount, unit] = LASTS.exec(text) ?? [];
  return amount && unit ? { amount, unit } : undefined;
}

/** What the first group of a pattern that matched holds, as a number. */
export function numberIn(text: string, pattern: RegExp): number | undefined {
  const groups: (string | undefined)[] = pattern.exec(text)?.slice(1) ?? [];
  const found = groups.find((group) => group !== undefined);
  return found === undefined ? undefined : Number(found);
}

export const usesIn = (text: string): number | undefined =>
  numberIn(text, /\b([1-9]\d?) ?(?:times|x|×)? ?(?:per |a |each |\/ ?)day/);

export const feetIn = (text: string): number | undefined => numberIn(text, /\b([1-9]\d{0,2})'/);

const ELEMENTS: readonly (readonly [type: string, words: RegExp])[] = [
  ['fire', /\b(?:fires?|fiery|flam(?:es?|ing)|heat|molten|lava|magma)\b/],
  ['cold', /\b(?:cold|frost|ice|icy|freezing)\b/],
  ['lightning', /\b(?:lightning|electric\w*|shock|volt)\b/],
  ['acid', /\bacid(?:s|ic)?\b/],
];

/** Which of fire, cold, lightning and acid are named, in the order of the text. */
export const elementsIn = (text: string): string[] =>
  ELEMENTS.map(([type, words]) => ({ type, at: text.search(words) }))
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at)
    .map(({ type }) => type);

const DENIAL =
  /\b(?:immun\w*|resist(?:s|ant|ance)?|unaffected|unharmed|impervious|(?:in)?vulnerab\w*|susceptib\w*|protect\w*|ignor\w*|cur(?:es?|ing)|neutrali[sz]\w*|remov\w*|detect\w*|no|not|never|cannot|lacks?|without|unlike|proof)\b|n't\b/;

/** Whether some words deny what follows them, or speak of withstanding or undoing it. */
export const denies = (words: string): boolean => DENIAL.test(words);
