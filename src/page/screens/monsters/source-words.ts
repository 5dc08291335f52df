/** A file as `import` names it, with any line, in plain words. */
export const sourceWords = (source: string): string =>
  source.replace(/^(Paste \d+)\/monster\b/, '$1').replace(/:(\d+)$/, ', line $1');
