// Reads what befalls the victim of a hit, a breath or an aura.
import { picked } from '../../../base/lists.js';
import { matchesIn } from '../../stat-blocks/brackets.js';
import { AMOUNT, damagesIn, diceOf, sumOf } from './damage.js';
import type { Kit, Options } from './kit.js';
import { SCORE_NAMES, sentencesOf } from './words.js';

export interface Save {
  readonly save: string;
  readonly dc: number;
}

export interface Effect extends Partial<Save> {
  readonly dice?: string;
  readonly type?: string | undefined;
  readonly halves: boolean;
  readonly condition?: string;
  readonly rounds: number;
  readonly repeats: boolean;
  /** The condition comes of being poisoned. */
  readonly poisons: boolean;
  /** What a save that fails by 5 or more adds. */
  readonly worse?: string;
  /** The least result that escapes that, where the words name one. */
  readonly worseDc?: number;
  /** The dice of damage that comes again in each turn. */
  readonly ongoing?: string;
  /** False if the words say more that may bear on a fight. */
  readonly isWhole: boolean;
}

/** Longer than a fight. */
export const LASTING = 100;

const SCORE = `(${SCORE_NAMES.join('|')}|str|dex|con|int|wis|cha)`;
const SAVE = new RegExp(
  String.raw`dc (\d{1,2}) ${SCORE}(?: or \w+)? sav|${SCORE} saving throw: dc (\d{1,2})`,
  'g',
);

export const savesIn = (text: string): Save[] =>
  matchesIn(text, SAVE).map((match) => ({
    save: (match[2] ?? match[3] ?? '').slice(0, 3),
    dc: Number(match[1] ?? match[4]),
  }));

interface Condition {
  readonly id: string;
  readonly isIn: (text: string) => boolean;
}

const said = (id: string, pattern: RegExp): Condition => ({ id, isIn: (text) => pattern.test(text) });

/** Being in a condition, as each edition words it. */
function given(id: string): Condition {
  const pattern = new RegExp(
    String.raw`\b(?:be|becomes?|is|are|falls?|and|knocked|has the)(?: also| magically)? ${id}\b(?! by the \w+ (?:must|takes))`,
  );
  return { id, isIn: (text) => text.includes(id) && pattern.test(text) };
}

/** The worst first, since an effect gives one. */
const CONDITIONS: readonly Condition[] = [
  said('swallowed', /\b(?:is|be)(?: also)? (?:engulfed|swallowed)|\bengulfs (?:a|the)\b/),
  said('stiffening', /begins to turn to stone|second failure:[^.]* petrified/),
  ...['petrified', 'paralysed', 'stunned', 'unconscious', 'incapacitated'].map(given),
  said('confused', /rolls (?:a |1)d\d+ to determine what it does/),
  ...['restrained', 'blinded', 'charmed', 'frightened', 'poisoned'].map(given),
  said('slowed', /can't make more than one attack/),
  said('weakened', /disadvantage on strength-based (?:attack|d20)/),
  given('prone'),
];

const conditionsIn = (text: string): string[] =>
  text === '' ? [] : picked(CONDITIONS, ({ id, isIn }) => (isIn(text) ? id : undefined));

/** The conditions that each takes in, or leaves of no account. */
const COVERS = new Map([
  ['swallowed', ['restrained', 'blinded', 'prone']],
  ['stiffening', ['restrained', 'petrified']],
  ['paralysed', ['frightened', 'poisoned', 'incapacitated']],
  ['unconscious', ['poisoned', 'incapacitated', 'prone']],
]);

/** Sentences on what comes after a fight, or on what a fight with no map never sees. */
const BESIDE_THE_FIGHT =
  /every (?:24 hours|\d+ minutes)|24 hours that elapse|after 1 minute|\bhours? later|long rest|(?:is|are) immune to|is stable but|^[^,]*flammable objects? (?:that|in)|thrown (?:target|at)|no unoccupied space|avert|reflection|rises|regurgitate|^if the [\w ]+ dies,|webbing (?:has|can)|as a result of this disease|if the disease reduces|^(?:on a )?success(?:ful save)?[:,]|^if the saving throw is successful|lycanthropy|^on a \d/;

/** Words for what no effect has. */
const BEYOND =
  /regain|hit point maximum|penalty|(?<!while |if |when |until )(?:the target|creature|it) dies|\bdrops? to 0|score is reduced|possessed|control\b|exhaustion|(?:dis)?advantage on (?:its |all |the )?(?:next )?(?:attack|saving)|(?<!is )cursed|summon|suffocat|critical hit|vulnerab|additional|(?<!hands to )\bmakes? (?:one|a|an|two) [\w ]{0,20}attack|by 5 or more|or die\b|subtracts|can't cast|automatically hit|increases by/;

/** A condition that is asked about, and not given. */
const PROVISO =
  /\b(?:unless|if|until|while|that) (?:the [\w ]{1,25}|it )?(?:is|isn't|has the) (?:incapacitated|prone|blinded|unconscious|frightened|charmed)/g;

const ONGOING = new RegExp(
  String.raw`(?:takes?|loses?) ${AMOUNT} (?:\w+ damage|hit points)(?: plus [^.]{1,40}?)? at the (?:start|end) of each|at the start of each [^.\d]{1,60}?target[^.\d]{1,20}?(?:takes|loses) (?=\d)`,
);

/** The dice of what comes again in each turn, and the words without them. */
export function ongoingIn(text: string): { ongoing?: string; left: string } {
  const found = text.includes(' of each') && ONGOING.exec(text);
  const amount = found && new RegExp(AMOUNT).exec(text.slice(found.index));
  if (!found || !amount) return { left: text };
  const from = found.index + amount.index;
  return { ongoing: diceOf(amount), left: `${text.slice(0, from)}#${text.slice(from + amount[0].length)}` };
}

export const inFight = (text: string): string =>
  sentencesOf(text)
    .filter(
      (sentence) =>
        !BESIDE_THE_FIGHT.test(sentence) ||
        (/^(?:each|any|a creature that starts)/.test(sentence) &&
          savesIn(sentence.replace(BESIDE_THE_FIGHT, '')).length > 0),
    )
    .join(' ');

function roundsOf(text: string, condition: string): number {
  if (condition === 'stiffening' || condition === 'swallowed' || condition === 'prone') return LASTING;
  if (/until the (?:start|end) of [^.]{1,40}turn/.test(text) && !/second failure/.test(text)) return 1;
  return /for 1 minute/.test(text) ? 10 : LASTING;
}

const FAILS_BADLY = /by 5 or more|result is (\d{1,2}) or (?:lower|less)/;

/** `allowsWorse` is for a caller that models what a save that fails by 5 or more adds. */
export function effectOf(whole: string, allowsWorse = false): Effect {
  const worseSentence = sentencesOf(whole).find((each) => FAILS_BADLY.test(each)) ?? '';
  const worstResult = FAILS_BADLY.exec(worseSentence)?.[1];
  const grave = conditionsIn(worseSentence.replace('instantly ', ''))[0];
  const worse = grave === 'unconscious' ? 'slumbering' : grave;
  const isAside = worse !== undefined || / ages /.test(worseSentence);
  const { ongoing, left: text } = ongoingIn(
    inFight(isAside ? whole.replace(worseSentence, '') : whole).replace(PROVISO, ''),
  );
  const saves = savesIn(text);
  const save = saves[0];
  const damages = damagesIn(text);
  const own = damages.filter(
    ({ from }, index) => index === 0 || /^,? (?:plus|and) $/.test(text.slice(damages[index - 1]?.to, from)),
  );
  const named = conditionsIn(text);
  const worst = named[0];
  const poisons = worst !== 'poisoned' && named.includes('poisoned');
  const wakes = worst === 'unconscious' && /takes damage/.test(whole);
  const burns = /catches fire|ignites|fire damage at the start/.test(whole);
  const lingering = ongoing === undefined ? undefined : burns ? 'smouldering' : 'bleeding';
  const isEnvenomed =
    worst === 'poisoned' && ongoing !== undefined && /poison damage at the start/.test(whole);
  const condition = wakes ? 'slumbering' : isEnvenomed ? 'envenomed' : (worst ?? lingering);
  const covered = [worst, 'poisoned', ...(COVERS.get(worst ?? '') ?? [])];
  const escapes =
    worst === 'restrained'
      ? /(?:escape dc|dc(?= \d+ strength(?: \(\w+\))? check)) (\d{1,2})/.exec(text)
      : null;
  const test = save ?? (escapes ? { save: 'str', dc: Number(escapes[1]) } : undefined);
  return {
    save: test?.save,
    dc: test?.dc,
    dice: own[0] && sumOf(own),
    type: own[0]?.type,
    halves: /half (?:as much|the \w* ?damage|damage)/.test(whole),
    condition,
    rounds: condition ? roundsOf(text, condition) : 0,
    repeats: escapes !== null || (/repeats? the sav/.test(text) && worst !== 'stiffening'),
    poisons: poisons || isEnvenomed,
    worse,
    worseDc: worstResult === undefined ? undefined : Number(worstResult) + 1,
    ongoing,
    isWhole:
      (worse === undefined || allowsWorse) &&
      (save === undefined || own.length > 0 || condition !== undefined || /pull|push|disease/.test(text)) &&
      own.length === damages.length &&
      saves.every(({ dc, save: kind }) => dc === save?.dc && kind === save.save) &&
      named.every((id) => covered.includes(id)) &&
      (ongoing === undefined || worst === undefined || worst === 'swallowed' || isEnvenomed) &&
      !BEYOND.test(
        worst === 'weakened' || worst === 'swallowed' ? text.replace(/disadvantage|suffocat/g, '') : text,
      ),
  };
}

export const doesAnything = ({ dice, condition }: Effect): boolean => (dice ?? condition) !== undefined;

/** The options that the preset's general abilities share. Gives the fighter the keys that the condition reads. */
export function optionsOf(effect: Effect, kit: Kit, isMagic = false): Options {
  const { dice, type, halves, save, dc, condition, rounds, repeats, poisons, ongoing } = effect;
  const agrees =
    (ongoing === undefined || kit.share('ongoing', ongoing)) &&
    (condition !== 'stiffening' || kit.share('stoneDc', dc ?? 10));
  if (!agrees)
    kit.rulings.add('Where two of its lingering effects differ in dice or DC, both have those of the first.');
  return {
    ...{
      dice,
      type,
      save,
      dc,
      halves: (halves && dice !== undefined) || undefined,
      magical: isMagic || undefined,
    },
    ...(condition && { condition, rounds, repeats: repeats || undefined, poisons: poisons || undefined }),
  };
}

/** How many foes an area is taken to catch. */
export function catchesOf(text: string): number {
  const feet = (pattern: RegExp, words = text): number => Number(pattern.exec(words)?.[1] ?? 0);
  const cone = feet(/(\d{1,3})[- ]f(?:oo|ee)t[- ]cone/);
  const line =
    feet(/(\d{1,3})[- ]f(?:oo|ee)t(?:-long,? \d+-foot-?\s?wide)? line/) ||
    feet(/line [^.]{0,40}?(\d{1,3}) feet long/);
  if (cone || line) return Math.max(1, Math.round(cone / 10 + line / 30));
  const few = /up to (two|three|four)|\b(two|three|four) (?:magical )?(?:bolts|creatures|targets)/.exec(
    sentencesOf(text)[0] ?? '',
  );
  if (few) return ['two', 'three', 'four'].indexOf(few[1] ?? few[2] ?? '') + 2;
  const [opening = ''] = text.split(/sav(?:e|ing throw)(?!: dc)/);
  const crowd = opening.search(
    /\b(?:each|any|every|all) (?!of its)|starts its turn|one or more|creatures' spaces/,
  );
  if (crowd < 0) return 1;
  // A distance that comes before those who are caught is its range.
  const radius =
    feet(/(\d{1,3})-foot[- ](?:radius|emanation)/) || feet(/within (\d{1,3}) feet/, opening.slice(crowd));
  return Math.max(2, Math.ceil(radius / 5));
}
