import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inProject, inScratchFolder, report, timed } from '../measure.js';

const seconds = Number(process.env.LOAD_SECONDS ?? 10);
const scenario = readFileSync(inProject('scenarios/shield-duel.yaml'), 'utf8');

async function measure(url) {
  const call = async (path, body) => {
    const post = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(url + path, body && post);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text;
  };
  const { id } = JSON.parse(await call('/runs', { scenario, combats: 20_000 }));
  await call(`/runs/${id}/progress`);

  // Every queue is kept busy.
  for (let each = 0; each < 3; each++) {
    await call('/runs', { scenario, combats: 1_000_000 });
    await call('/jobs', { kind: 'audit', scenario, combats: 1_000_000 });
  }
  const end = performance.now() + seconds * 1000;
  const repeat = async (work) => {
    while (performance.now() < end) await work();
  };
  const query = () => call(`/runs/${id}/query`, { sql: 'SELECT type, count(*) FROM events GROUP BY ALL' });
  const times = [];
  const probe = async () => {
    times.push((await timed(() => call('/health'))).seconds * 1000);
    await sleep(20);
  };
  const others = [() => call(`/runs/${id}/report`), () => call('/scenarios/check', { scenario })];
  await Promise.all([probe, query, query, ...others].map(repeat));
  times.sort((a, b) => a - b);
  const detail = `median ${times[times.length >> 1].toFixed(1)} ms of ${times.length} calls`;
  report('slowest /health under full load', times.at(-1), 'ms', 100, detail);
}

await inScratchFolder(async (folder) => {
  const args = [inProject('dist/cli/main.js'), 'serve', '--port', '0', '--runs', folder];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    await measure(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
  } finally {
    server.kill();
    await once(server, 'exit');
  }
});
