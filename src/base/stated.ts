/** Some keys of the program's own choosing, without those that are unset. */
export function stated(keys: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const set: Record<string, unknown> = {};
  for (const key of Object.keys(keys)) if (keys[key] !== undefined) set[key] = keys[key];
  return set;
}
