import * as E from 'fp-ts/lib/Either.js';
import * as z from 'zod';
import { isMapValue, type Field, withSchema } from '../fields/field.js';
import { Findings, inStatBlock, Place } from '../place.js';
import { holdsStatBlock, QUOTE_STAT_BLOCK } from '../source/stat-block-text.js';
import { printable } from '../../base/printable.js';
import { show } from '../../base/spelling.js';
import { looksLikeStatBlock, parseStatBlock } from '../stat-blocks/parse-stat-block.js';
import type { CheckedFighter } from './fighter-field.js';
import { overlay } from './overlay.js';

/** What is left of a stat block once YAML has split it at its commas. */
const FRAGMENT = /^(AC|HD|hp|Att?|THAC0|ML|MV|SV|D|Dmg|XP) [-+\d]/i;

function refuseFragment(text: string, place: Place): CheckedFighter | undefined {
  place.refuse(`${show(text)} is only part of a stat block. ${QUOTE_STAT_BLOCK}`);
  return undefined;
}

/** YAML takes the first colon of an unquoted line for the end of a key. */
export function rejoined(value: unknown, keys: Field<CheckedFighter>): unknown {
  if (!isMapValue(value) || Object.keys(value).length !== 1) return value;
  const key = Object.keys(value)[0] ?? '';
  const rest = value[key];
  const line = typeof rest === 'string' || typeof rest === 'number' ? `${key}: ${rest}` : '';
  if (!(holdsStatBlock(line) || /[,;]/.test(line)) || !looksLikeStatBlock(line)) return value;
  // A fighter's own key, such as stats or attacks, is always read as that key.
  const trial = keys.read({ [key]: null }, new Place(new Findings(), {}));
  return Object.keys(trial?.places ?? {}).length > 0 ? value : line;
}

function readStatBlock(line: string, place: Place, keys: Field<CheckedFighter>): CheckedFighter | undefined {
  const parsed = parseStatBlock(line);
  if (E.isLeft(parsed)) {
    for (const message of parsed.left) place.refuse(printable(message));
    return undefined;
  }
  const inside = new Place(place.findings, inStatBlock(place.origin), place.path);
  const { fighter: written, warnings } = parsed.right;
  // The key ac refuses what is worse than no armour, as a likely slip. A stat block has settled its scale.
  const worse = typeof written.ac === 'number' && written.ac > 9 && { ac: written.ac };
  const fighter = keys.read(worse ? { ...written, ac: 9 } : written, inside);
  return (
    fighter && {
      values: worse ? { ...fighter.values, ...worse } : fighter.values,
      places: fighter.places,
      place: fighter.place,
      statBlocks: [{ place, warnings }],
    }
  );
}

/** A fighter as a map of keys, a stat block, or the name of a template. Templates are looked up later. */
export function fighterEntry(keys: Field<CheckedFighter>): Field<CheckedFighter> {
  const fromText = (text: string, place: Place): CheckedFighter | undefined => {
    if (looksLikeStatBlock(text)) return readStatBlock(text, place, keys);
    if (FRAGMENT.test(text)) return refuseFragment(text, place);
    return { values: { like: text }, places: { like: place }, place };
  };
  return withSchema(
    () => z.union([keys.schema, z.string().min(1).describe('The name of a template, or a stat block.')]),
    (typed, place) => {
      const value = rejoined(typed, keys);
      if (typeof value === 'string' && value.trim() !== '') return fromText(value.trim(), place);
      const fragment = isMapValue(value) ? Object.keys(value).find((key) => FRAGMENT.test(key)) : undefined;
      if (fragment !== undefined) return refuseFragment(fragment, place.at(fragment));
      const own = keys.read(value, place);
      if (own?.values.stats === undefined) return own;
      return overlay(readStatBlock(own.values.stats, own.places.stats ?? place, keys), own);
    },
  );
}
