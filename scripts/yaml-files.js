import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** For esbuild's `define`: a string of JSON with the name and text of each file, so that they need no file system. */
export function yamlFilesOf(folder) {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => [name.slice(0, -'.yaml'.length), readFileSync(join(folder, name), 'utf8')]);
  return JSON.stringify(JSON.stringify(files));
}
