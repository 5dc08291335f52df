import * as E from 'fp-ts/lib/Either.js';
import { SCENARIO_OUTLINE, type SectionKey } from '../scenario/document.js';
import { failure, type Failure } from '../base/failure.js';
import { Findings, Place } from '../scenario/place.js';
import { readingOf, type ScenarioReading } from '../scenario/read-scenario.js';
import { readSource, type Source } from '../scenario/source/read-source.js';
import type { Field } from '../scenario/fields/field.js';
import { fetchBestiary } from './load-bestiary.js';
import type { LoadOptions } from './load-scenario.js';
import { readBounded, readRelative } from './read-file.js';

export interface Edit {
  /** In place of the file's own plain data. Messages still give the file's lines. */
  readonly value?: unknown;
  /** More `ID=VALUE` changes to the rules, each in place of any earlier one for that rule. */
  readonly overrides?: readonly string[];
}

/** Whether it has kits to audit or balance, and no fight. */
export const isOnlyRoster = ({ value }: Source): boolean =>
  typeof value === 'object' && value !== null && 'roster' in value && !('sides' in value);

/** A scenario as it was written, for analyses that try many changes to it. */
export class ScenarioFile {
  private constructor(
    readonly source: Source,
    readonly options: LoadOptions,
  ) {}

  static open(path: string, options: LoadOptions = {}): E.Either<Failure, ScenarioFile> {
    return E.flatMap(readBounded(path), (content) => ScenarioFile.of(content, options, path));
  }

  /** Without a `path` it comes from no file, and so can name none. */
  static of(
    input: string | Uint8Array | object,
    options: LoadOptions = {},
    path?: string,
  ): E.Either<Failure, ScenarioFile> {
    const findings = new Findings();
    const source = readSource(input, path, findings);
    return source && findings.errorCount === 0
      ? E.right(new ScenarioFile(source, options))
      : E.left(failure('bad-input', findings.errors()));
  }

  resolve({ value = this.source.value, overrides = [] }: Edit = {}): E.Either<Failure, ScenarioReading> {
    const { plugins, policy, overrides: given = [] } = this.options;
    const idOf = (override: string): string | undefined => override.split('=')[0]?.trim();
    const kept = given.filter((override) => !overrides.some((later) => idOf(later) === idOf(override)));
    const options = {
      policy,
      catalogue: plugins?.catalogue,
      overrides: [...kept, ...overrides],
      ...(this.source.file !== undefined && { readFile: readRelative, fetchBestiary }),
    };
    return readingOf({ ...this.source, value }, options, new Findings());
  }

  /** Reads one of the top-level keys that only some commands use. Gives undefined if the file lacks it. */
  section<T>(key: SectionKey, field: Field<T>): E.Either<Failure, T | undefined> {
    const outline = SCENARIO_OUTLINE.read(this.source.value, new Place(new Findings(), this.source));
    const path = outline?.places[key]?.path;
    const findings = new Findings();
    const read = path && field.read(outline.values[key], new Place(findings, this.source, path));
    return findings.errorCount > 0 ? E.left(failure('bad-input', findings.errors())) : E.right(read);
  }
}
