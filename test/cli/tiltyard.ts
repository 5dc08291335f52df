import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');

/** The built command, run in an empty directory that is removed after the tests. */
export function inEmptyDirectory() {
  const cwd = mkdtempSync(join(tmpdir(), 'tiltyard-cli-'));
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  const env = { ...process.env, npm_execpath: undefined, TILTYARD_DEBUG: undefined };
  return {
    cwd,
    tiltyard: (...args: string[]) =>
      spawnSync(process.execPath, [MAIN, ...args], { cwd, env, encoding: 'utf8' }),
    start: (...args: string[]) => spawn(process.execPath, [MAIN, ...args], { cwd, env }),
  };
}
