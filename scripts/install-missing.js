import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Whether node_modules holds the locked version of every package that all platforms need. */
function isInstalled(root) {
  const { packages } = readJson(join(root, 'package-lock.json'));
  return Object.entries(packages).every(([folder, locked]) => {
    if (folder === '' || locked.optional || locked.devOptional) return true;
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === locked.version;
  });
}

/** Installs the locked packages unless they are there already, and returns an exit code. */
export function installMissing(root) {
  if (isInstalled(root)) return 0;
  console.error('Installing dependencies...');
  // The flags undo what NODE_ENV=production or an outer npm command would pass down, and --ignore-scripts
  // keeps `prepare` from starting this again. A shell finds npm.cmd on Windows.
  const flags = '--include=dev --ignore-scripts --no-save --no-audit --no-fund --no-global --no-dry-run';
  return spawnSync(`npm install ${flags}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
