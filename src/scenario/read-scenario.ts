import * as E from 'fp-ts/lib/Either.js';
import type { Scenario } from '../engine/scenario.js';
import { failure, type Failure, type Problem } from '../base/failure.js';
import { Findings } from './place.js';
import { resolveScenario, type ResolveOptions } from './resolve-scenario.js';
import { readSource, type Source } from './source/read-source.js';

export interface ReadOptions extends ResolveOptions {
  /** The name that messages give the input, and that ruleset paths are relative to. */
  readonly file?: string;
}

export interface ScenarioReading {
  readonly scenario: Scenario;
  readonly warnings: readonly Problem[];
}

/** Reads a scenario from YAML or JSON, as text or bytes, or from an object. A failure lists every problem. */
export function readScenario(
  input: string | Uint8Array | object,
  options: ReadOptions = {},
): E.Either<Failure, ScenarioReading> {
  const findings = new Findings();
  return readingOf(readSource(input, options.file, findings), options, findings);
}

/** The same for input that has been parsed. `findings` holds whatever was wrong with that. */
export function readingOf(
  source: Source | undefined,
  options: ResolveOptions,
  findings: Findings,
): E.Either<Failure, ScenarioReading> {
  const scenario = source && resolveScenario(source, options, findings);
  return scenario
    ? E.right({ scenario, warnings: findings.warnings() })
    : E.left(failure('bad-input', findings.errors()));
}
