// Previews or builds the notebooks: main.js preview|build [NAME...]
import { join, relative } from 'node:path';
import { buildNotebooks, previewNotebooks } from './site.js';

const root = join(import.meta.dirname, '..');
const [command, ...names] = process.argv.slice(2);

try {
  if (command === 'preview') {
    (await previewNotebooks(root)).printUrls();
  } else if (command === 'build') {
    console.log(`The notebooks are in ${relative('.', await buildNotebooks(root, names))}.`);
  } else {
    throw new Error('Give preview or build.');
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
