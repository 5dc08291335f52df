import * as E from 'fp-ts/lib/Either.js';
import { BUILT_IN_RULES } from '../systems/catalogue.js';
import { failure, kindOf, messageOf, type Failure } from '../base/failure.js';
import { stalemateWarning } from '../scenario/stalemate.js';
import { fetchBestiary } from './load-bestiary.js';
import { readBounded, readRelative } from './read-file.js';
import * as plain from '../scenario/read-scenario.js';
import { listed } from '../base/spelling.js';
import { isInForce, type PluginOptions } from './plugins/load-plugins.js';

export type ReadOptions = plain.ReadOptions & PluginOptions;

/** Reads a scenario from YAML or JSON, as text or bytes, or from an object. A failure lists every problem. */
export function readScenario(
  input: string | Uint8Array | object,
  { plugins, ...options }: ReadOptions = {},
): E.Either<Failure, plain.ScenarioReading> {
  if (!plugins) return plain.readScenario(input, options);
  const reading = plain.readScenario(input, { ...options, catalogue: plugins.catalogue });
  if (E.isLeft(reading)) return reading;
  const { scenario, warnings } = reading.right;
  const idle = plugins.files
    .filter((plugin) => !isInForce(plugin, scenario))
    .map(({ name, rules }) => ({
      file: name,
      message: `None of this plugin's rules is in force. Switch on ${listed(rules)} under "rules" or with --rule.`,
    }));
  return E.right({ scenario, warnings: [...warnings, ...idle] });
}

export interface LoadOptions extends Pick<ReadOptions, 'overrides' | 'plugins'> {
  /** The path of a saved policy, as for `--policy`. */
  readonly policy?: string;
}

/** Reads a scenario file and the ruleset files that it names, and warns if the fight can never end. */
export function loadScenario(
  path: string,
  options: LoadOptions = {},
): E.Either<Failure, plain.ScenarioReading> {
  return E.flatMap(readBounded(path), (content) =>
    readAndTry(content, { ...options, file: path, readFile: readRelative, fetchBestiary }),
  );
}

/** Reads a scenario, and warns if the fight can never end. */
export function readAndTry(
  input: string | Uint8Array | object,
  options: ReadOptions = {},
): E.Either<Failure, plain.ScenarioReading> {
  return withTrial(readScenario(input, options), options);
}

/** Plays a short trial of a scenario that has been read, and adds a warning if the fight can never end. */
export function withTrial(
  reading: E.Either<Failure, plain.ScenarioReading>,
  options: ReadOptions = {},
): E.Either<Failure, plain.ScenarioReading> {
  const named = options.file === undefined ? {} : { file: options.file };
  const catalogue = options.plugins?.catalogue ?? options.catalogue ?? BUILT_IN_RULES;
  return E.flatMap(reading, ({ scenario, warnings }) =>
    E.tryCatch(
      () => {
        const stalemate = stalemateWarning(scenario, catalogue);
        return { scenario, warnings: stalemate ? [...warnings, { ...stalemate, ...named }] : warnings };
      },
      (error) =>
        failure(kindOf(error), [{ ...named, message: `A trial combat failed: ${messageOf(error)}` }]),
    ),
  );
}
