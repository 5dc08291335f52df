import type { EncounterResults, ExpeditionResults, Losses } from '../../batch/losses.js';
import { table, type Alignment } from './table.js';

/** How to tell a chance, which may be sampled or exact. */
export interface Telling<Chance> {
  readonly value: (chance: Chance) => number;
  readonly brief: (chance: Chance) => string;
  /** With its interval, if it has one. */
  readonly full: (chance: Chance) => string;
  /** What the heading of a table says of `full`. */
  readonly note: string;
}

const WIPE_OUT = 'Wiped out: all are dead, down or helpless, and nobody got away.';

function figures(header: readonly string[], rows: string[][]): string[] {
  return table(rows, {
    header,
    align: header.map((_, index): Alignment => (index === 0 ? 'left' : 'right')),
  });
}

/** A wipe-out is told only where it says more than the total kill does. */
const leavesSurvivors = <Chance>(losses: Losses<Chance>, { value }: Telling<Chance>): boolean =>
  value(losses.wipeOut) > value(losses.totalKill);

export function sideLossesText<Chance>(
  sides: readonly (Losses<Chance> & { readonly name: string })[],
  telling: Telling<Chance>,
): string[] {
  const wiped = sides.some((side) => leavesSurvivors(side, telling));
  const rows = sides.map(({ name, anyDeath, totalKill, wipeOut }) => [
    name,
    ...[anyDeath, totalKill, ...(wiped ? [wipeOut] : [])].map(telling.full),
  ]);
  const header = [`Chance${telling.note}`, 'any death', 'all killed', ...(wiped ? ['wiped out'] : [])];
  return [...figures(header, rows), ...(wiped ? [WIPE_OUT] : [])];
}

export function expeditionVerdict<Chance>(
  party: string,
  results: ExpeditionResults<Chance>,
  telling: Telling<Chance>,
): string {
  const { brief, value } = telling;
  const wiped = leavesSurvivors(results, telling) ? ` Nobody gets away in ${brief(results.wipeOut)}.` : '';
  const cutOff =
    value(results.unresolved) > 0.00005
      ? ` ${brief(results.unresolved)} are still going at the round limit.`
      : '';
  return (
    `${party} should finish ${brief(results.finished)} of expeditions, and turn back from ${brief(results.turnedBack)}. ` +
    `Someone dies in ${brief(results.anyDeath)}, and everyone in ${brief(results.totalKill)}.${wiped}${cutOff}`
  );
}

export function expeditionText<Chance>(
  results: ExpeditionResults<Chance>,
  telling: Telling<Chance>,
): string[] {
  const wiped = leavesSurvivors(results, telling);
  const totals: [string, Chance][] = [
    ['Finished', results.finished],
    ['Turned back', results.turnedBack],
    ['Defeated', results.defeated],
    ['Unresolved', results.unresolved],
    ['Any death', results.anyDeath],
    ['Total party kill', results.totalKill],
  ];
  const columns: [string, Exclude<keyof EncounterResults<Chance>, 'name'>][] = [
    ['reached', 'reached'],
    ['first death', 'firstDeath'],
    ['turned back', 'turnedBack'],
    ['defeated', 'defeated'],
    ['all killed', 'totalKill'],
  ];
  if (wiped) {
    totals.push(['Wiped out', results.wipeOut]);
    columns.push(['wiped out', 'wipeOut']);
  }
  return [
    ...figures(
      ['Expedition', `Chance${telling.note}`],
      totals.map(([label, chance]) => [label, telling.full(chance)]),
    ),
    ...(wiped ? [WIPE_OUT] : []),
    '',
    'Where it happens, out of all expeditions:',
    ...figures(
      ['Encounter', ...columns.map(([label]) => label)],
      results.encounters.map((each) => [each.name, ...columns.map(([, key]) => telling.brief(each[key]))]),
    ),
  ];
}
