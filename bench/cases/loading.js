// Each scenario is loaded once, in a process of its own, since a command has no time to warm up.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadScenario } from '../../dist/load/load-scenario.js';
import { LARGE_SCENARIOS } from '../large-scenarios.js';
import { checksum, inProject, inScratchFolder, report, timed, valueOf } from '../measure.js';

/** On Linux, the seconds for which the main thread has run. Unlike the clock, it leaves out other programs' turns. */
const SCHEDULE = '/proc/self/schedstat';
const mainThread = () => (existsSync(SCHEDULE) ? parseInt(readFileSync(SCHEDULE, 'utf8')) / 1e9 : NaN);

async function load(file) {
  const before = mainThread();
  const { seconds, cpu, result } = await timed(() => loadScenario(file));
  return { seconds, cpu, main: mainThread() - before, sum: checksum(valueOf(result).scenario) };
}

function loadEach(folder) {
  const file = join(folder, 'large.yaml');
  for (const [name, make] of Object.entries(LARGE_SCENARIOS)) {
    writeFileSync(file, make());
    const output = execFileSync(process.execPath, [inProject('bench/cases/loading.js'), file]);
    const { seconds, cpu, main, sum } = JSON.parse(output);
    const size = `${Math.round(statSync(file).size / 1024)} KB`;
    const threads = `${cpu.toFixed(2)} s of CPU in all threads${main ? `, ${main.toFixed(2)} in the main one` : ''}`;
    report(`load: ${name}`, seconds, 's', 1, `${size}; ${threads}; ${sum}`);
  }
}

const [file] = process.argv.slice(2);
if (file) console.log(JSON.stringify(await load(file)));
else await inScratchFolder(loadEach);
