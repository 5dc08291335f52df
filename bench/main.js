// Runs every file of cases/, or those named on the command line. Each gets a process of its own, so that
// what the JIT compiler learns from one does not colour the next.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { inProject } from './measure.js';

const known = readdirSync(inProject('bench/cases')).map((file) => file.replace(/\.js$/, ''));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. There are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(
  `Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}\n`,
);
for (const name of wanted) {
  const { status } = spawnSync(process.execPath, [inProject(`bench/cases/${name}.js`)], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
