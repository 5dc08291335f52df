export const QUOTE_STAT_BLOCK = 'Put the whole stat block in double quotes.';

/** Two searches, as one pattern with `.*` between its halves would take quadratic time. */
function holdsInTurn(line: string, first: RegExp, second: RegExp): boolean {
  const at = line.search(first);
  return at >= 0 && second.test(line.slice(at));
}

export function holdsStatBlock(line: string): boolean {
  return (
    /\b(AC|HD) ?[-−\d]/.test(line) ||
    holdsInTurn(line, /\bAC:/, /\bHD:/) ||
    holdsInTurn(line, /\bac ?-?\d/i, /\bhd ?\d/i)
  );
}

/** "#AT 1" or "#APP 2-8" on the same line, or "#AT 1" beginning the next. A "# remark" is a true comment. */
const CUT_OFF = /[ \t]+(#(?:[A-Za-z]| AT).*)|\s+(#AT.*)/y;

/** The rest of a stat block that YAML took for a comment, given where its unquoted text starts and ends. */
export function cutOffRest(text: string, start: number, end: number): string | undefined {
  CUT_OFF.lastIndex = end;
  const found = CUT_OFF.exec(text);
  const rest = found?.[1] ?? found?.[2];
  if (rest === undefined) return undefined;
  const before = text.slice(text.lastIndexOf('\n', start) + 1, end);

  return holdsStatBlock(before) || /^#AT[.: ]*\d/.test(rest)
    ? rest.replace(/\s#\s(?!AT).*/, '').trim()
    : undefined;
}
