import * as E from 'fp-ts/lib/Either.js';
import { MAX_FILE_BYTES, TOO_LARGE } from '../limits.js';

/** Bytes 0x80 to 0x9f. Some versions of Node decode them as Latin-1 control codes when asked for Windows-1252. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows in the zero half of its first space, colon or letter.
  const zero = bytes.subarray(0, 256).indexOf(0);
  if (zero < 0 || bytes.length % 2 === 1) return 'utf-8';
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

function textOf(bytes: Uint8Array): string | undefined {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8') return undefined;
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

/** The text of a file in any common encoding, with plain line ends and spaces. */
export function decode(content: string | Uint8Array): E.Either<string, string> {
  if (content.length > MAX_FILE_BYTES) return E.left(TOO_LARGE);
  if (typeof content === 'string' && new TextEncoder().encode(content).length > MAX_FILE_BYTES) {
    return E.left(TOO_LARGE);
  }
  const text = typeof content === 'string' ? content : textOf(content);
  if (text === undefined || text.includes('\0')) {
    return E.left('This is not a text file. Save it as plain text in UTF-8, holding YAML or JSON.');
  }
  // Text pasted from a web page or a word processor brings no-break spaces, which YAML takes for letters.
  return E.right(
    text
      .replace(/^\ufeff+/, '')
      .replace(/\r\n?/g, '\n')
      .replace(/[\u00a0\u2007\u202f]/g, ' '),
  );
}
