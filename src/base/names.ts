/** Numbers the names that occur more than once, passing over any number that would repeat another name. */
export function numbered(names: readonly string[]): string[] {
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  const last = new Map<string, number>();
  return names.map((name) => {
    if (uses.get(name) === 1) return name;
    let number = (last.get(name) ?? 0) + 1;
    while (uses.get(`${name} ${number}`) === 1) number++;
    last.set(name, number);
    return `${name} ${number}`;
  });
}

/** Whether `numbered` could have made the one name from the other. */
export const isCalled = (unique: string, name: string): boolean =>
  unique === name || unique.replace(/ \d+$/, '') === name;

/** Names that differ only in case or accent encoding would be mistaken for each other. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** Calls an unnamed side after its position, or the next number that is free. */
export function sideNames(stated: readonly (string | undefined)[]): string[] {
  const taken = new Set(stated.map((name) => nameKey(name ?? '')));
  return stated.map((name, index) => {
    if (name !== undefined) return name;
    let number = index + 1;
    while (taken.has(`side ${number}`)) number++;
    taken.add(`side ${number}`);
    return `Side ${number}`;
  });
}

/** What a user may call a rule, a weapon or anything else that they define. */
export const COINED_NAME = /^\p{L}[\p{L}\p{M}\p{N} '’_-]{0,59}$/u;
