// Settles which attacks a monster makes in a turn, and which others it may make.
import { gathered, joined, mapped } from '../../../base/lists.js';
import { meanOfDice } from '../../stat-blocks/written-dice.js';
import { type Attack, written } from './attack.js';
import type { Entry } from './entries.js';
import type { Kit } from './kit.js';
import { listedRoutines, type Routine, wordedRoutines } from './multiattack.js';
import { countOf } from './words.js';

const MOST_ALTERNATIVES = 4;
const DISABLES = /paralys|petrif|stunned|unconscious|restrained|swallowed/;

export const meanOfRoutine = (routine: Routine, of: 'mean' | 'worth' = 'mean'): number =>
  routine.reduce((sum, { attack, count }) => sum + attack[of] * meanOfDice(String(count)), 0);

const nameOf = (routine: Routine): string =>
  routine.map(({ attack, count }) => (count === 1 ? '' : `${count} × `) + attack.entry.name).join(' + ');

const hasRider = ({ abilities }: Attack): boolean => abilities.written !== undefined;
export const disables = (routine: Routine): boolean =>
  routine.some(
    ({ attack }) =>
      hasRider(attack) && attack.mean > 0 && DISABLES.test(attack.rest.replace(/is stable.*/, '')),
  );

/** Whether a routine may do more harm than the usual one, to a foe with no resistance. */
function mayBeat(other: Routine, usual: Routine): boolean {
  const aimOf = (routine: Routine): number => Math.max(...routine.map(({ attack }) => attack.bonus));
  return (
    meanOfRoutine(other, 'worth') * (aimOf(other) > aimOf(usual) ? 1.5 : 1) > meanOfRoutine(usual, 'worth')
  );
}

export interface Routines {
  /** The first that the source lists. */
  readonly first: Routine;
  /** The one that is played unless another does more harm. */
  readonly usual: Routine;
  readonly others: readonly Routine[];
  /** All that its Multiattack allows. */
  readonly offered: readonly Routine[];
  /** The attacks of the usual routine and the others. */
  readonly played: readonly Attack[];
}

function offeredBy(
  multis: readonly Entry[],
  entries: readonly Entry[],
  attacks: readonly Attack[],
  kit: Kit,
): Routine[] {
  const heads = entries
    .map(({ text }) => /\bhas (\w+) heads/.exec(text)?.[1])
    .find((word) => word && word !== 'many');
  return gathered(multis, (multi) => {
    const [given, worded] = [listedRoutines, wordedRoutines].map((read) =>
      read(multi, attacks, heads === undefined ? undefined : countOf(heads)).filter(
        ({ length }) => length > 0,
      ),
    ) as [Routine[], Routine[]];
    const routines = given.length > 0 ? given : worded;
    if (given[0] && worded[0] && meanOfRoutine(given[0]) !== meanOfRoutine(worded[0]))
      kit.rulings.add(
        `Its Multiattack lists ${nameOf(given[0])} first, which is used, though its words suggest ${nameOf(worded[0])}.`,
      );
    const total = /makes (?:either )?(\w+) (?:melee )?attacks ?[:-]/.exec(multi.text)?.[1];
    const isShort =
      total !== undefined &&
      (routines[0] ?? []).reduce((sum, { count }) => sum + Number(count), 0) < countOf(total);
    kit.settle(
      multi,
      routines.length > 0,
      !isShort && !/casts? (?:one|a) spell|spellcasting|^[^.]*\. if (?:both|two)/.test(multi.text),
    );
    return routines;
  });
}

/** Those that are not the usual routine, and are worth weighing against it. */
function rivalsOf(usual: Routine, all: readonly Routine[]): Routine[] {
  const byName = new Map(all.map((each) => [nameOf(each), each]));
  byName.delete(nameOf(usual));
  return [...byName.values()].filter((each) => mayBeat(each, usual)).slice(0, MOST_ALTERNATIVES);
}

const alone = (attack: Attack): Routine => [{ attack, count: 1 }];
const isFree = ({ needs, worth }: Attack): boolean => !needs && worth > 0;

export function chooseRoutines(entries: readonly Entry[], attacks: readonly Attack[], kit: Kit): Routines {
  const multis = entries.filter(({ name }) => /^multi-?attack/i.test(name));
  const offered = multis.length > 0 ? offeredBy(multis, entries, attacks, kit) : [];
  const first = offered[0] ?? (attacks[0] ? alone(attacks[0]) : []);
  const free = mapped(attacks.filter(isFree), alone);
  const all = offered.concat(free);
  // Trials count no condition, so a blow that disables is preferred here or not at all.
  const usual = (offered.length === 0 && free.find(disables)) || (all[0] ?? first);
  if (nameOf(usual) !== nameOf(first))
    kit.rulings.add(
      `It attacks with ${nameOf(usual)} in preference to ${nameOf(first)}, which is listed first.`,
    );
  const others = all.length > 1 && (offered.length > 0 || !disables(usual)) ? rivalsOf(usual, all) : [];
  const played = joined([usual, ...others]).map(({ attack }) => attack);
  for (const attack of attacks)
    if (isFree(attack) && !played.includes(attack)) kit.modelled.delete(attack.entry.name);
  return { first, usual, others, offered, played };
}

/** A routine as the list under `attacks`. */
export function writtenRoutine(routine: Routine, isMagic: boolean): Record<string, unknown>[] {
  return gathered(routine, ({ attack, count }) => {
    const keys = written(attack, isMagic);
    if (typeof count === 'number') return [count === 1 ? keys : { ...keys, count }];
    // Each has the chance that the die allows so many.
    const sides = Number(count.slice(2));
    return Array.from({ length: sides }, (_, at) =>
      at === 0 ? keys : { ...keys, made: `d${sides} > ${at}` },
    );
  });
}
