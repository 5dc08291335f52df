import { distinct, distinctBy, gathered, joined, mapped } from '../../../base/lists.js';
import { stated } from '../../../base/stated.js';
import type { Unread } from '../../bestiary/monster.js';
import type { Described, Endowed, Strike } from '../described.js';
import type { WrittenFighter } from '../notes.js';
import { aimOf } from './aim.js';
import { claimsOf, type Claim } from './claims.js';
import type { Grant, Listed } from './kind.js';
import { AREAS } from './kinds/areas.js';
import { DEFENCES } from './kinds/defences.js';
import { HOLDS } from './kinds/holds.js';
import { MINDS } from './kinds/minds.js';
import { PROOFS } from './kinds/proofs.js';
import { TACTICS } from './kinds/tactics.js';
import { WOUNDS } from './kinds/wounds.js';
import { leftovers, pointsElsewhere } from './leftovers.js';
import { MAX_DESCRIPTION, passagesOf, type Passage } from './passages.js';

/** The earlier of two kinds has first claim on words that fit both, so a petrifying gaze is a gaze. */
const KINDS = [...AREAS, ...MINDS, ...HOLDS, ...WOUNDS, ...TACTICS, ...DEFENCES, ...PROOFS];

const unique = <T>(items: T[]): T[] => distinctBy(items, (item) => JSON.stringify(item));

/** Whether it gives anything to the monster, and not only to its attacks. */
const isOfMonster = ({ kind, traits, own, spells, immune, resists, vulnerable }: Grant): boolean =>
  (kind ?? traits ?? own ?? spells ?? immune ?? resists ?? vulnerable) !== undefined;

function keysOf(grants: readonly Grant[]): WrittenFighter {
  if (!grants.some(isOfMonster)) return {};
  const immune = gathered(grants, (grant) => grant.immune);
  const felt = (types: readonly string[] | undefined): string[] | undefined =>
    types?.filter((type) => !immune.includes(type));
  const ifAny = <T>(items: T[]): T[] | undefined => (items.length > 0 ? unique(items) : undefined);
  const traits = gathered(grants, (grant) => grant.traits && Object.entries(grant.traits));
  return stated({
    kind: grants.find(({ kind }) => kind !== undefined)?.kind || undefined,
    traits: traits.length > 0 ? Object.fromEntries(traits) : undefined,
    abilities: ifAny(gathered(grants, ({ own }) => own)),
    spells: ifAny(gathered(grants, ({ spells }) => spells)),
    immune: ifAny(immune),
    resists: ifAny(gathered(grants, ({ resists }) => felt(resists))),
    vulnerable: ifAny(gathered(grants, ({ vulnerable }) => felt(vulnerable))),
  });
}

/** An attack with no dice is one still, if something goes with its hit. */
function attackOf({ dice }: Strike, abilities: readonly Listed[]): string | WrittenFighter | undefined {
  if (abilities.length === 0) return dice;
  return dice ? { damage: dice, abilities } : { damage: '1', abilities: ['harmless', ...abilities] };
}

/** What a stat block promises, by asterisks or by "see below", beyond what was found. */
function promised(
  { stars, prose, powers }: Described,
  passages: readonly Passage[],
  found: number,
): Unread[] {
  const unread: Unread[] = [];
  if (found < stars) {
    const text = `The asterisks on its hit dice mark ${stars} special ${stars === 1 ? 'ability' : 'abilities'}, and its text gave ${found}.`;
    unread.push({ name: 'ability marked by an asterisk', text });
  }
  const pointer = found === 0 && stars === 0 && passages.find(pointsElsewhere);
  if (pointer) unread.push({ name: pointer.name });
  if (powers.reduce((sum, { text }) => sum + text.length, prose.length) > MAX_DESCRIPTION)
    unread.push({
      name: 'the end of a long description',
      text: 'Only its first 20,000 characters were read.',
    });
  return unread;
}

/** The claims that come to something, and what they give. */
interface Granted {
  readonly claims: Claim[];
  readonly grants: Grant[];
  readonly onHit: Map<Strike, Listed[]>;
  readonly rulings: string[];
}

/** A claim that goes with a hit, and with none of these attacks, is left out. */
function grantTo(
  attacks: readonly Strike[],
  claim: Claim,
  { claims, grants, onHit, rulings }: Granted,
): void {
  const { grant } = claim;
  const aim = grant.onHit && aimOf(claim, attacks);
  if (aim?.strikes.length === 0) return;
  if (grant.onEveryHit && attacks.every((strike) => strike.dice && aim?.strikes.includes(strike)))
    grants.push({ traits: { [grant.onEveryHit]: true } });
  else if (aim)
    for (const strike of distinct(aim.strikes))
      onHit.set(strike, unique((onHit.get(strike) ?? []).concat(grant.onHit ?? [])));
  claims.push(claim);
  grants.push(grant);
  if (typeof grant.ruling === 'string') rulings.push(grant.ruling);
  if (aim?.ruling !== undefined) rulings.push(aim.ruling);
}

/** Those of some attacks that do nothing, and that no ability accounts for. */
const idleAmong = (
  idle: readonly Strike[],
  passages: readonly Passage[],
  claims: readonly Claim[],
): Unread[] =>
  gathered(passages, (passage) => {
    const { form, strike, name } = passage;
    if (form !== 'strike' || !strike || !idle.includes(strike)) return undefined;
    const isClaimed = name === 'each' || claims.some(({ named }) => named.includes(passage));
    return isClaimed || (name === '' && strike.riders.length > 0)
      ? undefined
      : [{ name: name === '' ? 'an attack with no damage' : name }];
  });

const hasDc = ({ sentences }: Claim): boolean => sentences.some(({ written }) => /\bDC \d/.test(written));
const isModelled = ({ grant }: Claim): boolean => Object.keys(grant).some((key) => key !== 'left');

/** Turns what an old-school stat block says into the ability library, and lists what is left. */
export function endow(monster: Described): Endowed {
  const strikes = distinct(joined(monster.routines));
  const passages = passagesOf(monster, strikes);
  const found = claimsOf(KINDS, passages, monster);
  // What goes with a hit cannot take the place of the only attack.
  const replaced = gathered(found, ({ grant, replaced: own }) =>
    grant.onHit && strikes.every((strike) => own.includes(strike)) ? undefined : own,
  );
  const attacks = strikes.filter((strike) => !replaced.includes(strike));
  const granted: Granted = { claims: [], grants: [], onHit: new Map(), rulings: [] };
  found.forEach((claim) => grantTo(attacks, claim, granted));
  const { claims, grants, onHit, rulings } = granted;
  if (claims.some(hasDc)) rulings.push("A check against a DC is taken as the victim's usual saving throw.");
  const written = (strike: Strike): ReturnType<typeof attackOf> =>
    replaced.includes(strike) ? undefined : attackOf(strike, onHit.get(strike) ?? []);
  const idle = attacks.filter((strike) => written(strike) === undefined);
  const unread = leftovers(passages, claims, idle.length > 0 ? idleAmong(idle, passages, claims) : []);
  // One deadly ability may be worth two asterisks.
  const count = claims.reduce(
    (sum, { kind }) => sum + (kind.isPassive ? 1 : 2),
    unread.filter(({ name }) => !name.startsWith('magic resistance ')).length,
  );
  return {
    keys: keysOf(grants),
    routines: mapped(monster.routines, (routine) => mapped(routine, written)),
    modelled: distinct(mapped(claims.filter(isModelled), ({ name }) => name)),
    unread: unread.concat(promised(monster, passages, count)),
    rulings: distinct(rulings),
  };
}
