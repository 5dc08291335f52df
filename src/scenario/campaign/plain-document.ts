import { show } from '../../base/spelling.js';
import { foesName } from '../d20/encounters.js';
import { isMapValue } from '../fields/field.js';
import { asText } from '../fields/scalars.js';
import type { Path } from '../place.js';
import type { Source } from '../source/read-source.js';
import type { WrittenBand, WrittenMeeting } from './read-legs.js';
import { keyAmong } from './read-party.js';

/** An ordinary scenario that holds everyone whom a campaign could field. */
export interface PlainDocument {
  readonly source: Source;
  /** The path of a band in it. */
  readonly pathOf: ReadonlyMap<WrittenBand, Path>;
}

const begins = (path: Path, start: Path): boolean => start.every((step, index) => path[index] === step);

/** `keys` are all but the sides and encounters. With `hasEncounters` each meeting is one, and otherwise all foes are one side. */
export function plainDocument(
  source: Source,
  keys: Readonly<Record<string, unknown>>,
  party: readonly [side: unknown, path: Path],
  meetings: readonly WrittenMeeting[],
  hasEncounters: boolean,
): PlainDocument {
  const [side, partyPath] = party;
  const pathOf = new Map<WrittenBand, Path>();
  const moved: [to: Path, from: Path][] = [[['sides', 0], partyPath]];
  const listed = (bands: readonly WrittenBand[], at: Path): unknown[] =>
    bands.map((band, index) => {
      pathOf.set(band, [...at, 'fighters', index]);
      moved.push([[...at, 'fighters', index], band.place.path]);
      return band.value;
    });
  const encounter = ({ bands, rest, place }: WrittenMeeting, index: number): object => {
    moved.push(
      [['encounters', index], place.path],
      ...rest.map(([key, , at]): [Path, Path] => [['encounters', index, key], at.path]),
    );
    const name =
      meetings.filter((each) => each.name === meetings[index]?.name).length === 1
        ? meetings[index]?.name
        : undefined;
    return {
      name,
      ...Object.fromEntries(rest.map(([key, value]) => [key, value])),
      fighters: listed(bands, ['encounters', index]),
    };
  };
  const foes = (): object => {
    for (const [key, , place] of meetings.flatMap(({ rest }) => rest))
      place.refuse(
        key === 'tactics'
          ? 'Here, give "tactics" to each of the foes.'
          : `${show(key)} is for the d20 system.`,
      );
    const name = foesName((isMapValue(side) && asText(side[keyAmong(side, 'name') ?? ''])) || '');
    return {
      name,
      fighters:
        meetings.length > 0
          ? listed(
              meetings.flatMap(({ bands }) => bands),
              ['sides', 1],
            )
          : [{}],
    };
  };
  const value =
    hasEncounters && meetings.length > 0
      ? { ...keys, sides: [side], encounters: meetings.map(encounter) }
      : { ...keys, sides: [side, foes()] };
  const written = (path: Path): Path => {
    const [to, from] = moved
      .filter(([start]) => begins(path, start))
      .sort(([a], [b]) => b.length - a.length)[0] ?? [[], []];
    return [...from, ...path.slice(to.length)];
  };
  return {
    source: {
      ...source,
      value,
      writtenAt: written,
      ...(source.lineOf && { lineOf: (path) => source.lineOf?.(written(path)) }),
    },
    pathOf,
  };
}
