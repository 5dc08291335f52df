import { gathered } from '../../../base/lists.js';
import type { Unread } from '../../bestiary/monster.js';
import type { Claim } from './claims.js';
import type { Passage, Sentence } from './passages.js';

/** What marks a sentence as a rule of combat, and the name under which it is then listed. */
const RULES: readonly (readonly [RegExp, string])[] = [
  [/\bpossess (?:a|an|the) (?:living|victim|target)|\bpossession\b/, 'possession'],
  [
    /\b(?:casts?|casting) (?:\w+ ){0,3}spells?\b|\bas the spell\b|\bcasts? (?:as|with|at) (?:an? )?\d+\w\w[ -]level|\b(?:magic-user|cleric(?:al)?) (?:abilities|spells)|\bspell-?(?:casting|like)|\btelekinesis\b/,
    'spells',
  ],
  [/\b(?:can|may) (?:\w+ ){0,3}(?:summon|conjure|gate in|animate|call forth)\b/, 'summoning'],
  [
    /\b(?:can|may) (?:\w+ ){0,2}(?:teleport|transform|shape ?change|take gaseous|become (?:(?:ae|æ|e)thereal|invisible))|\bat will:|\bexudes? fear|\bfights as if\b/,
    'magical power',
  ],
  [/\b(?:double damage|vulnerable to)\b(?! (?:if|on|when charg))/, 'weakness'],
  [
    /\b(?:additional|extra) \S+ (?:points of )?damage|\d (?:points of extra|extra points of) damage/,
    'extra damage',
  ],
  [/\b(?:panic and flee|flee in (?:terror|panic|fear))\b/, 'fear'],
  [/\bimpossible to see\b/, 'hard to see'],
  [/\btrampl\w+\b.{0,60}\bdamage\b/, 'trampling'],
  [/\bsimultaneously\b/, 'attack on several foes'],
  [/\bsave (?:vs|against|or)\b|\ballowed a save\b|\bsave (?:to|must)\b/, 'effect with a save'],
  [
    /\bimmun(?:e|it)|\bresistan(?:t|ce) to\b|\b(?:harmed|hit|damaged|injured) (?:only )?by (?:\w+ )?(?:weapons|magic|silver|fire)|\b(?:half|no|minimum|less) damage\b|\b(?:do|does) not harm\b|\bsusceptible to\b|\bonly affected by\b|\bwill resist\b|\bvulnerable to\b|\bmagic resistance/,
    'special defence',
  ],
  [/\bregenerat(?!ive)|\bheals? \d|\bnot heal\b/, 'healing'],
  [
    /\bautomatic(?:ally)?\b|\b(?:is|are|be) (?:swallowed|engulfed)|\bdrown|\b(?:being|be) carried off|\bto carry off\b|\bwith a venom\b|\bhas grabbed\b/,
    'hold',
  ],
  [
    /(?:^|[ (])[+-]\d\b.{0,30}\b(?:hit|attack|armour class|ac|initiative|save|damage)|\b(?:attack|hit) (?:penalty|bonus) of\b|\bpenalty of -\d|\bcharging bonus|\bmay charge\b|\bcharging attacks?\b|\b(?:attack|damage) bonus of \+\d/,
    'bonus or penalty',
  ],
  [/\d (?:(?:extra|additional) )?(?:(?:points?|hp) )?(?:of )?(?:[a-z-]+ )?damage\b/, 'special damage'],
  [
    /\b(?:paralys(?:es|ed)|petrif(?:ies|ied)|turn(?:s|ed)? to stone|drains?|loses? \d|stunned|blinded|dissolves?|slain instantly|instantly (?:kill|slay)\w*)\b/,
    'special attack',
  ],
  [
    /\b(?:cannot|can't) (?:use|target)\b.{0,40}\battacks?\b|\bno more than \w+ of these attacks|\bno more than \w+ \w+ can attack|\bsame limitations\b|\bmust hit with\b|\bbreak off\b|\b(?:can|may) only (?:use|attack|bite)\b|\bunable to use its \w+ attack|\bonly (?:1|one) save is\b|\bonly save once\b|\bwith its \w+ only when\b/,
    'limit on attacks',
  ],
];

/** What has no bearing on a fight as it is played here, or is in the figures already. */
const NO_BEARING =
  /(?:dark|infra|ultra|around )vision|\bblindsight|\bsenses?\b|\bsensitive to sound|\bdetect|\btrack|\bscent\b|\blanguages?\b|\bspeak|\bspeech|\bcommunicat|\bintelligen|\btreasure|\bivory|\bpelts?\b|\beggs?\b|\blairs?\b|\bhabitat|\bmounts?\b|\btrain|\bdomestic|\bcarry|\bload\b|\bclimb|\bcling\b|\bwall (?!of)|\bswim|\bburrow|\bfl(?:y|ying|ight)\b|\bglow|\bhat(?:e|red)\b|\bprefer|\bmimic|\bship|\bboats?\b|\bnpc\b|\bweb move|\bcures?\b|\btelepath|\bmind reading|\beye stalks|^detach|\btactical|\belusive|\bhunters\b|^reversion$|\bweapons?$/;
const IN_THE_FIGURES =
  /\b(?:bonus (?:on|to) damage due to|(?:no|negating any normal) (?:bonus|penalty).{0,60}from behind|from behind receive no|mind reading|to (?:a |the )?(?:ship|vehicle)|hull damage|all such weapons do|whether attacking with|(?:instead of|be armed with) .{0,30}weapons|if forced to|more resistant to \w+ than|(?:humans|men) (?:that|who) can transform)\b/;
/** A rider that points elsewhere, and says nothing itself. */
const VAGUE = /^\W*(?:(?:special|resistance|see (?:below|text|above|description)|and|or|touch|magic)\W*)+$/;

const ruleIn = ({ text }: Sentence): string | undefined =>
  IN_THE_FIGURES.test(text) ? undefined : RULES.find(([pattern]) => pattern.test(text))?.[1];

const wholeOf = (sentences: readonly Sentence[]): string => sentences.map(({ written }) => written).join(' ');

function entry(name: string, text: string): Unread {
  const short = name.length > 40 ? `${name.slice(0, 39).trimEnd()}…` : name;
  return text === '' || text === short ? { name: short } : { name: short, text };
}

/** A power with no numbers in it still bears on a fight if its words are of fighting. */
const OF_FIGHTING =
  /\b(?:victims?|targets?|foes?|opponents?|attack(?:ed|ers?)|spells?|magic\w*|invisib\w+|morale|rounds?|damage|killed|kills|destroy\w*|melee|combat|breath|summon\w*|immunity|resistance|vulnerab\w+|webs?|limitations|poison\w*|swarm|engulf|on a hit|to-hit)\b/;

const wordsOf = (text: string): string[] => text.match(/[a-z\d]{3,}/g) ?? [];

/** The sentences of the description that only say again, in nearly the same words, what a named ability says. */
function echoes(passages: readonly Passage[]): Sentence[] {
  if (!passages.some(({ form }) => form === 'paragraph')) return [];
  const powers = passages
    .filter(({ form }) => form === 'power')
    .slice(0, 50)
    .map(({ label, sentences }) => new Set([label, ...sentences.map(({ text }) => text)].flatMap(wordsOf)));
  if (powers.length === 0) return [];
  return passages
    .flatMap(({ form, sentences }) => (form === 'paragraph' ? sentences : []))
    .filter(({ text }) => {
      const words = wordsOf(text);
      return powers.some((power) => words.filter((word) => power.has(word)).length >= 0.7 * words.length);
    });
}

function leftOf(passage: Passage, claims: readonly Claim[], covered: ReadonlySet<Sentence>): Unread[] {
  const { form, name, label, sentences } = passage;
  if (form === 'strike') return [];
  const isNamed = claims.some(({ named }) => named.includes(passage));
  const open = sentences.filter((sentence) => !covered.has(sentence));
  const isRead = isNamed || open.length < sentences.length;
  if (form === 'phrase')
    return isRead || VAGUE.test(label) || NO_BEARING.test(label) ? [] : [entry(name, name)];
  const rules = open.filter(ruleIn);
  if (form === 'paragraph') {
    const [first] = rules;
    return first ? [entry(ruleIn(first) ?? '', wholeOf(sentences.slice(sentences.indexOf(first))))] : [];
  }
  if (isRead) return rules.length > 0 ? [entry(`${name} (in part)`, wholeOf(sentences))] : [];
  const words = [label, ...open.map(({ text }) => text)];
  const isOfFighting = words.some((text) => OF_FIGHTING.test(text) && !IN_THE_FIGURES.test(text));
  return rules.length > 0 || (isOfFighting && !NO_BEARING.test(label))
    ? [entry(name, wholeOf(sentences))]
    : [];
}

/** A note is listed whatever its words, unless they are known to have no bearing. */
function leftOfNote({ name, label, sentences }: Passage, covered: ReadonlySet<Sentence>): Unread[] {
  const open = sentences.filter((sentence) => !covered.has(sentence) && !isIdle(`${label} ${sentence.text}`));
  return open.length > 0 ? [entry(name === '' ? 'notes' : name, wholeOf(open))] : [];
}

const isIdle = (text: string): boolean =>
  IN_THE_FIGURES.test(text) || (NO_BEARING.test(text) && !OF_FIGHTING.test(text));

/** The words that point to an ability and do not say what it is. */
export const pointsElsewhere = ({ form, label }: Passage): boolean => form === 'phrase' && VAGUE.test(label);

function joinedByName(all: readonly Unread[]): Unread[] {
  const byName = new Map<string, Unread>();
  for (const each of all) {
    const earlier = byName.get(each.name.toLowerCase());
    const texts = new Set([earlier?.text ?? [], each.text ?? []].flat());
    byName.set(each.name.toLowerCase(), entry(earlier?.name ?? each.name, [...texts].join(' ')));
  }
  return [...byName.values()];
}

/** What may bear on a fight and no claim has covered. Entries of one name are joined. */
export function leftovers(
  passages: readonly Passage[],
  claims: readonly Claim[],
  more: readonly Unread[],
): Unread[] {
  // A sentence that gives a sort or an immunity may also call for a save, which those do not cover.
  const stated = gathered(claims, ({ kind, grant, sentences }) =>
    kind.isPassive && !grant.own && !grant.onHit
      ? sentences.filter(({ text }) => !/\bmust save\b/.test(text))
      : sentences,
  );
  const covered = new Set(stated.concat(echoes(passages)));
  const parts = gathered(claims, ({ grant: { left }, sentences }) =>
    left ? [entry(left, wholeOf(sentences))] : undefined,
  );
  const rest = gathered(passages, (passage) => {
    const left = leftOf(passage, claims, covered);
    const isOpenNote =
      left.length === 0 && passage.isNote && !claims.some(({ named }) => named.includes(passage));
    return isOpenNote ? leftOfNote(passage, covered) : left;
  });
  const all = parts.concat(rest, more);
  return all.length > 0 ? joinedByName(all) : all;
}
