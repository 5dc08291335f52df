import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { note } from './output.js';
import { packagePath } from './package-path.js';

const FOLDER = packagePath('scenarios');

/** The names of the scenarios that ship with Tiltyard. */
export function exampleNames(): string[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.yaml'));
  return files.map((file) => file.slice(0, -'.yaml'.length)).sort();
}

export const examplePath = (name: string): string => join(FOLDER, `${name}.yaml`);

/** The file itself if it exists, or else the shipped example that it names. */
export function scenarioPath(file: string): string {
  if (existsSync(file)) return file;
  const name = file.replace(/^(\.[/\\])?(scenarios[/\\])?|\.yaml$/g, '');
  if (!exampleNames().includes(name)) return file;
  note(`There is no file ${file} here, so this is the example ${name} that comes with Tiltyard.`);
  return examplePath(name);
}
