import { interned } from './interned.js';

const MOST_KNOWN = 10_000;
const MOST_CHARACTERS = 1_000_000;
const LONGEST_KNOWN = 1000;

/** The same function of an object, which keeps its answer for as long as the object lives. Neither may be changed. */
export function onceEach<Key extends object, T>(answer: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    const fresh = answer(key);
    known.set(key, fresh);
    return fresh;
  };
}

/** As `onceEach`, for objects that come in thousands and are each used twice running. It keeps only its last answer. */
export function onceRunning<Key extends object, T>(answer: (key: Key) => T): (key: Key) => T {
  let last: { readonly key: Key; readonly answer: T } | undefined;
  return (key) => (last?.key === key ? last : (last = { key, answer: answer(key) })).answer;
}

/** The same function of some text, which keeps its recent answers. They are shared, and so must never be changed. */
export function remembering<T extends object | string, Text extends string = string>(
  answer: (text: Text) => T,
): (text: Text) => T {
  const known = new Map<string, T>();
  let characters = 0;
  return (text) => {
    if (text.length > LONGEST_KNOWN) return answer(text);
    const earlier = known.get(text);
    if (earlier !== undefined) return earlier;
    // A piece of a file would keep the whole file in memory.
    const copy = interned(text) as Text;
    const fresh = answer(copy);
    if (known.size >= MOST_KNOWN || characters >= MOST_CHARACTERS) {
      known.clear();
      characters = 0;
    }
    characters += text.length;
    known.set(copy, fresh);
    return fresh;
  };
}
