import type { OptionValues } from '../engine/option.js';
import type { Scenario } from '../engine/scenario.js';
import type { Catalogue } from '../engine/simulator.js';
import { BUILT_IN_RULES } from '../rules/catalogue.js';
import { resolveRules, type RuleProblem } from '../rules/resolve-rules.js';
import { DEFAULT_RULESET } from '../rules/rulesets.js';
import { checkSides, resolveSides } from './d20/resolve-sides.js';
import { readDefinitions } from './definitions/read-definitions.js';
import { DEFAULT_MAX_ROUNDS, readLater, SCENARIO_OUTLINE } from './document.js';
import { readOverrides } from './overrides.js';
import { Place, type Findings } from './place.js';
import { loadRuleset, type ReadFile, type WrittenLayer } from './rulesets.js';
import { withPolicy } from './policy-file.js';
import type { Source } from './source/read-source.js';

export interface ResolveOptions {
  /** Each is `ID=VALUE` with the value in YAML, as for `--rule`. They lie above the scenario's own rules. */
  readonly overrides?: readonly string[];
  /** The path of a saved policy, as for `--policy`. It replaces any that the scenario names. */
  readonly policy?: string;
  /** The rules that may be named. The default is the built-in ones. */
  readonly catalogue?: Catalogue;
  /** Fetches ruleset files. Without it, only built-in rulesets can be named. */
  readonly readFile?: ReadFile;
}

/** `home` is where a problem is reported if no written rule caused it. */
function rulesInForce(
  layers: readonly WrittenLayer[],
  catalogue: Catalogue,
  home: Place,
): Record<string, OptionValues> {
  const { rules, errors, warnings } = resolveRules(layers, catalogue);
  const writtenAt = ({ cause }: RuleProblem): Place | undefined =>
    cause && (cause.layer as WrittenLayer).places?.[cause.id];
  for (const error of errors) (writtenAt(error) ?? home).refuse(error.message);
  for (const warning of warnings) writtenAt(warning)?.warn(warning.message);
  return rules;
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
  const root = new Place(findings, source);
  if (source.value === null) {
    root.refuse('The file is empty. A scenario needs "sides".');
    return;
  }
  const outline = SCENARIO_OUTLINE.read(source.value, root);
  if (!outline) return undefined;

  const { values, places } = outline;
  const home = places.ruleset ?? root;
  const reference = places.ruleset ? values.ruleset : DEFAULT_RULESET;
  const ruleset = reference === undefined ? undefined : loadRuleset(reference, home, options.readFile);
  const defined = readDefinitions([...(ruleset?.files ?? []), outline], options.catalogue ?? BUILT_IN_RULES);
  const { catalogue, documents } = defined;

  const layers = [...defined.layers, readOverrides(options.overrides ?? [], documents, findings)];
  const rules = ruleset ? rulesInForce([...ruleset.layers, ...layers], catalogue, home) : {};
  const active = new Set(Object.keys(rules));
  const sides = (readLater(outline, 'sides', documents.sides) ?? []).map((side) => ({
    ...side,
    values: { ...side.values, fighters: side.values.fighters?.map(defined.fillIn) },
  }));
  checkSides(sides, { catalogue, active });
  if (!ruleset || findings.errorCount > 0) return undefined;

  const cast = resolveSides(sides, defined.tables);
  const houseRules = defined.houseRules.among(active);
  const scenario: Scenario = {
    name: values.name ?? titleOf(cast),
    system: values.system ?? 'd20',
    ruleset: ruleset.name,
    rules,
    ...(houseRules.length > 0 && { houseRules }),
    maxRounds: values.maxRounds ?? DEFAULT_MAX_ROUNDS,
    ...cast,
  };
  if (options.policy !== undefined) return withPolicy(scenario, options.policy, new Place(findings, {}), options.readFile);
  return values.policy === undefined ? scenario : withPolicy(scenario, values.policy, places.policy ?? root, options.readFile);
}
