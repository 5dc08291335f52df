import { Argument, Option } from 'commander';
import { wholeNumber } from './parse-arguments.js';

export interface JsonOptions {
  readonly json?: boolean;
}

export interface PluginPaths {
  readonly plugin?: readonly string[];
}

export interface ScenarioOptions extends PluginPaths {
  readonly rule?: readonly string[];
  readonly policy?: string;
}

/** What is left out takes the library's default. */
export interface SimulationOptions {
  readonly combats?: number;
  readonly seed?: number;
  readonly workers?: number;
}

export const runDirectoryArgument = (): Argument => new Argument('<dir>', 'the directory of a stored run');

export const jsonOption = (): Option => new Option('--json', 'print the result as one JSON object');

const repeated = (text: string, earlier: readonly string[] | undefined): string[] => [
  ...(earlier ?? []),
  text,
];

export const pluginOption = (): Option =>
  new Option(
    '--plugin <file>',
    'run a JavaScript module, and make its rules available (repeatable)',
  ).argParser(repeated);

export interface RedisOptions {
  readonly redis?: string;
}

export const redisOption = (
  description = 'let "tiltyard worker" processes do the work, through the Redis at this URL',
): Option => new Option('--redis <url>', description);

/** For every command that reads a scenario. */
export const scenarioOptions = (): Option[] => [
  new Option(
    '--rule <ID=VALUE>',
    'change a rule: true, false, or options in YAML such as "individual-d6={ties: reroll}" (repeatable)',
  ).argParser(repeated),
  pluginOption(),
  new Option('--policy <file>', 'let one side play a policy saved by solve --optimise'),
];

/** For every command that simulates. The library checks the upper limits, and names them. */
export const simulationOptions = (): Option[] => [
  new Option(
    '-n, --combats <count>',
    'how many combats, such as 500, 1,000,000 or 1e6 (default: 10000)',
  ).argParser(wholeNumber(1)),
  new Option('--seed <number>', 'the same seed gives the same dice (default: 1)').argParser(wholeNumber(0)),
  new Option(
    '--workers <count>',
    'threads to use; results do not depend on it (default: all cores)',
  ).argParser(wholeNumber(1)),
];

export interface AnalysisOptions extends SimulationOptions {
  readonly method?: 'auto' | 'exact' | 'sampled';
}

/** For every command that can either solve or sample. */
export const analysisOptions = (): Option[] => [
  ...simulationOptions(),
  new Option(
    '--method <method>',
    'auto solves a fight exactly if that is quick, and otherwise samples it',
  ).choices(['auto', 'exact', 'sampled']),
];
