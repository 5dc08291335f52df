import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linesOf } from '../../../../src/scenario/bestiary/layouts/lines.js';

const PIECES = [
  ...['AC 5', 'Bite.', '1.', 'page 4', '&amp;', '[a]', ':', '-', '- ', '+', '+++', '===', '@@', '\\'],
  ...[' ', '    ', '\t', '\n', '\n', '\n\n', '#', '> ', '|', '```', '~~~', '***', '___', '<br>'],
];

it('cuts text into the same lines whether or not Markdown follows it', () => {
  const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((all) => all.join(''));
  fc.assert(
    fc.property(text, (typed) => {
      const alone = linesOf(typed);
      expect(linesOf(`${typed}\n\n# End`).slice(0, alone.length)).toEqual(alone);
    }),
    { seed: 20, numRuns: 2000 },
  );
});
