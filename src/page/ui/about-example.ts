import type { Example } from '../../analysis/rules/list-everything.js';
import { labelOf } from './words.js';

/** The title that a shipped file gives itself, and the comment that it opens with, less any advice on commands. */
export function aboutExample({ name, text }: Example): {
  readonly title: string;
  readonly description: string;
} {
  const comment = /^(?:#.*\n)*/.exec(text)?.[0].split('\n') ?? [];
  const lines = comment.map((line) => line.slice(1).trim());
  const sentences = lines.join(' ').split(/(?<=[.?]) /);
  return {
    title: /^name: ['"]?(.*?)['"]?(?: #.*)?$/m.exec(text)?.[1] ?? labelOf(name),
    description: sentences
      .filter((each) => !/`(tiltyard|--|audit|run)|--\w|tiltyard /.test(each))
      .join(' ')
      .trim(),
  };
}
