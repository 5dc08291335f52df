import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { MAX_WORKERS } from '../../batch/run-options.js';
import { exampleNames, examplePath } from '../examples.js';
import { interruptible } from '../interrupt.js';
import { redisOption, type RedisOptions } from '../options.js';
import { orFail, printLines, warn } from '../output.js';
import { wholeNumber } from '../parse-arguments.js';

interface ServeOptions extends RedisOptions {
  readonly port: number;
  readonly host?: string;
  readonly token?: string;
  readonly runs?: string;
  readonly workers?: number;
}

async function serve(options: ServeOptions): Promise<void> {
  const { startService } = await import('../../service/start-service.js');
  const examples = exampleNames().map((name) => ({ name, text: readFileSync(examplePath(name), 'utf8') }));
  await interruptible(async (signal) => {
    const service = orFail(await startService({ ...options, examples, onWarning: warn }));
    printLines([`Tiltyard is at ${service.url}`]);
    if (!signal.aborted) await once(signal, 'abort');
    await service.stop();
  });
}

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description('Serve the page and the HTTP API')
    .option('--port <number>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), 8420)
    .option(
      '--host <address>',
      'the address to listen on; any but loopback needs --token (default: 127.0.0.1)',
    )
    .option('--token <secret>', 'what requests must carry, as "Authorization: Bearer SECRET"')
    .option('--runs <dir>', 'the folder of stored runs (default: runs)')
    .option(
      '--workers <count>',
      'threads for each run or job (default: all cores)',
      wholeNumber(1, MAX_WORKERS),
    )
    .addOption(redisOption())
    .action(serve);
}
