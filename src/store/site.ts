import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Stop } from '../base/failure.js';
import { makeFolder } from './write-atomically.js';
import { writeFailure } from './write-failure.js';

const [INDEX, OFFLINE, PAGE] = ['index.html', 'offline.js', 'page'];
/** By these the page knows whether it has a service to call. */
const [OF_SERVICE, OF_SITE] = ['data-host="service"', 'data-host="site"'];

function write(built: string, directory: string): void {
  const [index, page] = [join(directory, INDEX), join(directory, PAGE)];
  const isOurs = existsSync(index) && readFileSync(index, 'utf8').includes(OF_SITE);
  const taken = [INDEX, OFFLINE, PAGE].find((name) => existsSync(join(directory, name)));
  if (taken && !isOurs) {
    const message = 'This is not part of a Tiltyard site, and is left as it is. Name another directory.';
    throw new Stop('bad-input', [{ file: join(directory, taken), message }]);
  }
  makeFolder(directory);
  // It comes first, so that a site that was cut short is known as ours and can be written again.
  writeFileSync(index, readFileSync(join(built, PAGE, INDEX), 'utf8').replace(OF_SERVICE, OF_SITE));
  rmSync(page, { recursive: true, force: true });
  cpSync(join(built, PAGE), page, { recursive: true });
  cpSync(join(built, 'NOTICES.txt'), join(page, 'NOTICES.txt'));
  rmSync(join(page, INDEX));
  // A service worker serves only its own folder and those below.
  renameSync(join(page, OFFLINE), join(directory, OFFLINE));
}

/** Copies the page from the package's `built` folder. It replaces an earlier site, and leaves any other file alone. */
export function writeSite(built: string, directory: string): void {
  if (directory === '') throw new Stop('bad-input', 'The name of the directory is empty.');
  try {
    write(built, directory);
  } catch (error) {
    throw writeFailure(directory, error);
  }
}
