/** A number, or the ids that a loop goes through. */
type Value = number | readonly number[];

/** What a rule has named as it runs: a chain that is never changed, the latest name first. It beats an object to copy. */
export type Values = { readonly key: string; readonly value: Value; readonly earlier: Values } | null;

export function valueIn(values: Values, key: string): Value | undefined {
  for (let each = values; each !== null; each = each.earlier) if (each.key === key) return each.value;
  return undefined;
}

export const numberIn = (values: Values, key: string): number | undefined =>
  valueIn(values, key) as number | undefined;

const linked = (key: string, value: Value, earlier: Values): Values => ({ key, value, earlier });

function replaced(values: Values, key: string, value: Value): Values {
  if (values === null) return null;
  return values.key === key
    ? linked(key, value, values.earlier)
    : linked(values.key, values.value, replaced(values.earlier, key, value));
}

/** A name that is there already keeps its place. */
export const withValue = (values: Values, key: string, value: Value): Values =>
  valueIn(values, key) === undefined ? linked(key, value, values) : replaced(values, key, value);

export function withoutKeysFrom(values: Values, prefix: string): Values {
  if (values === null) return null;
  const earlier = withoutKeysFrom(values.earlier, prefix);
  if (values.key.startsWith(prefix)) return earlier;
  return earlier === values.earlier ? values : linked(values.key, values.value, earlier);
}

/** As a JSON object, in the order of naming. */
export function describeValues(values: Values): string {
  const entries: [string, Value][] = [];
  for (let each = values; each !== null; each = each.earlier) entries.push([each.key, each.value]);
  return JSON.stringify(Object.fromEntries(entries.reverse()));
}
