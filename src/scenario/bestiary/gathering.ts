import { count } from '../../base/numbers.js';
import { MAX_BESTIARY_FILES, MAX_BESTIARY_TOTAL_BYTES, MAX_FILE_BYTES } from '../limits.js';

/** The files of a folder that are searched for stat blocks. */
export const HOLDS_TEXT = /\.(txt|text|md|markdown|csv|tsv|json|jsonl|ya?ml)$/i;
export const NOT_THE_USERS = /^(\..*|node_modules)$/;
export const NO_TEXT_IN_FOLDER = 'The folder holds no text, Markdown, CSV, JSON or YAML file.';

/** Says so if that is more than can be read at once. */
export function excessOf(files: number, bytes: number): string | undefined {
  if (files > MAX_BESTIARY_FILES)
    return `There are too many files: the limit is ${count(MAX_BESTIARY_FILES)} at once.`;
  if (bytes > MAX_BESTIARY_TOTAL_BYTES)
    return `There is too much to read: the limit is ${MAX_BESTIARY_TOTAL_BYTES / MAX_FILE_BYTES} MB at once.`;
  return undefined;
}
