import type { Problem } from '../base/failure.js';
import { printable } from '../base/printable.js';
import { onceEach } from '../base/remembering.js';
import { shortened, type Vocabulary } from '../base/spelling.js';

export type Path = readonly (string | number)[];

/** Where some values came from. */
export interface Origin {
  readonly file?: string;
  /** Set where the user did not write the keys one by one, so that they are not warned of each. */
  readonly borrowed?: 'built-in' | 'stat-block';
  /** The line of the value at this path, or else of the nearest that holds it. */
  lineOf?(path: Path): number | undefined;
  /** Where the user wrote a value that has since been moved. */
  writtenAt?(path: Path): Path;
}

/** The origin of the keys that a stat block gives. */
export const inStatBlock = onceEach((origin: Origin): Origin => ({ ...origin, borrowed: 'stat-block' }));

const MOST_REPORTED = 200;
/** Past this many, problems are only counted. It leaves room for one slip to be repeated by every fighter. */
const MOST_KEPT = 20_000;

type Severity = 'error' | 'warning';

function tidy(problems: readonly Problem[], count: number): Problem[] {
  // A YAML alias, or a side's tactic, would otherwise repeat one slip for each use.
  const distinct = [
    ...new Map(problems.map((each) => [`${each.file}:${each.line}:${each.message}`, each])).values(),
  ];
  const files = [...new Set(distinct.map((each) => each.file))];
  distinct.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
  const rest = distinct.splice(MOST_REPORTED).length + count - problems.length;
  return rest > 0 ? [...distinct, { message: `There are ${rest} more.` }] : distinct;
}

/** Gathers everything that is wrong or doubtful, so that it can all be told at once. */
export class Findings {
  private readonly found = { error: [] as Problem[], warning: [] as Problem[] };
  private readonly counts = { error: 0, warning: 0 };
  private readonly advised = new Map<Vocabulary, Map<string, string>>();
  private searches = 0;

  /** A problem that is given as a function is made only if it will be kept. */
  add(severity: Severity, problem: Problem | (() => Problem)): void {
    if (++this.counts[severity] <= MOST_KEPT)
      this.found[severity].push(typeof problem === 'function' ? problem() : problem);
  }

  /** A search goes through a whole vocabulary, so there are no more of them than could be reported. */
  advice(vocabulary: Vocabulary, typed: string): string {
    const known = this.advised.get(vocabulary) ?? new Map<string, string>();
    this.advised.set(vocabulary, known);
    if (!known.has(typed) && this.searches++ < MOST_REPORTED) known.set(typed, vocabulary.advice(typed));
    return known.get(typed) ?? '';
  }

  get errorCount(): number {
    return this.counts.error;
  }

  errors(): Problem[] {
    return tidy(this.found.error, this.counts.error);
  }

  warnings(): Problem[] {
    return tidy(this.found.warning, this.counts.warning);
  }
}

/** A position in a document, with its keys spelt as the user spelt them. */
export class Place {
  constructor(
    readonly findings: Findings,
    readonly origin: Origin,
    private readonly above: Place | Path = [],
    private readonly step?: string | number,
  ) {}

  at(step: string | number): Place {
    return new Place(this.findings, this.origin, this, step);
  }

  /** It is put together on need, since every value has a place and few are ever named. */
  get path(): Path {
    const { above, step } = this;
    const outer = above instanceof Place ? above.path : above;
    return step === undefined ? outer : [...outer, step];
  }

  /** What a message calls the value here. */
  get label(): string {
    const key = this.path.findLast((step) => typeof step === 'string');
    if (key === undefined) return 'The file';
    const name = key.trim() === '' ? 'A key with no name' : shortened(key);
    return typeof this.path.at(-1) === 'number' ? `An entry of ${name}` : name;
  }

  /** Suggests a valid word for what was typed, until there are too many problems to show. */
  advice(vocabulary: Vocabulary, typed: string): string {
    return this.findings.advice(vocabulary, typed);
  }

  /** Returns undefined, which is how a reader says that it has refused a value. */
  refuse(message: string): undefined {
    this.findings.add('error', () => this.problem(message));
    return undefined;
  }

  warn(message: string): void {
    this.findings.add('warning', () => this.problem(message));
  }

  private problem(text: string): Problem {
    const { origin, path } = this;
    const message = text.trimEnd();
    const line = origin.lineOf?.(path);
    const route = (origin.lineOf ? [] : path)
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step.slice(0, 60)}`))
      .join('');
    return {
      message: route === '' ? message : `${message} (At ${printable(route.replace(/^\./, ''))}.)`,
      ...(origin.file !== undefined && { file: origin.file }),
      ...(line !== undefined && { line }),
      path: origin.writtenAt?.(path) ?? path,
    };
  }
}
