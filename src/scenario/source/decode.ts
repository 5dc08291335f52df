import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import Encoding from 'encoding-japanese';
import * as E from 'fp-ts/lib/Either.js';
import { MAX_FILE_BYTES, tooLarge } from '../limits.js';

const LABELS: Readonly<Record<string, string>> = { UTF16BE: 'utf-16be', UTF16LE: 'utf-16le', UTF8: 'utf-8' };

const SAVE_AS_TEXT = 'Save it as plain text in UTF-8.';

/** In UTF-8, for one unit of a string. */
const MOST_BYTES_EACH = 3;

const [NUL, ESCAPE] = [0, 0x1b];

const decodeAs = (encoding: string, bytes: Uint8Array): E.Either<string, string> =>
  E.tryCatch(
    // Node 20's own decoder takes Windows-1252 for Latin-1.
    () => new TextDecoder(encoding, { fatal: true }).decode(bytes),
    () =>
      `This is not a text file, or it is damaged: it is not valid ${encoding.toUpperCase()}. ${SAVE_AS_TEXT}`,
  );

function textOf(bytes: Uint8Array): E.Either<string, string> {
  // Sound UTF-8 without these two is nothing else, and the detector is slow to load.
  const usual = bytes.includes(NUL) || bytes.includes(ESCAPE) ? undefined : decodeAs('utf-8', bytes);
  if (usual && E.isRight(usual)) return usual;
  // This detector goes by the form of the bytes. Those that go by statistics misjudge short files.
  const detected = LABELS[Encoding.detect(bytes, ['UTF16BE', 'UTF16LE', 'UTF8']) || ''];
  return decodeAs(getBOMEncoding(bytes) ?? detected ?? 'windows-1252', bytes);
}

const UNTIDY = /[^\n -~]/;

// Text pasted from a web page or a word processor brings no-break spaces, which YAML takes for letters.
const tidied = (text: string): string =>
  text
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u2007\u202f]/g, ' ');

/** The text of a file in any common encoding, with plain line ends and spaces. */
export function decode(content: string | Uint8Array, limit = MAX_FILE_BYTES): E.Either<string, string> {
  if (
    content.length > limit ||
    (typeof content === 'string' &&
      content.length * MOST_BYTES_EACH > limit &&
      new TextEncoder().encode(content).length > limit)
  )
    return E.left(tooLarge(limit));
  const text = typeof content === 'string' ? E.right(content) : textOf(content);
  if (E.isLeft(text) || !UNTIDY.test(text.right)) return text;
  return text.right.includes('\0')
    ? E.left(`This is not a text file. ${SAVE_AS_TEXT}`)
    : E.right(tidied(text.right));
}
