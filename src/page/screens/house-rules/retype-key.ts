import { isMap, isScalar, parseDocument } from 'yaml';
import type { Path } from '../../../scenario/place.js';
import { keyText } from '../../state/rewrite/yaml-text.js';

/** The text with one key typed afresh, so that its entry keeps its place and its comments. Without such a key, it is as it was. */
export function withKeyRetyped(text: string, path: Path, to: string): string {
  const holder = parseDocument(text).getIn(path.slice(0, -1), true);
  const keys = isMap(holder) ? holder.items.map(({ key }) => key).filter(isScalar) : [];
  const [start, end] = keys.find(({ value }) => String(value) === path.at(-1))?.range ?? [];
  if (start === undefined) return text;
  return text.slice(0, start) + (text[start] === '"' ? JSON.stringify(to) : keyText(to)) + text.slice(end);
}
