/** The count of set bits in each byte and all those below it, a byte to each. */
function runningCounts(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101);
}

export const countBits = (word: number): number => runningCounts(word) >>> 24;

/** At `8 * byte + n`, the place of that byte's nth set bit. */
const PLACES = new Uint8Array(8 * 256);
for (let byte = 0; byte < 256; byte++)
  for (let place = 0, n = 0; place < 8; place++) if (byte & (1 << place)) PLACES[8 * byte + n++] = place;

/**
 * The place of a word's nth set bit, from 0, or 32 and up if it has too few and `n` is under 32.
 * It has no loop, since a processor cannot guess where one would end.
 */
export function nthBit(word: number, n: number): number {
  const counts = runningCounts(word);
  const passed = ((Math.imul(n, 0x01010101) | 0x80808080) - counts) & 0x80808080;
  const shift = (Math.imul(passed >>> 7, 0x01010101) >>> 24) << 3;
  const below = ((counts << 8) >>> shift) & 0xff;
  return shift + (PLACES[(((word >>> shift) & 0xff) << 3) | ((n - below) & 7)] as number);
}

/** 1 or 0, from words of 32 bits. */
export const bitOf = (words: readonly number[], place: number): number =>
  ((words[place >> 5] ?? 0) >>> place) & 1;

/** The place of a word's lowest set bit. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & ((0 - word) | 0));
