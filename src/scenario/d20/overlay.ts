import { gathered } from '../../base/lists.js';
import { fold } from '../../base/spelling.js';
import { DEFENCES } from '../../language/defences.js';
import type { ListedAbility } from '../language/listed-abilities.js';
import type { CheckedFighter, CheckedOptions } from './fighter-field.js';

const TO_HIT = ['thac0', 'attackBonus'];

/** The inherited keys that the fighter's own would contradict or leave idle. */
function displaced({ values, places }: CheckedFighter, base: CheckedFighter): string[] {
  const isNatural = places.ac ?? places.aac;
  const byHitDice = ['hp', ...TO_HIT, 'saves'].filter(
    (key) => (base as CheckedOptions).places[key]?.origin.borrowed,
  );
  return [
    ...(isNatural ? ['ac', 'aac', 'armour'] : places.armour ? ['ac', 'aac'] : []),
    ...(TO_HIT.some((key) => key in places) ? TO_HIT : []),
    ...(places.weapon ? ['attacks'] : []),
    ...((places.weapon ?? places.attacks) ? ['alternatives'] : []),
    ...(places.missile ? ['ammunition'] : []),
    ...(values.weapon && values.weapon.hands !== 'either' ? ['grip'] : []),
    ...(values.attacks?.length ? ['weapon', 'offhand', 'grip'] : []),
    ...(places.hd ? ['level', ...(base.places.hd ? byHitDice : [])] : []),
  ];
}

function merged(base: CheckedOptions, own: CheckedOptions): CheckedOptions {
  return { ...own, values: { ...base.values, ...own.values }, places: { ...base.places, ...own.places } };
}

/** A fighter's own keys over those of a template or a stat block. Saves, scores, abilities, defences, traits and tactics merge one by one. */
export function overlay(base: CheckedFighter | undefined, own: CheckedFighter): CheckedFighter {
  if (!base) return own;
  const gone = displaced(own, base);
  const kept = <T extends object>(keys: T): T =>
    gone.length === 0
      ? keys
      : (Object.fromEntries(Object.entries(keys).filter(([key]) => !gone.includes(key))) as T);
  const under = kept(base.values);
  const over = own.values;
  const isKept = ({ name }: ListedAbility): boolean =>
    !over.abilities?.some((each) => fold(each.name) === fold(name));
  return {
    place: own.place,
    places: Object.assign({}, kept(base.places), own.places),
    values: Object.assign({}, under, over, {
      ...(under.saves && over.saves && { saves: { ...under.saves, ...over.saves } }),
      ...(under.scores && over.scores && { scores: { ...under.scores, ...over.scores } }),
      ...(under.abilities &&
        over.abilities && { abilities: [...under.abilities.filter(isKept), ...over.abilities] }),
      ...Object.fromEntries(
        gathered(DEFENCES, (key) =>
          under[key] && over[key]?.length ? [[key, [...under[key], ...over[key]]] as const] : undefined,
        ),
      ),
      ...(under.traits && over.traits && { traits: merged(under.traits, over.traits) }),
      ...(under.tactics && over.tactics && { tactics: merged(under.tactics, over.tactics) }),
    }),
    statBlocks: [...(base.statBlocks ?? []), ...(own.statBlocks ?? [])],
  };
}
