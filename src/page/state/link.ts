import { Inflate, deflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { wholeNumber } from '../../analysis/registry/from-text.js';
import { messageOf, Stop } from '../../base/failure.js';
import { count } from '../../base/numbers.js';
import { MAX_FILE_BYTES, tooLarge } from '../../scenario/limits.js';
import { LONGEST_LINK, MOST_COMBATS } from '../limits.js';

/** What a link carries. */
export interface Work {
  readonly scenario: string;
  readonly combats?: number | undefined;
  readonly seed?: number | undefined;
}

/** A byte can swell a thousandfold, so the size is checked after each few. */
const BYTES_AT_ONCE = 256;
const TOO_LONG = `The link is too long: the limit is ${count(LONGEST_LINK)} characters.`;

function unpacked(packed: string): string {
  const bytes = fromBase64url(packed);
  const whole = new Uint8Array(MAX_FILE_BYTES);
  let size = 0;
  const inflate = new Inflate((piece) => {
    if (size + piece.length > whole.length) throw new Stop('too-large', tooLarge());
    whole.set(piece, size);
    size += piece.length;
  });
  if (bytes.length === 0) throw new RangeError('There is nothing to unpack.');
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    inflate.push(bytes.subarray(at, at + BYTES_AT_ONCE), at + BYTES_AT_ONCE >= bytes.length);
  return strFromU8(whole.subarray(0, size));
}

/** The work in the part of an address after the #, if there is any. Version 1 holds its text as it is. It throws a `Stop`. */
export function workIn(fragment: string): Work | undefined {
  if (fragment.length > LONGEST_LINK) throw new Stop('too-large', TOO_LONG);
  const parts = new URLSearchParams(fragment);
  const [version, scenario] = [parts.get('v') ?? '1', parts.get('scenario')];
  if (scenario === null) return undefined;
  if (version !== '1' && version !== '2')
    throw new Stop('bad-input', 'The link is from a later Tiltyard than this.');
  const number = (name: string, least: number, most?: number): number | undefined => {
    const text = parts.get(name);
    try {
      return text === null ? undefined : wholeNumber(least, most)(text);
    } catch (error) {
      throw new Stop('bad-input', `The link's "${name}" is wrong. ${messageOf(error)}`);
    }
  };
  const numbers = { combats: number('combats', 1, MOST_COMBATS), seed: number('seed', 0) };
  try {
    return { ...numbers, scenario: version === '1' ? scenario : unpacked(scenario) };
  } catch (error) {
    if (error instanceof Stop) throw error;
    throw new Stop('bad-input', 'The link is damaged. It may have been cut short when it was copied.');
  }
}

/** Browsers send the fragment to no server. It throws a `Stop` if the link could not be opened. */
export function fragmentOf({ scenario, combats, seed }: Required<Work>): string {
  const bytes = strToU8(scenario);
  const fragment = `v=2&combats=${combats}&seed=${seed}&scenario=${toBase64url(deflateSync(bytes))}`;
  if (fragment.length > LONGEST_LINK || bytes.length > MAX_FILE_BYTES)
    throw new Stop('too-large', `${TOO_LONG} Download the scenario, and send the file.`);
  return fragment;
}
