// The slowest inputs that are known, each just under the limit of 1 MB.
import { readScenario } from '../../dist/scenario/read-scenario.js';
import { report, timed } from '../measure.js';

const SIZE = 1_000_000;
const SIDES = 'sides: [{ fighters: [{}] }, { fighters: [{}] }]\n';
const LIST = 'sides:\n- fighters: [{}]\n- fighters:\n';

function filled(piece, size = SIZE) {
  let text = '';
  for (let index = 0; text.length < size; index++) text += piece(index);
  return text;
}

const repeated = (piece, size = SIZE) => piece.repeat(size / piece.length);
/** They must all differ, since what has been read once is remembered. */
const crowd = (fighter, size) => LIST + filled((index) => `  - ${fighter(index + 1)}\n`, size);
const weapons = filled((index) => `  w${index}: { damage: 1 }\n`, 100_000);

const INPUTS = {
  'a list of zeros (the cost of YAML)': `${SIDES}description: [${repeated('0,')}]`,
  'syntax errors on one line': `[${repeated('!x a,')}]`,
  'a syntax error after a list of zeros': `x: [${repeated('0,')}]\ny: [\n`,
  'unknown keys': SIDES + filled((index) => `k${index}: 1\n`),
  'unknown words among many weapons': `weapons:\n${weapons}${LIST}${filled(
    (index) => `  - { weapon: ${'x'.repeat(180)}${index} }\n`,
    880_000,
  )}`,
  'aliases at the end': `x: [${repeated('0,')}]\nname: &a 1\ndescription: [${'*a,'.repeat(99)}]`,
  'far too many fighters': `sides:\n${repeated(`- fighters: [${'orc,'.repeat(4000)}]\n`)}`,
  'half a stat block, over and over': `a: b: ${repeated('ac1 ')}`,
  'stat blocks full of ranges': crowd((hp) => `"AC 5, hp ${hp}, D ${'998-999/'.repeat(99)}"`),
  'thousands of different stat blocks': crowd(
    (hp) => `"AC 5, HD 2, hp ${hp}, Att 2 × claw (1d4), 1 × bite (1d8), ML 8"`,
    320_000,
  ),
  'long sums': crowd((hp) => `{ hp: ${'1+'.repeat(496)}${hp} }`),
  'deep brackets': repeated('['),
};

for (const [name, input] of Object.entries(INPUTS)) {
  // Only once, since a second reading would remember the first.
  const { seconds, result } = await timed(() => readScenario(input));
  report(
    `read: ${name}`,
    seconds,
    's',
    undefined,
    result.left?.problems[0].message.slice(0, 50) ?? 'accepted',
  );
}
