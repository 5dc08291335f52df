import { Argument, InvalidArgumentError, Option as Flag } from 'commander';
import * as z from 'zod';
import { CHANGES } from '../analysis/registry/common-options.js';
import { wholeNumber } from '../analysis/registry/from-text.js';
import type { Option } from '../analysis/registry/option.js';
import { readTyped } from '../analysis/registry/read-typed.js';
import { orStop, Stop } from '../base/failure.js';
import type { Plugins } from '../load/plugins/load-plugins.js';

type Parser<Value> = (text: string, earlier: Value | undefined) => Value;

/** Lets commander say which flag a refusal is about. */
const parser =
  <Value>(parse: Parser<Value>): Parser<Value> =>
  (text, earlier) => {
    try {
      return parse(text, earlier);
    } catch (error) {
      throw error instanceof Stop ? new InvalidArgumentError(error.message) : error;
    }
  };

const parserOf = (option: Option): Parser<unknown> =>
  parser((text, earlier) => readTyped(option, text, earlier));

/** `maxStates` becomes `--max-states`, which commander reads back as `maxStates`. */
const dashed = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function flagOf(key: string, option: Option): Flag {
  const { schema, short, value, help, hidden = false, conflicts = [] } = option;
  const flag = new Flag([short && `${short},`, `--${dashed(key)}`, value].filter(Boolean).join(' '), help);
  if (schema instanceof z.ZodEnum) flag.choices(schema.options.map(String));
  else if (value !== undefined) flag.argParser(parserOf(option));
  return flag.hideHelp(hidden).conflicts([...conflicts]);
}

export const flagsOf = (key: string, option: Option): Flag[] => [
  flagOf(key, option),
  ...(option.negation === undefined ? [] : [new Flag(`--no-${dashed(key)}`, option.negation)]),
];

export function argumentOf(key: string, option: Option): Argument {
  const argument = new Argument(option.value ?? `<${key}>`, option.help);
  // A scenario stays text for now, as looking for it prints a note.
  return option.scenario && !option.fromText ? argument : argument.argParser(parserOf(option));
}

export const wholeNumberParser = (min: number, max?: number): Parser<number> => parser(wholeNumber(min, max));

/** What `jsonOption` and `pluginOption` give a command that has them. */
export interface CommonFlags {
  readonly json?: boolean;
  readonly plugin?: readonly string[];
}

export const jsonOption = (): Flag => new Flag('--json', 'print the result as one JSON object');

export const pluginOption = (): Flag => flagOf('plugin', CHANGES.plugin);

export async function loadPluginsOf({ plugin = [] }: CommonFlags): Promise<Plugins> {
  const { loadPlugins } = await import('../load/plugins/load-plugins.js');
  return orStop(await loadPlugins(plugin));
}
