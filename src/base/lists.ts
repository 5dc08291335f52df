// For the inner loops of a combat and for thousands of fighters, where the built-in methods cost more than the work itself.

const NOTHING: readonly never[] = [];

/** `push(...items)`, for any number of them. */
export function append<T>(list: T[], items: readonly T[]): void {
  for (let index = 0; index < items.length; index++) list.push(items[index] as T);
}

/** `flat`. */
export function joined<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (let index = 0; index < lists.length; index++) append(all, lists[index] as readonly T[]);
  return all;
}

/** `flatMap`. */
export function gathered<T, U>(items: readonly T[], listOf: (item: T) => readonly U[] | undefined): U[] {
  const all: U[] = [];
  for (let index = 0; index < items.length; index++) append(all, listOf(items[index] as T) ?? NOTHING);
  return all;
}

/** `map`. Once compiled, the built-in one makes lists of another hidden class, so all that reads them is compiled again. */
export function mapped<T, U>(items: readonly T[], answer: (item: T, index: number) => U): U[] {
  const all: U[] = [];
  for (let index = 0; index < items.length; index++) all.push(answer(items[index] as T, index));
  return all;
}

/** `map`, without the answers that are undefined. */
export function picked<T, U>(items: readonly T[], answer: (item: T) => U | undefined): U[] {
  const all: U[] = [];
  for (let index = 0; index < items.length; index++) {
    const each = answer(items[index] as T);
    if (each !== undefined) all.push(each);
  }
  return all;
}

/** Each item once. It may be the very list that is given. */
export function distinct<T>(items: readonly T[]): readonly T[] {
  if (items.length < 2) return items;
  const all: T[] = [];
  new Set(items).forEach((item) => all.push(item));
  return all;
}

/** The last item with each key, in the place of the first. It may be the very list that is given. */
export const distinctBy = <T>(items: T[], keyOf: (item: T) => string): T[] =>
  items.length < 2 ? items : [...new Map(items.map((item) => [keyOf(item), item])).values()];

/** Up to so many items are quicker to move one by one. */
const FEW = 4;

/** Moves so many items, from a place in a stack, to its top. */
export function moveToTop(stack: unknown[], from: number, count: number): void {
  if (count > FEW) {
    for (const item of stack.splice(from, count)) stack.push(item);
    return;
  }
  for (let moved = 0; moved < count; moved++) {
    const item = stack[from];
    for (let place = from + 1; place < stack.length; place++) stack[place - 1] = stack[place];
    stack[stack.length - 1] = item;
  }
}

/** `splice(place, 0, item)`. */
export function insert<T>(stack: T[], place: number, item: T): void {
  stack.push(item);
  for (let at = stack.length - 1; at > place; at--) stack[at] = stack[at - 1] as T;
  stack[place] = item;
}

/** Drops all but the first so many. Setting `length` is slow even when it changes nothing. */
export function cut(stack: unknown[], length: number): void {
  while (stack.length > length) stack.pop();
}

export function sumOf(numbers: readonly number[]): number {
  let sum = 0;
  for (const each of numbers) sum += each;
  return sum;
}
