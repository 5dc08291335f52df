import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import type { Example } from '../../../analysis/rules/list-everything.js';
import { Stop } from '../../../base/failure.js';
import { show } from '../../../base/spelling.js';
import { RULESET_OUTLINE, TITLE_KEYS } from '../../../scenario/document.js';
import { RULE_SECTIONS } from '../../../scenario/language/rules-field.js';
import { Findings, Place } from '../../../scenario/place.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import type { ReadFile } from '../../../scenario/rulesets.js';
import { keyIn } from '../../state/draft.js';
import { edited, isList, isMapping, isSame, partOf } from '../../state/plain-data.js';
import { parsed, rewrite } from '../../state/rewrite/rewrite.js';

/** An entry of these takes the place of one of its name. Elsewhere it changes only the keys that it gives. */
const REPLACING = ['templates', ...Object.keys(RULE_SECTIONS)];

const CANNOT_JOIN =
  'Its rules and the scenario’s would not mean the same in one text. Copy what you need from it on the Text tab.';

/** A list of switches as a map. */
const asMap = (value: unknown): unknown =>
  isList(value)
    ? Object.fromEntries(
        value.flatMap((each) =>
          isMapping(each) ? Object.entries(each) : [[String(each), true] as [string, unknown]],
        ),
      )
    : value;

function laidOver(under: unknown, over: unknown, depth: number): unknown {
  if (over === undefined || over === null) return under;
  if (depth === 0 || !isMapping(under) || !isMapping(over)) return over;
  const changed = Object.entries(over).map(([key, part]) => [
    key,
    laidOver(partOf(under, key), part, depth - 1),
  ]);
  return { ...under, ...(Object.fromEntries(changed) as object) };
}

/** The scenario with one file's sections beneath its own, and with the ruleset that the file extends. */
function joined(scenario: unknown, file: string): unknown {
  const value = parsed(file).source?.value;
  const { places = {} } = RULESET_OUTLINE.read(value, new Place(new Findings(), {})) ?? {};
  let whole = edited(scenario, [keyIn(scenario, 'ruleset')], undefined);
  for (const [key, { path }] of Object.entries<Place>(places)) {
    if (key in TITLE_KEYS) continue;
    const spelt = keyIn(whole, key === 'extends' ? 'ruleset' : key);
    const [under, over] = [partOf(value, path[0] ?? ''), partOf(whole, spelt)].map(asMap);
    whole = edited(whole, [spelt], laidOver(under, over, REPLACING.includes(key) ? 1 : 2));
  }
  return whole;
}

/**
 * A scenario that names a ruleset file, with that file and any that it extends written into it. Throws a `Stop` unless
 * the reader makes the same fight of it as it does of the files.
 */
export function withRuleset(scenario: string, files: readonly Example[]): string {
  const used: string[] = [];
  const readFile: ReadFile = (path) => {
    const named = files.find(({ name }) => name === path.split(/[/\\]/).at(-1));
    const file = named ?? (files.length === 1 && used.length === 0 ? files[0] : undefined);
    if (!file) return left(`choose ${show(path)} too, together with the other files.`);
    used.push(file.text);
    return right({ file: file.name, content: file.text });
  };
  const apart = readScenario(scenario, { readFile });
  if (isLeft(apart)) {
    // While a file cannot be read, the scenario is blamed for every name that it has from there.
    const { problems } = apart.left;
    const inFiles = problems.filter(({ file }) => file !== undefined);
    throw new Stop('bad-input', inFiles.length > 0 ? inFiles : problems);
  }
  const was = parsed(scenario).source?.value;
  const text = rewrite(scenario, was, used.reduce(joined, was));
  const together = readScenario(text);
  if (
    isLeft(together) ||
    !isSame({ ...together.right.scenario, ruleset: '' }, { ...apart.right.scenario, ruleset: '' })
  )
    throw new Stop('bad-input', [{ file: files[0]?.name, message: CANNOT_JOIN }]);
  return text;
}
