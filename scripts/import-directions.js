// The lint rules that make imports point one way. A folder that is not placed here stops the linter.
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';

/** Each folder of src may import only from itself and those before it. These do no I/O, and run in a browser. */
const PURE = [
  'base',
  'stats',
  'views',
  'events',
  'reducers',
  'dice',
  'engine',
  'language',
  'systems',
  'scenario',
  'summary',
  'solver',
];
const LAYERS = [...PURE, 'load', 'store', 'batch', 'analysis'];
/** These may import from any layer, and never from each other. */
const SHELLS = ['cli', 'service', 'page', 'testing'];
const NODE_ONLY = ['node:.*', ...builtinModules, 'piscina', '@duckdb/node-.*'];
const DEEPEST = 4;

const foldersOf = (path) =>
  readdirSync(join(import.meta.dirname, '..', path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const FOLDERS = foldersOf('src');
const unplaced = FOLDERS.find((folder) => !LAYERS.includes(folder) && !SHELLS.includes(folder));
if (unplaced) throw new Error(`Give src/${unplaced} a place in scripts/import-directions.js.`);

function bansOn(folder, depth) {
  const allowed = SHELLS.includes(folder) ? LAYERS : LAYERS.slice(0, LAYERS.indexOf(folder));
  const barred = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const toSource = `^(\\.\\./){${depth + 1}}`;
  const bans = [
    {
      regex: `${toSource}(${barred.join('|')})/`,
      message: `src/${folder} may import only from ${[...allowed, folder].join(', ')}.`,
    },
    { regex: `${toSource}index\\.js$`, message: 'Import the module itself.' },
  ];
  if (PURE.includes(folder) || folder === 'page')
    bans.push({ regex: `^(${NODE_ONLY.join('|')})$`, message: `src/${folder} runs in a browser.` });
  return bans;
}

const banning = (files, patterns) => ({
  files,
  rules: {
    'no-restricted-imports': ['error', { patterns }],
    // The rule above does not look at import().
    'no-restricted-syntax': [
      'error',
      ...patterns.map(({ regex, message }) => ({
        selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2F')}/]`,
        message,
      })),
    ],
  },
});

export const importDirections = [
  // How far up the other folders lie depends on the depth of the importing file.
  ...FOLDERS.flatMap((folder) =>
    Array.from({ length: DEEPEST + 1 }, (_, depth) =>
      banning([`src/${folder}/${'*/'.repeat(depth)}*.{ts,tsx}`], bansOn(folder, depth)),
    ),
  ),
  banning(
    ['claims/**/*.js'],
    [{ regex: '/notebooks/', message: 'Notebooks import claims, and never the reverse.' }],
  ),
];
