import type { OptionValues } from '../engine/option.js';
import type { Scenario } from '../engine/scenario.js';
import type { Catalogue } from '../engine/simulator.js';
import { BUILT_IN_RULES } from '../rules/catalogue.js';
import { resolveRules, type RuleProblem } from '../rules/resolve-rules.js';
import { DEFAULT_RULESET } from '../rules/rulesets.js';
import { checkSides, resolveSides } from './d20/resolve-sides.js';
import { DEFAULT_MAX_ROUNDS, documentsFor, type CheckedScenario } from './document.js';
import { readOverrides } from './overrides.js';
import { Place, type Findings } from './place.js';
import { layerOf, loadRuleset, type ReadFile, type WrittenLayer } from './rulesets.js';
import type { Source } from './source/read-source.js';

export interface ResolveOptions {
  /** Each is `ID=VALUE` with the value in YAML, as for `--rule`. They lie above the scenario's own rules. */
  readonly overrides?: readonly string[];
  /** The rules that may be named. The default is the built-in ones. */
  readonly catalogue?: Catalogue;
  /** Fetches ruleset files. Without it, only built-in rulesets can be named. */
  readonly readFile?: ReadFile;
}

function rulesInForce(
  { values, places, place }: CheckedScenario,
  catalogue: Catalogue,
  options: ResolveOptions,
): { ruleset: string; rules: Record<string, OptionValues> } | undefined {
  const documents = documentsFor(catalogue);
  const home = places.ruleset ?? place;
  const reference = places.ruleset ? values.ruleset : DEFAULT_RULESET;
  const ruleset = reference && loadRuleset(reference, home, documents, options.readFile);
  const own = [layerOf(values.rules), readOverrides(options.overrides ?? [], documents, place.findings)];
  if (!ruleset) return undefined;

  const layers = [...ruleset.layers, ...own];
  const { rules, errors, warnings } = resolveRules(layers, catalogue);
  const writtenAt = ({ cause }: RuleProblem): Place | undefined =>
    cause && (cause.layer as WrittenLayer).places?.[cause.id];
  for (const error of errors) (writtenAt(error) ?? home).refuse(error.message);
  for (const warning of warnings) writtenAt(warning)?.warn(warning.message);
  return { ruleset: ruleset.name, rules };
}

function titleOf({ sides }: Pick<Scenario, 'sides'>): string {
  return sides.length > 4
    ? `A fight of ${sides.length} sides`
    : sides.map(({ name }) => name).join(' against ');
}

/** Checks plain data and resolves it. Gives nothing if `findings` ends up holding any error. */
export function resolveScenario(
  source: Source,
  options: ResolveOptions,
  findings: Findings,
): Scenario | undefined {
  const { catalogue = BUILT_IN_RULES } = options;
  const root = new Place(findings, source);
  if (source.value === null) {
    root.refuse('The file is empty. A scenario needs "sides".');
    return;
  }
  const document = documentsFor(catalogue).scenario.read(source.value, root);
  if (!document) return undefined;

  const { name, system = 'd20', maxRounds = DEFAULT_MAX_ROUNDS, sides = [] } = document.values;
  const inForce = rulesInForce(document, catalogue, options);
  checkSides(sides, { catalogue, active: new Set(Object.keys(inForce?.rules ?? {})) });
  if (!inForce || findings.errorCount > 0) return undefined;

  const cast = resolveSides(sides);
  return { name: name ?? titleOf(cast), system, ...inForce, maxRounds, ...cast };
}
