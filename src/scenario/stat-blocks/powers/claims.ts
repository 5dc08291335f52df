import { gathered } from '../../../base/lists.js';
import { onceEach, remembering } from '../../../base/remembering.js';
import type { Described, Strike } from '../described.js';
import type { Grant, Kind } from './kind.js';
import type { Passage, Sentence } from './passages.js';
import { denies } from './words.js';

/** A kind of ability that a monster has, and the words that say so. */
export interface Claim {
  readonly kind: Kind;
  readonly grant: Grant;
  /** Those whose names are its name. */
  readonly named: readonly Passage[];
  /** Those that state it, and those that go on about it. */
  readonly sentences: readonly Sentence[];
  /** The words that may say which attacks have it. */
  readonly opening: string;
  /** The attacks that it is written beside. */
  readonly strikes: readonly Strike[];
  /** The attacks that it takes the place of. */
  readonly replaced: readonly Strike[];
  /** What the source calls it. */
  readonly name: string;
}

const LONGEST_EVIDENCE = 3000;

/** The clause that leads up to some words must not deny them. */
function states({ says, isPassive }: Kind, { text }: Pick<Sentence, 'text'>): boolean {
  const at = says ? text.search(says) : -1;
  if (at < 0 || isPassive) return at >= 0;
  const lead = text.slice(Math.max(0, at - 40), at).split(/[,;:(]| and | but /);
  return !denies(lead.at(-1) ?? '');
}

const isStrikeOf = (kind: Kind, { form, label }: Wording): boolean =>
  form === 'strike' && kind.strike?.test(label) === true;

function isNamedBy(kind: Kind, passage: Wording): boolean {
  if (passage.label === '' || (passage.isDefence && !kind.isPassive)) return false;
  if (isStrikeOf(kind, passage)) return true;
  return !(passage.form === 'strike' && kind.strike) && kind.label?.test(passage.label) === true;
}

/** What a search of a passage depends on. */
type Wording = Pick<Passage, 'form' | 'label' | 'isDefence'> & {
  readonly sentences: readonly Pick<Sentence, 'text'>[];
};

/** Those of some kinds that a passage names or states. Monsters share most of their short passages, so each is searched once. */
const kindsIn = onceEach((kinds: readonly Kind[]): ((passage: Passage) => readonly Kind[]) => {
  const search = remembering((json) => {
    const passage = JSON.parse(json) as Wording;
    return kinds.filter(
      (kind) => isNamedBy(kind, passage) || passage.sentences.some((each) => states(kind, each)),
    );
  });
  return ({ form, label, isDefence, sentences }) =>
    search(
      JSON.stringify({
        form,
        label,
        isDefence,
        sentences: sentences.map(({ text }) => ({ text })),
      } satisfies Wording),
    );
});

const strikesOf = (passages: readonly Passage[]): Strike[] =>
  gathered(passages, ({ strike }) => strike && [strike]);

function claimOf(
  kind: Kind,
  passages: readonly Passage[],
  taken: ReadonlySet<object>,
  monster: Described,
): Claim | undefined {
  const isFree = (part: object): boolean => kind.isPassive === true || !taken.has(part);
  const named = passages.filter(
    (passage) => isFree(passage) && isFree(passage.sentences[0] ?? passage) && isNamedBy(kind, passage),
  );
  const sentences: Sentence[] = [];
  const openings: string[] = [];
  const texts: string[] = [];
  const stating: Passage[] = [];
  for (const passage of passages) {
    const isNamed = named.includes(passage);
    if (!isNamed && passage.form === 'phrase' && passage.isDefence && !kind.isPassive) continue;
    const free = passage.sentences.filter(isFree);
    const first = isNamed ? 0 : free.findIndex((sentence) => states(kind, sentence));
    if (first < 0) continue;
    const own = free.filter(
      (sentence, at) =>
        at === first || states(kind, sentence) || (at > first && kind.about?.test(sentence.text)),
    );
    stating.push(passage);
    sentences.push(...own);
    const label = isNamed && passage.sentences[0]?.text !== passage.label ? [passage.label] : [];
    if (!passage.strike) openings.push(passage.label, ...own.slice(0, 1).map(({ text }) => text));
    texts.push(...label, ...(isNamed ? free : own).map(({ text }) => text));
  }
  if (stating.length === 0) return undefined;
  const replaced = strikesOf(named.filter((passage) => isStrikeOf(kind, passage)));
  const strikes = [...new Set(strikesOf(stating))];
  const grant = kind.read({
    text: [...new Set(texts)]
      .map((text) => text.replace(/\.$/, ''))
      .join('. ')
      .slice(0, LONGEST_EVIDENCE),
    isBare: texts.every(
      (text) =>
        text
          .replace(/\bsee (?:below|text)|\bsave\b|\bvs\b|[^a-z ]/g, '')
          .trim()
          .split(/ +/).length <= 3,
    ),
    isNamed: named.length > 0,
    dice: replaced.find(({ dice }) => dice)?.dice,
    strikes,
    monster,
  });
  const name =
    (named.find(({ form }) => form !== 'strike') ?? stating.find(({ form }) => form !== 'strike'))?.name ??
    '';
  const opening = openings.join('. ');
  return (
    grant && {
      kind,
      grant,
      named,
      sentences,
      opening,
      strikes,
      replaced,
      name: name === '' || name.length > 40 ? kind.name : name,
    }
  );
}

/** Tries each kind in turn. Words that state one attack are not read as another. */
export function claimsOf(kinds: readonly Kind[], passages: readonly Passage[], monster: Described): Claim[] {
  const taken = new Set<object>();
  const groups = new Set<string | undefined>();
  // An attack with no name says nothing.
  const worded = passages.filter(({ label, sentences }) => label !== '' || sentences.length > 0);
  const claims: Claim[] = [];
  const possible = [...new Set(gathered(worded, kindsIn(kinds)))];
  for (const kind of possible.sort((a, b) => kinds.indexOf(a) - kinds.indexOf(b))) {
    const claim = claimOf(kind, worded, taken, monster);
    if (!claim) continue;
    if (!kind.isPassive) for (const part of [...claim.named, ...claim.sentences]) taken.add(part);
    const isRepeat = kind.group !== undefined && groups.has(kind.group);
    groups.add(kind.group);
    claims.push(isRepeat ? { ...claim, grant: {} } : claim);
  }
  return claims;
}
