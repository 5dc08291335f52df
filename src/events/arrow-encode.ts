import { countBits } from '../base/bits.js';
import type { ColumnBuffer } from './arrow-buffer.js';
import {
  batchMessage,
  dictionaryMessage,
  footerOf,
  schemaMessage,
  type BatchLayout,
  type Placed,
} from './arrow-metadata.js';
import { isText } from './arrow-schema.js';
import { MAGIC, PREFIX_BYTES } from './arrow-types.js';
import { compressKeys, type Zstd } from './arrow-zstd.js';

/** The levels just below it are no quicker on these columns, and those above hardly smaller. */
const LEVEL = 1;
/** At this one zstd hardly looks for matches. It suits the bitmaps of nulls and the faces of dice, which take long to shrink by little. */
const HASTY = -1000;
const CONTINUATION = -1;

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

const int32s = (...numbers: number[]): Uint8Array => bytesOf(Int32Array.from(numbers));

/** Bytes laid end to end. */
class Pieces {
  readonly list: Uint8Array[] = [];
  length = 0;

  add(...pieces: Uint8Array[]): void {
    this.list.push(...pieces);
    for (const piece of pieces) this.length += piece.length;
  }

  align(): void {
    this.add(new Uint8Array(aligned(this.length) - this.length));
  }

  addMessage(metadata: Uint8Array, body = new Pieces()): Placed {
    const offset = this.length;
    this.add(int32s(CONTINUATION, aligned(metadata.length)), metadata);
    this.align();
    this.add(...body.list);
    return { offset, headBytes: PREFIX_BYTES + aligned(metadata.length), bodyBytes: body.length };
  }

  joinedIn(whole: Uint8Array): Uint8Array {
    let at = 0;
    for (const piece of this.list) {
      whole.set(piece, at);
      at += piece.length;
    }
    return whole;
  }
}

/** Each of `contents` is the pieces of one buffer. */
function batchOf(
  rows: number,
  nulls: number[],
  contents: Uint8Array[][],
  compressed: boolean,
): [BatchLayout, Pieces] {
  const body = new Pieces();
  const buffers = contents.map((pieces) => {
    const offset = body.length;
    body.add(...pieces);
    const length = body.length - offset;
    body.align();
    return { offset, length };
  });
  return [{ rows, nulls, buffers, bodyBytes: body.length, compressed }, body];
}

/** Left uncompressed, so that a file's labels can be had with a few small reads. */
function dictionaryOf(names: readonly string[]): [BatchLayout, Pieces] {
  const encoder = new TextEncoder();
  const offsets = new Int32Array(names.length + 1);
  const text = new Uint8Array(3 * names.reduce((sum, name) => sum + name.length, 0));
  let end = 0;
  for (const [index, name] of names.entries()) {
    end += encoder.encodeInto(name, text.subarray(end)).written;
    offsets[index + 1] = end;
  }
  return batchOf(names.length, [0], [[], [bytesOf(offsets)], [text.subarray(0, end)]], false);
}

function nullsIn({ nullable, valid }: ColumnBuffer, rows: number): number {
  if (!nullable) return 0;
  const words = new Int32Array(valid.buffer, valid.byteOffset, Math.ceil(rows / 32));
  let nulls = rows;
  for (let at = 0; at < words.length; at++) nulls -= countBits(words[at] as number);
  return nulls;
}

/** Only the events table has so narrow a `value`, which is then mostly faces. */
const isNoise = ({ name, width }: ColumnBuffer): boolean => name === 'value' && width.bits === 8;

function rowsOf(columns: readonly ColumnBuffer[], rows: number, zstd: Zstd): [BatchLayout, Pieces] {
  const packed = (bytes: Uint8Array, level: number): Uint8Array[] => [
    int32s(bytes.length, 0),
    zstd.compress(bytes, level),
  ];
  const framers = new Map<Uint8Array, (cells: Uint8Array) => Uint8Array>();
  const valuesOf = (column: ColumnBuffer): Uint8Array[] => {
    const { values, derived, runs } = column;
    if (runs) return [int32s(rows * values.BYTES_PER_ELEMENT, 0), runs.frame(values.BYTES_PER_ELEMENT)];
    if (!derived) return packed(bytesOf(values.subarray(0, rows)), isNoise(column) ? HASTY : LEVEL);
    const frameOf = framers.get(derived.keys) ?? compressKeys(derived.keys, zstd);
    framers.set(derived.keys, frameOf);
    return [int32s(rows, 0), frameOf(derived.cells)];
  };
  const nulls = columns.map((column) => nullsIn(column, rows));
  const contents = columns.flatMap((column, position) => [
    nulls[position] === 0 ? [] : packed(column.valid.subarray(0, Math.ceil(rows / 8)), HASTY),
    valuesOf(column),
  ]);
  return batchOf(rows, nulls, contents, true);
}

/**
 * An Arrow IPC file with one batch of rows, compressed. It is laid out here because Arrow's own writer leaves the
 * schema out of the stream, and compresses in a way that other readers reject.
 */
export function encodeTable(
  columns: readonly ColumnBuffer[],
  rows: number,
  zstd: Zstd,
  roomFor = (bytes: number): Uint8Array => new Uint8Array(bytes),
): Uint8Array {
  const file = new Pieces();
  file.add(MAGIC);
  file.align();
  file.addMessage(schemaMessage(columns));
  const dictionaries = columns.flatMap(({ type, dictionary }, position) => {
    if (!isText(type)) return [];
    const [layout, body] = dictionaryOf([...dictionary.keys()]);
    return file.addMessage(dictionaryMessage(position, layout), body);
  });
  const [layout, body] = rowsOf(columns, rows, zstd);
  const batch = file.addMessage(batchMessage(layout), body);
  const footer = footerOf(columns, dictionaries, batch);
  file.add(int32s(CONTINUATION, 0), footer, int32s(footer.length), MAGIC);
  return file.joinedIn(roomFor(file.length));
}
