import { gathered, joined } from '../../../base/lists.js';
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

const unique = <T>(items: readonly T[]): T[] =>
  items.length < 2 ? [...items] : [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

function keysOf(grants: readonly Grant[]): WrittenFighter {
  if (grants.length === 0) return {};
  const immune = gathered(grants, (grant) => grant.immune);
  const felt = (types: readonly string[] | undefined): string[] | undefined =>
    types?.filter((type) => !immune.includes(type));
  const ifAny = <T>(items: readonly T[]): T[] | undefined => (items.length > 0 ? unique(items) : undefined);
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
  const pointer = passages.find(pointsElsewhere);
  const length = powers.reduce((sum, { text }) => sum + text.length, prose.length);
  const marks = `The asterisks on its hit dice mark ${stars} special ${stars === 1 ? 'ability' : 'abilities'}, and its text gave ${found}.`;
  return [
    ...(found < stars ? [{ name: 'ability marked by an asterisk', text: marks }] : []),
    ...(pointer && found === 0 && stars === 0 ? [{ name: pointer.name }] : []),
    ...(length > MAX_DESCRIPTION
      ? [{ name: 'the end of a long description', text: 'Only its first 20,000 characters were read.' }]
      : []),
  ];
}

/** Turns what an old-school stat block says into the ability library, and lists what is left. */
export function endow(monster: Described): Endowed {
  const passages = passagesOf(monster);
  const found = claimsOf(KINDS, passages, monster);
  const strikes = [...new Set(joined(monster.routines))];
  // What goes with a hit cannot take the place of the only attack.
  const replaced = new Set(
    gathered(found, ({ grant, replaced: own }) =>
      grant.onHit && strikes.every((strike) => own.includes(strike)) ? [] : own,
    ),
  );
  const attacks = strikes.filter((strike) => !replaced.has(strike));
  const onHit = new Map(attacks.map((strike): [Strike, Listed[]] => [strike, []]));
  const claims: Claim[] = [];
  const grants: Grant[] = [];
  const rulings: string[] = [];
  for (const claim of found) {
    const { grant } = claim;
    const aim = grant.onHit && aimOf(claim, attacks);
    if (aim?.strikes.length === 0) continue;
    const isOnAll = attacks.every((strike) => strike.dice && aim?.strikes.includes(strike));
    if (grant.onEveryHit && isOnAll) grants.push({ traits: { [grant.onEveryHit]: true } });
    else for (const strike of new Set(aim?.strikes)) onHit.get(strike)?.push(...(grant.onHit ?? []));
    claims.push(claim);
    grants.push(grant);
    rulings.push(...[grant.ruling, aim?.ruling].filter((ruling) => typeof ruling === 'string'));
  }
  if (claims.some(({ sentences }) => sentences.some(({ written }) => /\bDC \d/.test(written))))
    rulings.push("A check against a DC is taken as the victim's usual saving throw.");
  const written = (strike: Strike): ReturnType<typeof attackOf> =>
    replaced.has(strike) ? undefined : attackOf(strike, unique(onHit.get(strike) ?? []));
  const idle = gathered(passages, (passage): Unread[] => {
    const { form, strike, name } = passage;
    if (form !== 'strike' || !strike || replaced.has(strike) || written(strike) !== undefined) return [];
    const isClaimed = name === 'each' || claims.some(({ named }) => named.includes(passage));
    return isClaimed || (name === '' && strike.riders.length > 0)
      ? []
      : [{ name: name === '' ? 'an attack with no damage' : name }];
  });
  const modelled = unique(
    claims.filter(({ grant }) => Object.keys(grant).some((key) => key !== 'left')).map(({ name }) => name),
  );
  const unread = leftovers(passages, claims, idle);
  // One deadly ability may be worth two asterisks.
  const count = claims.reduce(
    (sum, { kind }) => sum + (kind.isPassive ? 1 : 2),
    unread.filter(({ name }) => !name.startsWith('magic resistance ')).length,
  );
  return {
    keys: keysOf(grants),
    routines: monster.routines.map((routine) => routine.map(written)),
    modelled,
    unread: [...unread, ...promised(monster, passages, count)],
    rulings: unique(rulings),
  };
}
