import { isMapValue } from './fields/field.js';

type Json = Readonly<Record<string, unknown>>;

/** A reference costs about half this many characters, and makes the schema harder to follow. */
const LEAST_SHARED = 100;

/** The schema with each schema directly inside it changed. `name` is the key that the part describes. */
function mapParts(schema: Json, name: string, change: (part: Json, name: string) => Json): Json {
  const entries = Object.entries(schema).map(([keyword, value]): [string, unknown] => {
    if (keyword === 'properties') {
      const keys = Object.entries(value as Record<string, Json>);
      return [keyword, Object.fromEntries(keys.map(([key, part]) => [key, change(part, key)]))];
    }
    if (!['anyOf', 'allOf', 'oneOf', 'items', 'additionalProperties'].includes(keyword))
      return [keyword, value];
    if (Array.isArray(value)) return [keyword, value.map((part: Json) => change(part, name))];
    return [keyword, isMapValue(value) ? change(value, name) : value];
  });
  return Object.fromEntries(entries);
}

/** Moves the parts that a JSON Schema repeats into its `definitions`, which is draft 7's word for `$defs`. */
export function withSharedParts(schema: Json): Json {
  const uses = new Map<string, number>();
  const count = (part: Json): Json => {
    const text = JSON.stringify(part);
    uses.set(text, (uses.get(text) ?? 0) + 1);
    return uses.get(text) === 1 ? mapParts(part, '', count) : part;
  };
  count(schema);

  const ids = new Map<string, string>();
  const definitions = new Map<string, Json>();
  const share = (part: Json, name: string): Json => {
    const text = JSON.stringify(part);
    if (text.length < LEAST_SHARED || uses.get(text) === 1) return mapParts(part, name, share);
    if (!ids.has(text)) {
      const body = mapParts(part, name, share);
      const stem = name.replace(/[^\w-]/g, '');
      let id = stem;
      for (let number = 2; definitions.has(id); number++) id = `${stem}-${number}`;
      ids.set(text, id);
      definitions.set(id, body);
    }
    return { $ref: `#/definitions/${ids.get(text)}` };
  };
  return { ...mapParts(schema, 'scenario', share), definitions: Object.fromEntries(definitions) };
}
