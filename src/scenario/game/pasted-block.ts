import * as E from 'fp-ts/lib/Either.js';
import { printable } from '../../base/printable.js';
import { fold, listed, show } from '../../base/spelling.js';
import { summoned } from '../bestiary/listed-monsters.js';
import { readBestiary } from '../bestiary/read-bestiary.js';
import { type Field, isMapValue, withSchema } from '../fields/field.js';
import { inStatBlock, Place } from '../place.js';
import { overlaid, type WrittenFighter } from './fighter-field.js';

/** A name may have a comma or a number, but not several numbers with commas or lines between. */
export const isPastedBlock = (text: string): boolean => /^(?:\D*\d[^,;\n]*[,;\n]){2}\D*\d/.test(text);

function readPasted(
  text: string,
  place: Place,
  fighter: Field<WrittenFighter>,
  preset: string | undefined,
): WrittenFighter | undefined {
  const read = readBestiary([{ content: text }]);
  if (E.isLeft(read)) {
    place.refuse(read.left.message);
    return;
  }
  const { monsters, refused } = read.right;
  for (const { cause } of refused) place.refuse(printable(`This stat block cannot be read. ${cause}`));
  if (monsters.length > 1) {
    place.refuse(
      `This stat block is of ${listed(
        monsters.slice(0, 6).map(({ name }) => show(name)),
        'and',
      )}. Put it in a file, name that after "bestiary", and choose one.`,
    );
    return;
  }
  const monster = monsters[0];
  if (!monster) return undefined;
  const where = { file: place.origin.file, line: place.origin.lineOf?.(place.path) };
  const found = summoned(monster, preset, place, where);
  return (
    found && fighter.read(found.fighter, new Place(place.findings, inStatBlock(place.origin), place.path))
  );
}

/** A fighter may also be a stat block as it was pasted, alone or under `stats` with keys that change it. */
export function orPastedBlock(
  fighter: Field<WrittenFighter>,
  preset: string | undefined,
): Field<WrittenFighter> {
  return withSchema(
    () => fighter.schema,
    (value, place) => {
      if (typeof value === 'string' && isPastedBlock(value)) return readPasted(value, place, fighter, preset);
      const map = isMapValue(value) ? value : {};
      const key = Object.keys(map).find((typed) => fold(typed) === 'stats');
      const text = key && map[key];
      if (key === undefined || typeof text !== 'string' || !isPastedBlock(text))
        return fighter.read(value, place);
      const own = fighter.read({ ...map, [key]: undefined }, place);
      return own && overlaid(readPasted(text, place.at(key), fighter, preset), own);
    },
  );
}
