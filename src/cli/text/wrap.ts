import wrapAnsi from 'wrap-ansi';
import { printable } from './printable.js';

const WIDEST = 100;

/** Prose as lines that fit the terminal. `lead` starts the first line, and the others line up after it. */
export function wrap(text: string, lead = ''): string[] {
  const width = Math.max(30, Math.min(process.stdout.columns || WIDEST, WIDEST) - lead.length);
  const lines = wrapAnsi(printable(text), width).split('\n');
  return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + line);
}
