import { SheetFact } from '../../procedure/sheet-fact.js';
import { among } from '../../../../engine/table.js';
import { firstStandingFrom } from '../../../../reducers/selectors.js';
import { isHealingDue } from '../../procedure/shared-step.js';
import { chooseFrom } from '../../procedure/targeting.js';
import { altered, isA, standingFoes, wield, type Combatant, type Table, type Weapon } from '../kit.js';
import { trueTarget } from '../missiles/aim.js';
import { SHOT } from '../missiles/shot.js';
import { bannerOf } from '../shared/space.js';
import { spellOptions } from './spell-options.js';

/** What rules such as `volleys` see of a spell that is aimed at a foe. */
const BOLT: Weapon = altered(
  wield(
    {
      id: 'spell',
      tags: ['spell'],
      gold: 0,
      hands: 1,
      reach: 0,
      modifier: 0,
      magic: 0,
      damage: '0',
      keepsDamage: true,
    },
    false,
  ),
  { melee: false, bare: true, fixedDamage: true },
);

export const isBarred = (caster: Combatant): boolean => isA(caster.holding(BOLT), SHOT.barred);

export const mayStray = (caster: Combatant): boolean => isA(caster.holding(BOLT), SHOT.scattered);

/** The first few standing foes, by which a caster judges a spell. With a test, only those who pass it count. */
export function foesInSight<Given>(
  caster: Combatant,
  most = spellOptions(caster).nearby,
  test?: { at(given: Given, foe: Combatant): boolean },
  given?: Given,
): Combatant[] {
  const { side, arena } = caster;
  const { state } = arena.driver;
  const { fighters } = arena;
  const found: Combatant[] = [];
  for (let left = standingFoes(state, side), id = -1; left > 0 && found.length < most; left--) {
    id = firstStandingFrom(state, id + 1);
    if ((fighters[id] as Combatant).side === side)
      id = firstStandingFrom(state, bannerOf(caster).id + caster.company.length);
    const foe = fighters[id] as Combatant;
    if (test === undefined || test.at(given as Given, foe)) found.push(foe);
  }
  return found;
}

/** A fighter, and then those listed after them on their side, round to the start, until `most` pass the test. */
export function around(centre: Combatant, most: number, test: (other: Combatant) => boolean): Combatant[] {
  const { company } = centre;
  const start = centre.id - (company[0] as Combatant).id;
  const found: Combatant[] = [];
  for (let step = 0; step < company.length && found.length < most; step++) {
    const other = company[(start + step) % company.length] as Combatant;
    if (test(other)) found.push(other);
  }
  return found;
}

const lastSight = new SheetFact((): Record<'company' | 'friends', readonly Combatant[]> => ({
  company: [],
  friends: [],
}));

/** The friends whom a caster takes in, beginning with themselves. */
export function friendsInSight(caster: Combatant): readonly Combatant[] {
  const last = lastSight.of(caster);
  const { company } = caster;
  if (last.company !== company || last.friends[0] !== caster.live) {
    last.company = company;
    last.friends = around(caster, spellOptions(caster).nearby, () => true);
  }
  return last.friends;
}

/** Whom a spell strikes, which may be a friend. It is aimed at one of `among`, or without that at any foe. */
export function whomItStrikes(
  caster: Combatant,
  among: readonly Combatant[] | undefined,
  table: Table,
): Combatant | undefined {
  if (isBarred(caster)) return undefined;
  const bolt = caster.holding(BOLT);
  const aimed = among ? chooseFrom(caster, among, table) : caster.pickFoe(table, bolt);
  return aimed && trueTarget(caster, aimed, bolt, table);
}

/** The down come first. Then a sensible healer takes whoever has the least of their hit points left, and any other whoever has lost most. */
export function choosePatient(
  caster: Combatant,
  hurt: readonly Combatant[],
  isSensible: boolean,
  table: Table,
): Combatant {
  const need = ({ acting: { status, startingHp, hp } }: Combatant): number =>
    (status === 'down' ? 1e9 : 0) + (isSensible ? -hp / startingHp : startingHp - hp);
  const patients = hurt.toSorted((a, b) => need(b) - need(a));
  const isTended = (patient: Combatant): boolean =>
    isHealingDue(patient) || patient.live.hp > patient.acting.hp;
  const untended = (): number =>
    Math.max(
      0,
      patients.findIndex((each) => !isTended(each)),
    );
  return table.pick(caster, 'patient', among(patients, untended));
}
