/** The text with all that is inside brackets blanked, so that a search of it finds only what is outside. */
export function masked(text: string): string {
  let depth = 0;
  return text.replace(/[^]/g, (char) => {
    if ('(['.includes(char)) return depth++ > 0 ? '_' : char;
    if (')]'.includes(char) && depth > 0) return --depth > 0 ? '_' : char;
    return depth > 0 ? '_' : char;
  });
}

export function isBalanced(text: string): boolean {
  const open: string[] = [];
  for (const char of text) {
    if ('(['.includes(char)) open.push(char);
    else if (')]'.includes(char) && open.pop() !== (char === ')' ? '(' : '[')) return false;
  }
  return open.length === 0;
}

/** Cuts at each match of a global pattern that is outside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const match of masked(text).matchAll(separator)) {
    parts.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter((part) => part !== '');
}

/** Without brackets that enclose the whole. */
export function unwrapped(text: string): string {
  return /^[([]_*[)\]]$/.test(masked(text)) ? text.slice(1, -1).trim() : text;
}
