import { distinct, gathered, joined, mapped } from '../../../base/lists.js';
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

/** Plain words have no line breaks, so each part of a wording can have a line. */
const linesOf = ({ form, isDefence, label, sentences }: Wording): string =>
  sentences.reduce((lines, { text }) => `${lines}\n${text}`, `${form}\n${isDefence}\n${label}`);

function wordingIn(lines: string): Wording {
  const [form, isDefence, label = '', ...texts] = lines.split('\n');
  return {
    form: form as Wording['form'],
    isDefence: isDefence === 'true',
    label,
    sentences: texts.map((text) => ({ text })),
  };
}

/** Those of some kinds that a wording names or states. Monsters share most of their short passages, so each is searched once. */
const kindsIn = onceEach((kinds: readonly Kind[]) =>
  remembering((lines): readonly Kind[] => {
    const passage = wordingIn(lines);
    return kinds.filter(
      (kind) => isNamedBy(kind, passage) || passage.sentences.some((each) => states(kind, each)),
    );
  }),
);

const strikesOf = (passages: readonly Passage[]): Strike[] =>
  gathered(passages, ({ strike }) => strike && [strike]);

/** All that some passages say of one kind. */
interface Said {
  readonly named: Passage[];
  readonly stating: Passage[];
  readonly sentences: Sentence[];
  readonly openings: string[];
  readonly texts: string[];
}

/** Adds what a passage says of a kind, in those of its words that no other kind has taken. */
function hear(said: Said, kind: Kind, passage: Passage, taken: ReadonlySet<object>): void {
  const { form, label, isDefence, sentences, strike } = passage;
  const isFree = (part: object): boolean => kind.isPassive === true || !taken.has(part);
  const isNamed = isNamedBy(kind, passage) && isFree(passage) && isFree(sentences[0] ?? passage);
  if (!isNamed && form === 'phrase' && isDefence && !kind.isPassive) return;
  if (isNamed) said.named.push(passage);
  if (isNamed && sentences[0]?.text !== label) said.texts.push(label);
  let opening: string | undefined;
  for (const sentence of sentences) {
    if (!isFree(sentence)) continue;
    const { text } = sentence;
    const isOwn =
      opening === undefined
        ? isNamed || states(kind, sentence)
        : states(kind, sentence) || kind.about?.test(text) === true;
    if (isOwn) said.sentences.push(sentence);
    if (isOwn || isNamed) said.texts.push(text);
    if (isOwn) opening ??= text;
  }
  if (!isNamed && opening === undefined) return;
  said.stating.push(passage);
  if (!strike) said.openings.push(opening === undefined ? label : `${label}. ${opening}`);
}

const isBare = (text: string): boolean =>
  !/[a-z] +[a-z]+ +[a-z]+ +[a-z]/.test(text.replace(/\bsee (?:below|text)|\bsave\b|\bvs\b|[^a-z ]/g, ''));

const isNoStrike = ({ form }: Passage): boolean => form !== 'strike';

function claimOf(
  kind: Kind,
  passages: readonly Passage[],
  taken: ReadonlySet<object>,
  monster: Described,
): Claim | undefined {
  const said: Said = { named: [], stating: [], sentences: [], openings: [], texts: [] };
  passages.forEach((passage) => hear(said, kind, passage, taken));
  const { named, stating, sentences, openings, texts } = said;
  if (stating.length === 0) return undefined;
  const replaced = strikesOf(named.filter((passage) => isStrikeOf(kind, passage)));
  const strikes = distinct(strikesOf(stating));
  const grant = kind.read({
    text: mapped(distinct(texts), (text) => (text.endsWith('.') ? text.slice(0, -1) : text))
      .join('. ')
      .slice(0, LONGEST_EVIDENCE),
    isBare: texts.every(isBare),
    isNamed: named.length > 0,
    dice: replaced.find(({ dice }) => dice)?.dice,
    strikes,
    monster,
  });
  if (!grant) return undefined;
  const called = (named.find(isNoStrike) ?? stating.find(isNoStrike))?.name ?? '';
  const name = called === '' || called.length > 40 ? kind.name : called;
  return { kind, grant, named, sentences, opening: openings.join('. '), strikes, replaced, name };
}

/** Tries each kind in turn. Words that state one attack are not read as another. */
export function claimsOf(kinds: readonly Kind[], passages: readonly Passage[], monster: Described): Claim[] {
  const search = kindsIn(kinds);
  const possible = distinct(gathered(passages, (passage) => search(linesOf(passage))));
  const taken = new Set<object>();
  const claims: Claim[] = [];
  for (const kind of possible.length > 1 ? kinds.filter((each) => possible.includes(each)) : possible) {
    const claim = claimOf(kind, passages, taken, monster);
    if (!claim) continue;
    if (!kind.isPassive) for (const part of joined<object>([claim.named, claim.sentences])) taken.add(part);
    const isRepeat = kind.group !== undefined && claims.some((each) => each.kind.group === kind.group);
    claims.push(isRepeat ? { ...claim, grant: {} } : claim);
  }
  return claims;
}
