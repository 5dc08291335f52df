import { isAlias, isMap, isNode, isScalar, isSeq, type Scalar, type YAMLMap } from 'yaml';
import type { Problem } from '../../base/failure.js';
import {
  MAX_ALIASES,
  MAX_CHARACTERS,
  MAX_NESTING,
  MAX_VALUES,
  TOO_DEEP,
  TOO_MANY_VALUES,
} from '../limits.js';
import { show } from '../../base/spelling.js';
import { listOf, type Located, mapOf, MERGE } from './located.js';
import type { ParsedYaml } from './parse-yaml.js';
import { cutOffRest, QUOTE_STAT_BLOCK } from './stat-block-text.js';

/** Ends the conversion at once, as going on would cost time or memory without bound. */
class Abandoned extends Error {}

/** Keeps the text of what YAML would alter, so that a fighter named 007 is not renamed 7. */
function scalarValue({ value, source }: Scalar): unknown {
  return value === null || typeof value === 'string' || JSON.stringify(value) === source ? value : source;
}

class Converter {
  private aliases = 0;
  private values = 0;
  private characters = 0;
  /** The latest node with each anchor. The library would search the whole document for every alias. */
  private readonly anchors = new Map<string, unknown>();
  private readonly targets = new Map<unknown, unknown>();
  private readonly anchored = new Set<unknown>();

  constructor(
    private readonly yaml: ParsedYaml,
    private readonly problems: Problem[],
  ) {}

  convert(node: unknown, depth: number, inBrackets = false): Located {
    const line = this.lineOf(node);
    if (++this.values > MAX_VALUES) this.abandon(TOO_MANY_VALUES, line);
    if (isAlias(node)) {
      if (++this.aliases > MAX_ALIASES) {
        this.abandon(`There are too many YAML aliases: the limit is ${MAX_ALIASES} alias expansions.`, line);
      }
      const target = this.targets.get(node) ?? this.anchors.get(node.source);
      this.targets.set(node, target);
      if (!target) this.abandon(`The alias ${show(`*${node.source}`)} has no anchor above it.`, line);
      return { ...this.convert(target, depth), line };
    }
    // An alias brings its target here again, which must not undo a later anchor of the same name.
    if (isNode(node) && node.anchor && !this.anchored.has(node)) {
      this.anchored.add(node);
      this.anchors.set(node.anchor, node);
    }
    if (isScalar(node) && (this.characters += node.source?.length ?? 0) > MAX_CHARACTERS) {
      this.abandon('The aliases expand to too much: the limit is 2 MB of text.', line);
    }
    if (!isMap(node) && !isSeq(node))
      return { value: isScalar(node) ? this.scalar(node, inBrackets) : null, line };
    if (depth >= MAX_NESTING) this.abandon(TOO_DEEP, line);
    if (isMap(node)) return this.map(node, depth + 1, line);
    return listOf(
      node.items.map((item) => this.convert(item, depth + 1, node.flow)),
      line,
    );
  }

  /** Gives an unquoted stat block back the part from "#AT" on, which to YAML is a comment. */
  private scalar(node: Scalar, inBrackets: boolean): unknown {
    const { value, type, range } = node;
    if (typeof value !== 'string' || type !== 'PLAIN' || !range) return scalarValue(node);
    const rest = cutOffRest(this.yaml.text, range[0], range[1]);
    if (rest === undefined) return value;
    if (inBrackets)
      this.refuse(`YAML takes ${show(rest)} for a comment. ${QUOTE_STAT_BLOCK}`, this.lineOf(node));
    return `${value} ${rest}`;
  }

  private map(map: YAMLMap, depth: number, firstLine: number): Located {
    const own = new Map<string, Located>();
    const bases: Located[] = [];
    for (const pair of map.items) {
      const { value: name, line, parts, items } = this.convert(pair.key, depth);
      const key = typeof name === 'string' ? name : JSON.stringify(name);
      const part = this.convert(pair.value, depth, map.flow);
      const earlier = own.get(key);
      if (parts ?? items) {
        this.refuse('A key must be a word, not a list or a map. Check the brackets.', line);
      } else if (key === MERGE) {
        for (const base of part.items ?? [part]) {
          if (base.parts) bases.push(base);
          else this.refuse('"<<" merges in a map, such as *guard.', line);
        }
      } else if (earlier) {
        this.refuse(`${show(key)} is given twice, first on line ${earlier.line}. Keep one.`, line);
      } else own.set(key, part.line === line ? part : { ...part, line });
    }
    return mapOf(own, firstLine, bases);
  }

  private lineOf(node: unknown): number {
    return this.yaml.lineAt((isNode(node) && node.range?.[0]) || 0);
  }

  private refuse(message: string, line: number): void {
    this.problems.push({ message, line });
  }

  private abandon(message: string, line: number): never {
    this.refuse(message, line);
    throw new Abandoned();
  }
}

/** Expands aliases and merges within the limits. Adds to `problems`, and gives nothing if it had to stop. */
export function plainValue(yaml: ParsedYaml, problems: Problem[], depth = 0): Located | undefined {
  try {
    return new Converter(yaml, problems).convert(yaml.document?.contents, depth);
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}
