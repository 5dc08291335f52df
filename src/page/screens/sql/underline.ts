import type { Diagnostic } from '@codemirror/lint';
import type { Mistake } from '../../sql/mistake.js';

const NAME = String.raw`(?:[\p{L}\p{N}_]+|"[^"\n]*")`;
const WORD = new RegExp(String.raw`^(?:${NAME}(?:\.${NAME})*|'[^'\n]*'|[-+*/<>=:|!~^%&]+|\S)`, 'u');

/** Marks the word at fault, or the last one if the text ends too soon. With no place, it stands under the whole. */
export function underline(text: string, { message, at }: Mistake): Diagnostic {
  const end = text.trimEnd().length;
  const said = { message, severity: 'error' } as const;
  if (at === undefined) return { ...said, from: end, to: end };
  if (at >= end) return { ...said, from: end - (text.trimEnd().split(/\s/).at(-1)?.length ?? 0), to: end };
  return { ...said, from: at, to: at + (WORD.exec(text.slice(at))?.[0].length ?? 1) };
}
