import * as E from 'fp-ts/lib/Either.js';
import type { Problem } from '../../base/failure.js';
import type { Findings, Origin } from '../place.js';
import { decode } from './decode.js';
import type { Excerpt } from './excerpt.js';
import { excessIn } from './excess.js';
import { lineIn, type Located } from './located.js';
import { parseYaml } from './parse-yaml.js';
import { plainJson } from './plain-json.js';
import { plainValue } from './plain-value.js';
import { plainYaml } from './plain-yaml.js';

/** A document as plain data, not yet checked. `{ ...source, value }` is an edited copy that keeps its lines. */
export interface Source extends Origin {
  readonly value: unknown;
}

/** Up to this length the library is quick enough, and finds every fault at once. */
const LONGEST_SEARCHED_WHOLE = 256 * 1024;

function anyYaml(text: string, excerpt: Excerpt, problems: Problem[]): Located | undefined {
  const part = text.length > LONGEST_SEARCHED_WHOLE ? parseYaml(excerpt.text, excerpt.trusted) : undefined;
  const parsed = part && E.isLeft(part) ? part : parseYaml(text);
  if (E.isRight(parsed)) return plainValue(parsed.right, problems);
  problems.push(...parsed.left);
  return undefined;
}

function fromYaml(text: string, problems: Problem[]): Source | undefined {
  const plain = plainYaml(text);
  const root = E.isRight(plain) ? plain.right : anyYaml(text, plain.left, problems);
  return root && { value: root.value, lineOf: (path) => lineIn(root, path) };
}

/** Only a message needs a line, so plain JSON goes through the YAML parser only when there is one to give. */
function fromJson(text: string): Source | undefined {
  const value = plainJson(text);
  let located: Origin | undefined;
  return value && { value, lineOf: (path) => (located ??= fromYaml(text, []) ?? {}).lineOf?.(path) };
}

function fromText(content: string | Uint8Array, problems: Problem[], limit?: number): Source | undefined {
  const text = decode(content, limit);
  if (E.isRight(text)) return fromJson(text.right) ?? fromYaml(text.right, problems);
  problems.push({ message: text.left });
  return undefined;
}

function fromObject(value: object, problems: Problem[]): Source | undefined {
  const message = excessIn(value);
  if (message === undefined) return { value };
  problems.push({ message });
  return undefined;
}

/** Turns bytes, text or an object into plain data. Gives nothing if too little could be read to check it. */
export function readSource(
  input: string | Uint8Array | object,
  file: string | undefined,
  findings: Findings,
  /** The most bytes, if not the limit of a scenario. */
  limit?: number,
): Source | undefined {
  const problems: Problem[] = [];
  const isText = typeof input === 'string' || input instanceof Uint8Array;
  const source = isText ? fromText(input, problems, limit) : fromObject(input, problems);
  const named = file === undefined ? {} : { file };
  for (const problem of problems) findings.add('error', { ...problem, ...named });
  return source && { ...source, ...named };
}
