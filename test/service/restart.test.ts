import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { inEmptyDirectory } from '../cli/tiltyard.js';
import { clientOf, DUEL } from './client.js';

const { start, tiltyard } = inEmptyDirectory();

async function serve() {
  const child = start('serve', '--port', '0', '--workers', '1');
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = (await once(child.stdout, 'data')) as [Buffer];
  const end = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ((await once(child, 'exit')) as [number | null])[0];
  };
  return { ...clientOf(/http\S+/.exec(String(line))?.[0] ?? ''), end };
}

it(
  'keeps finished runs and carries on with the rest, after a kill or a stop',
  { timeout: 90_000 },
  async () => {
    const first = await serve();
    const small = await first.start('/runs', { scenario: DUEL, combats: 10 });
    const finished = await first.until(small);
    const cancelled = await first.start('/runs', { scenario: DUEL, combats: 500_000 });
    const large = await first.start('/runs', { scenario: DUEL, combats: 60_000, seed: 5 });
    await first.send('POST', `${cancelled}/cancel`);
    expect((await first.until(large, ({ progress }) => progress > 0)).status).toBe('running');
    await first.end('SIGKILL');

    const second = await serve();
    expect((await second.get(large)).status).toBe('running');
    expect(await second.end('SIGTERM')).toBe(0);

    const third = await serve();
    expect(await third.get(small)).toEqual(finished);
    expect((await third.get(cancelled)).status).toBe('cancelled');
    const { summary } = await third.until(large);
    expect(summary).toMatchObject({ combats: 60_000, seed: 5 });
    expect(await third.end('SIGINT')).toBe(0);
    expect(tiltyard('verify', summary?.directory ?? '').status).toBe(0);
  },
);
