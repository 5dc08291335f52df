// V8 compiles a function when it is first called, so the commonest commands are run before its code is saved.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE, CODE_CACHE, loadBundle } from '../dist/cli/load-bundle.js';

const duel = join(import.meta.dirname, '..', 'scenarios', 'shield-duel.yaml');
const { runProgram, script } = loadBundle();
await runProgram(['run', duel, '-n', '100', '--no-log']);
await runProgram(['solve', duel]);

const unfinished = new URL(`program.${process.pid}.tmp`, BUNDLE);
writeFileSync(unfinished, script.createCachedData());
renameSync(unfinished, CODE_CACHE);
