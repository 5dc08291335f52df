const BRACKET = /[()[\]]/g;

/** The text with all that is inside brackets blanked, so that a search of it finds only what is outside. */
export function masked(text: string): string {
  let outside = '';
  let depth = 0;
  let from = 0;
  for (BRACKET.lastIndex = 0; BRACKET.test(text);) {
    const at = BRACKET.lastIndex - 1;
    const char = text[at];
    if (char === '(' || char === '[') {
      if (depth++ === 0) outside += text.slice(from, (from = at + 1));
    } else if (depth > 0 && --depth === 0) {
      outside += '_'.repeat(at - from);
      from = at;
    }
  }
  return outside + (depth > 0 ? '_'.repeat(text.length - from) : text.slice(from));
}

export function isBalanced(text: string): boolean {
  const open: string[] = [];
  for (const char of text.match(BRACKET) ?? []) {
    if ('(['.includes(char)) open.push(char);
    else if (open.pop() !== (char === ')' ? '(' : '[')) return false;
  }
  return open.length === 0;
}

/** `matchAll`, which would copy the pattern each time. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === '') pattern.lastIndex++;
  }
  return matches;
}

/** Cuts at each match of a global pattern that is outside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  const add = (to?: number): void => {
    const part = text.slice(from, to).trim();
    if (part !== '') parts.push(part);
  };
  for (const match of matchesIn(masked(text), separator)) {
    add(match.index);
    from = match.index + match[0].length;
  }
  add();
  return parts;
}

/** Without brackets that enclose the whole. */
export function unwrapped(text: string): string {
  return /^[([]/.test(text) && /^[([]_*[)\]]$/.test(masked(text)) ? text.slice(1, -1).trim() : text;
}
