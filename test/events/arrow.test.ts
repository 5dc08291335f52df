import { compressionRegistry, CompressionType, tableFromIPC } from 'apache-arrow';
import fc from 'fast-check';
import { decompress } from 'fzstd';
import { expect, test } from 'vitest';
import { TableBuffer } from '../../src/events/arrow-buffer.js';
import { arrowData, decodeEvents, decodeRows } from '../../src/events/arrow-decode.js';
import { encodeTable } from '../../src/events/arrow-encode.js';
import { EventRecorder } from '../../src/events/arrow-recorder.js';
import { Runs } from '../../src/events/arrow-runs.js';
import { compressKeys } from '../../src/events/arrow-zstd.js';
import { Tale, taleOfOne } from '../../src/events/tale.js';
import { loadZstd } from '../../src/store/tables/zstd.js';
import { EVENT_TYPES } from '../../src/systems/replay.js';

const zstd = await loadZstd();
// Arrow's own reader, with another zstd than ours.
compressionRegistry.set(CompressionType.ZSTD, { decode: (packed) => decompress(packed) });

const NARROWEST = Object.fromEntries(
  'seq round actor target rule purpose detail sides value basis'.split(' ').map((name) => [name, 0]),
);

const blank = {
  type: 'rule-applied',
  actor: -1,
  target: -1,
  purpose: '',
  detail: '',
  sides: 0,
  value: 0,
  basis: 0,
};
const rowsIn = (decoded) => Array.from({ length: decoded.rows }, (_, row) => decoded.at(row));

function filesFor(events, capacity, expected = NARROWEST) {
  const files = [];
  const buffer = new TableBuffer(
    'events',
    capacity,
    (columns, rows) => {
      files.push(Buffer.from(encodeTable(columns, rows, zstd)));
    },
    expected,
  );
  const recorder = new EventRecorder(buffer);
  recorder.begin(3_999_999_999);
  for (const { rule = 'core', round = 0, tale, ...event } of events) {
    if (tale) recorder.recordTale(tale, event.actor, event.target, round, event.given ?? 0);
    else recorder.record(event, rule, round);
  }
  recorder.flush();
  return files;
}

const name = fc.constantFrom('', 'attack', 'damage', 'épée', '剣 🗡', "a'b|c", '__proto__', '\uFEFFmark');
/** Small, at the edge of a width, or anything up to the most. */
const upTo = (most) =>
  fc.oneof({ arbitrary: fc.nat(9), weight: 12 }, fc.constantFrom(127, 128, 255, 256), fc.nat(most));
const fighter = fc.oneof(fc.constant(-1), upTo(4999));
const amount = fc.oneof(
  { arbitrary: upTo(2 ** 31 - 1), weight: 8 },
  fc.constantFrom(-1, -128, -129, 32_768),
  fc.integer(),
);
const anyEvent = fc.record({
  type: fc.constantFrom(...EVENT_TYPES),
  rule: fc.constantFrom('core', 'a-plugin'),
  round: upTo(60_000),
  actor: fighter,
  target: fighter,
  purpose: name,
  detail: name,
  sides: fc.oneof(fc.constant(0), upTo(10_000)),
  value: amount,
  basis: amount,
});

test('events come back from Arrow as they went in, wherever the files are cut', () => {
  const events = fc.array(anyEvent, { minLength: 1, maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(
      events,
      fc.integer({ min: 5, max: 70 }),
      fc.constantFrom(NARROWEST, {}),
      (written, capacity, expected) => {
        const files = filesFor(written, capacity, expected);
        expect(files).toHaveLength(Math.ceil(written.length / capacity));
        expect(files.flatMap((file) => rowsIn(decodeEvents(arrowData('events', file, zstd))))).toEqual(
          written.map((event, seq) => ({ combat: 3_999_999_999, seq, ...event })),
        );
      },
    ),
  );
});

test('a tale is stored as its events would be one by one, whoever is in it and wherever the files are cut', () => {
  const part = fc.constantFrom(-1, 0, 1);
  const told = fc.tuple(anyEvent, part, part).map(([event, actor, target]) => ({ ...event, actor, target }));
  const tales = fc.array(fc.array(told, { maxLength: 5 }), { minLength: 2, maxLength: 2 });
  const telling = fc.tuple(fc.nat(2), anyEvent, upTo(4999), upTo(4999));
  const tellings = fc.array(telling, { minLength: 1, maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(tales, tellings, fc.integer({ min: 3, max: 150 }), (lists, drawn, capacity) => {
      const made = lists.map((events) => new Tale(events));
      const whole = drawn.map(([which, event, actor, target]) => ({
        ...event,
        actor,
        target,
        tale: made[which],
      }));
      const apart = whole.flatMap(({ tale, ...event }) => {
        const who = (id) => [event.actor, event.target][id] ?? -1;
        const cast = (each) => ({
          ...each,
          actor: who(each.actor),
          target: who(each.target),
          round: event.round,
        });
        return tale ? tale.events.map(cast) : event;
      });
      const hex = (events) => filesFor(events, capacity).map((file) => file.toString('hex'));
      expect(hex(whole)).toEqual(hex(apart));
    }),
    { numRuns: 50 },
  );
});

test('a tale of one event has the value that it is given each time, however large', () => {
  const tale = taleOfOne('die-rolled', 'core', 'luck', false, { sides: 200 });
  const faces = [5, 127, 3, 128, 200, 1];
  const [file] = filesFor(
    faces.map((given) => ({ tale, actor: 2, target: 0, given })),
    8,
  );
  expect(rowsIn(decodeEvents(arrowData('events', file, zstd)))).toMatchObject(
    faces.map((value) => ({ type: 'die-rolled', actor: 2, target: -1, purpose: 'luck', sides: 200, value })),
  );
});

test.each([
  ['a file', (file) => file],
  ['a stream', (file) => file.subarray(8)],
])("Arrow's own reader sees %s, and real nulls", (_, part) => {
  const roll = { ...blank, type: 'die-rolled', actor: 0, purpose: 'attack', sides: 20, value: 7 };
  const [file] = filesFor([blank, roll], 8);
  expect(file.subarray(0, 6).toString()).toBe('ARROW1');
  const rows = [...tableFromIPC(part(file))].map((row) => row.toJSON());
  expect(rows).toMatchObject([
    { actor: null, target: null, purpose: null, detail: null, sides: null, value: 0 },
    { actor: 0, target: null, purpose: 'attack', detail: null, sides: 20, value: 7 },
  ]);
});

test('a column is widened only in the files that need it', () => {
  const files = filesFor(
    [1, 300, 1, 70_000, 1, 1].map((value) => ({ ...blank, value })),
    2,
  );
  expect(files.map((file) => String(tableFromIPC(file).getChild('value').type))).toEqual([
    'Int16',
    'Int32',
    'Int8',
  ]);
});

test.each([200, 256, 257, 70_000])(
  '%i different dice and names are kept apart, in one long combat',
  (kinds) => {
    const events = Array.from({ length: 70_000 }, (_, n) => ({
      ...{ ...blank, sides: (n % kinds) % 1000, purpose: `p${Math.floor((n % kinds) / 1000)}` },
      ...{ combat: 3_999_999_999, seq: n, rule: 'core', round: 0 },
    }));
    const found = filesFor(events, 2 ** 17).flatMap((file) =>
      rowsIn(decodeEvents(arrowData('events', file, zstd))),
    );
    const brief = (rows) => rows.map(({ seq, sides, purpose }) => `${seq} ${sides} ${purpose}`).join();
    expect(brief(found) === brief(events)).toBe(true);
  },
);

test('keys that are compressed once unpack to the cells of each, whatever kinds of block they need', () => {
  const stretch = fc.record({
    kinds: fc.constantFrom(1, 2, 7, 256),
    length: fc.oneof(fc.nat(40), fc.nat(5000), fc.nat(280_000)),
    period: fc.constantFrom(3, 500, Infinity),
  });
  const table = fc.uint8Array({ minLength: 256, maxLength: 256 });
  fc.assert(
    fc.property(fc.array(stretch, { minLength: 1, maxLength: 3 }), table, (stretches, cells) => {
      const scramble = (n) =>
        Math.imul(Math.imul(n, 0x9e3779b1) ^ (Math.imul(n, 0x9e3779b1) >>> 15), 0x85ebca6b) >>> 16;
      const keys = Buffer.concat(
        stretches.map(({ kinds, length, period }) =>
          new Uint8Array(length + 1).map((_, n) => scramble(n % period) % kinds),
        ),
      );
      const unpacked = decompress(compressKeys(keys, zstd)(cells));
      expect(
        Buffer.compare(
          unpacked,
          keys.map((key) => cells[key]),
        ),
      ).toBe(0);
    }),
    { numRuns: 60 },
  );
});

test('runs unpack to their rows in two other decoders, however many and long they are', () => {
  const stretch = fc.record({
    runs: fc.oneof(fc.nat(3), fc.nat(200), fc.nat(40_000)),
    longest: fc.constantFrom(1, 2, 3, 40, 300, 8192),
    first: fc.constantFrom(0, 0, 1, 250, 50_000),
    stride: fc.constantFrom(0, 0, 1),
  });
  const stretches = fc.array(stretch, { minLength: 1, maxLength: 4 });
  const kinds = fc.constantFrom(Uint8Array, Uint16Array, Uint32Array);
  fc.assert(
    fc.property(stretches, fc.constantFrom(0, 1), kinds, (drawn, step, kind) => {
      const runs = new Runs(step);
      const rows = [];
      for (const { runs: count, longest, first, stride } of drawn) {
        for (let run = 0; run <= Math.min(count, 100_000 / longest); run++) {
          const start = (kind === Uint32Array ? 80_000 * first : first) + ((stride * run) % 7000);
          const length = longest - (((run * 2_654_435_761) % 1_000_003) % longest);
          runs.add(start, length);
          for (let at = 0; at < length; at++) rows.push(start + step * at);
        }
      }
      const expected = new Uint8Array(kind.from(rows).buffer);
      const frame = runs.frame(kind.BYTES_PER_ELEMENT);
      expect(Buffer.compare(decompress(frame), expected)).toBe(0);
      expect(Buffer.compare(zstd.decompress(frame, expected.length), expected)).toBe(0);
    }),
    { numRuns: 80 },
  );
});

test('a full dictionary starts a new file', () => {
  const events = Array.from({ length: 33_000 }, (_, n) => ({ ...blank, purpose: `name ${n}` }));
  const decoded = filesFor(events, 50_000).map((file) => decodeEvents(arrowData('events', file, zstd)));
  expect(decoded.map((each) => each.rows)).toEqual([32_768, 232]);
  expect(decoded.flatMap(rowsIn).map((each) => each.purpose)).toEqual(events.map((each) => each.purpose));
});

test('a number that a column cannot hold is refused, not wrapped', () => {
  expect(() => filesFor([{ ...blank, actor: 70_000 }], 8)).toThrow('cannot exist');
  expect(() => filesFor([{ ...blank, target: -2 }], 8)).toThrow('cannot exist');
  expect(() => filesFor([{ ...blank, value: 2 ** 31 }], 8)).toThrow('value cannot hold');
  const fates = new TableBuffer('fates', 8, () => undefined);
  expect(() => fates.append({ combat: 0, fighter: 0, status: 'dead', hp: -(2 ** 32) })).toThrow(
    'hp cannot hold',
  );
});

test('a file of one table is not read as another', () => {
  expect(() => decodeRows('combats', arrowData('combats', filesFor([blank], 8)[0], zstd))).toThrow(
    'no column winner',
  );
});
