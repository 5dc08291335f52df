import { fold } from '../../../base/spelling.js';
import { entriesIn, entryNamed, withEntry } from '../../forms/entries.js';
import { isOff } from '../../forms/wording.js';
import { isMapping, type Mapping } from '../../state/plain-data.js';

/** What the choices need to know of a game's rules. */
export interface Rulebook {
  /** The rules in force, by id, if a scenario switched these on and off. Each has the options that it would then have. */
  readonly inForce: (switched: Readonly<Record<string, boolean>>) => Mapping;
  readonly ids: readonly string[];
}

/** Works out the least that a scenario's `rules` must say. Each method gives the `rules` that result. */
export class Choices {
  private readonly ids: ReadonlyMap<string, string>;

  /** @param setAside The options of rules that have been switched off, which come back with them. */
  constructor(
    private readonly book: Rulebook,
    private readonly setAside: Map<string, unknown>,
  ) {
    this.ids = new Map(book.ids.map((id) => [fold(id), id]));
  }

  idOf(name: string): string | undefined {
    return this.ids.get(fold(name));
  }

  inForce(rules: unknown): Mapping {
    const switched = entriesIn(rules).flatMap(({ name, value }) => {
      const id = this.idOf(name);
      return id === undefined ? [] : [[id, !isOff(value)] as const];
    });
    return this.book.inForce(Object.fromEntries(switched));
  }

  private unnamed(rules: unknown, id: string): unknown {
    const value = entryNamed(rules, id)?.value;
    if (isMapping(value)) this.setAside.set(id, value);
    else if (value !== undefined ? !isOff(value) : id in this.inForce(rules)) this.setAside.delete(id);
    return value === undefined ? rules : withEntry(rules, id, undefined);
  }

  /** @param rivals Rules that cannot be named beside it. */
  switchedOn(rules: unknown, id: string, rivals: readonly string[] = []): unknown {
    const options = this.setAside.get(id);
    const named = rivals.filter((rival) => rival !== id && entryNamed(rules, rival));
    const rest = withEntry(
      named.reduce((left, rival) => this.unnamed(left, rival), rules),
      id,
      undefined,
    );
    this.setAside.delete(id);
    return options === undefined && id in this.inForce(rest) ? rest : withEntry(rest, id, options ?? true);
  }

  switchedOff(rules: unknown, ids: readonly string[]): unknown {
    const rest = ids.reduce((left, id) => this.unnamed(left, id), rules);
    const inForce = this.inForce(rest);
    return ids.filter((id) => id in inForce).reduce((left, id) => withEntry(left, id, false), rest);
  }

  /** A rule whose last option has been cleared stays in force. */
  withOptions(rules: unknown, id: string, options: unknown): unknown {
    const rest = withEntry(rules, id, undefined);
    return options === undefined && id in this.inForce(rest) ? rest : withEntry(rules, id, options ?? true);
  }
}
