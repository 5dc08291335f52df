import { MAX_ALIASES, MAX_NESTING, MAX_VALUES } from '../limits.js';
import { listOf, type Located, mapOf } from './located.js';

/** What some text comes to, with its aliases written out. */
interface Extent {
  readonly aliases: number;
  readonly characters: number;
}

/** A value takes two characters at least, so less than this is within every limit of size. */
const MOST_CHARACTERS = 2 * MAX_VALUES - 2;

/** No part of a document is shared, so that one can be changed alone. */
function copyOf({ value, parts, items, line }: Located): Located {
  if (items) return listOf(items.map(copyOf), line);
  return parts ? mapOf(new Map([...parts].map(([key, part]) => [key, copyOf(part)])), line) : { value, line };
}

function depthOf({ parts, items }: Located): number {
  let deepest = 0;
  for (const each of items ?? parts?.values() ?? []) deepest = Math.max(deepest, 1 + depthOf(each));
  return deepest;
}

/** The anchors that the reader of everyday YAML has passed. */
export class Anchors {
  private readonly latest = new Map<string, { read?: Located; extent?: Extent }>();
  private aliases = 0;
  private added = 0;

  constructor(private readonly textLength: number) {}

  /** Reads a value and keeps it under a name. `at` says how far into the text the reader is. */
  naming(name: string, at: () => number, read: () => Located): Located {
    const [aliases, from] = [this.aliases, at() + this.added];
    const kept: { read?: Located; extent?: Extent } = {};
    this.latest.set(name, kept);
    kept.read = read();
    kept.extent = { aliases: this.aliases - aliases, characters: at() + this.added - from };
    return kept.read;
  }

  /** The value of an alias. Undefined if it has no whole anchor above it, or comes near a limit. */
  valueOf(name: string, depth: number): Located | undefined {
    const { read, extent } = this.latest.get(name) ?? {};
    if (!read || !extent) return undefined;
    this.aliases += 1 + extent.aliases;
    this.added += extent.characters;
    if (this.aliases > MAX_ALIASES || this.textLength + this.added > MOST_CHARACTERS) return undefined;
    return depth + depthOf(read) < MAX_NESTING / 2 ? copyOf(read) : undefined;
  }
}
