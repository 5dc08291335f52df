import {
  isCollection,
  isMap,
  isPair,
  isScalar,
  type Pair,
  type ParsedNode,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Path } from '../../../scenario/place.js';
import { isMapping, keysOf, valueAt } from '../plain-data.js';
import type { Change } from './first-change.js';
import { afterColon, afterDash, block, indented, inline, keyText } from './yaml-text.js';

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
type Item = ParsedNode | Pair<ParsedNode, ParsedNode | null>;

const valueOf = (item: Item): ParsedNode | null => (isPair(item) ? item.value : item);

const indexIn = (holder: Collection, step: string | number): number =>
  isMap(holder)
    ? holder.items.findIndex(({ key }) => isScalar(key) && String(key.value) === step)
    : Number(step);

/** Changes to the entries of one list or map, each of which gives the whole text with no other character touched. */
class Entries {
  constructor(
    private readonly text: string,
    private readonly holder: Collection,
  ) {}

  private item(at: number): Item {
    return this.holder.items[at] as Item;
  }

  /** Of its key, its dash or its value. */
  private start(at: number): number {
    const [item, token] = [this.item(at), this.holder.srcToken];
    const lead = token?.items[at]?.start.find(({ type }) => /^(seq-item-ind|anchor|tag)$/.test(type));
    return lead?.offset ?? (isPair(item) ? item.key : item).range[0];
  }

  /** Of its last word, before any comment. */
  private end(at: number): number {
    const item = this.item(at);
    const value = valueOf(item);
    if (isCollection(value) && !value.flow) return new Entries(this.text, value).end(value.items.length - 1);
    return this.text.slice(0, (value ?? (item as Pair<ParsedNode>).key).range[1]).trimEnd().length;
  }

  private lineStart(offset: number): number {
    return this.text.slice(0, offset).lastIndexOf('\n') + 1;
  }

  private lineEnd(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end < 0 ? this.text.length : end;
  }

  private opensLine(at: number): boolean {
    return this.text.slice(this.lineStart(this.start(at)), this.start(at)).trim() === '';
  }

  private column(at: number): number {
    return this.start(at) - this.lineStart(this.start(at));
  }

  private spliced(from: number, to: number, put = ''): string {
    return this.text.slice(0, from) + put + this.text.slice(to);
  }

  /** An entry of a list is written as the one at `model` is. */
  private written(key: string | undefined, value: unknown, model: number): string {
    if (this.holder.flow) return (key === undefined ? '' : `${key}: `) + inline(value);
    const like = valueOf(this.item(model));
    const isInline =
      isMap(like) && like.items.length > 0 && isMapping(value) ? like.flow === true : undefined;
    const entry = key === undefined ? `-${afterDash(value, isInline)}` : `${key}:${afterColon(value)}`;
    return indented(entry, this.column(model));
  }

  replace(at: number, value: unknown): string {
    const item = this.item(at);
    const key = isPair(item) ? this.text.slice(item.key.range[0], item.key.range[1]) : undefined;
    return this.spliced(this.start(at), this.end(at), this.written(key, value, at));
  }

  insert(at: number, key: string | undefined, value: unknown): string {
    const [model, { flow }] = [Math.max(0, at - 1), this.holder];
    const entry = this.written(key, value, model);
    const newLine = `\n${' '.repeat(this.column(model))}`;
    const gap = !flow ? newLine : this.opensLine(model) ? `,${newLine}` : ', ';
    if (at === 0) return this.spliced(this.start(0), this.start(0), entry + gap);
    const after = flow ? this.end(model) : this.lineEnd(this.end(model));
    return this.spliced(after, after, gap + entry);
  }

  remove(at: number): string {
    const [start, end] = [this.start(at), this.end(at)];
    if (!this.holder.flow && this.opensLine(at))
      return this.spliced(this.lineStart(start), this.lineEnd(end) + 1);
    if (at === this.holder.items.length - 1) return this.spliced(this.end(at - 1), end);
    const next = this.start(at + 1);
    const hasComment = !this.holder.flow && this.text.slice(end, next).includes('#');
    return this.spliced(start, hasComment ? end : next);
  }
}

function changed(text: string, root: ParsedNode | null, { kind, path }: Change, wanted: unknown): string {
  const [home, step] = [path.slice(0, -1), path.at(-1)];
  if (step === undefined) return `${text.slice(0, root?.range[0])}${block(wanted)}\n`;
  const holder = nodeAt(root, home);
  const whole = (): string => changed(text, root, { kind: 'replace', path: home }, wanted);
  // An alias, or a list with nothing to copy the layout from, is written out afresh.
  if (!isCollection(holder) || holder.items.length === 0) return whole();
  // A pair in a list, as in [poison: 2], has no braces to hold another.
  if (kind === 'insert' && isMap(holder) && holder.flow && text[holder.range[0]] !== '{') return whole();
  const [entries, at, value] = [new Entries(text, holder), indexIn(holder, step), valueAt(wanted, path)];
  if (kind === 'remove') return at < 0 || holder.items.length === 1 ? whole() : entries.remove(at);
  if (kind === 'replace' && at >= 0) return entries.replace(at, value);
  const siblings = valueAt(wanted, home);
  if (!isMapping(siblings)) return entries.insert(at, undefined, value);
  const keys = keysOf(siblings);
  const before = keys.slice(0, keys.indexOf(String(step))).map((key) => indexIn(holder, key));
  return entries.insert(Math.max(-1, ...before) + 1, keyText(String(step)), value);
}

function nodeAt(root: ParsedNode | null, path: Path): ParsedNode | null {
  return path.reduce((node, step) => {
    const item = isCollection(node) ? node.items[indexIn(node, step)] : undefined;
    return item ? valueOf(item) : null;
  }, root);
}

/** The text with one change made. Its lines end in a line feed alone. */
export const applyChange = (text: string, change: Change, wanted: unknown): string =>
  changed(text, parseDocument(text, { keepSourceTokens: true }).contents, change, wanted);
