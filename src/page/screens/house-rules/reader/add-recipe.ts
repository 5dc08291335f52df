import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import { Stop } from '../../../../base/failure.js';
import { fold } from '../../../../base/spelling.js';
import { readScenario } from '../../../../scenario/read-scenario.js';
import { writtenRulesOf } from '../../../../systems/written-rules-of.js';
import { keyIn } from '../../../state/draft.js';
import { edited, isMapping, isSame, type Mapping, partOf, valueAt } from '../../../state/plain-data.js';
import { parsed } from '../../../state/rewrite/rewrite.js';
import { labelOf } from '../../../ui/words.js';
import { type Section, SECTIONS } from '../menus.js';
import { freeName, mapped, renamed, withKey } from '../rename.js';
import { readOwnRules } from './own-rules.js';

/** Both are the text of a scenario. */
export interface RecipeRequest {
  readonly text: string;
  readonly recipe: string;
}

export interface Addition {
  /** The whole scenario, with the recipe in it. */
  readonly scenario: unknown;
  /** The rule that the recipe is about. */
  readonly main: { readonly section: Section; readonly key: string };
  /** What was changed to make it fit, and what is still to be done. */
  readonly notes: readonly string[];
}

const COPIED = ['scores', 'conditions', 'abilities', 'houseRules'] as const;
const quoted = (name: string): string => `“${labelOf(name)}”`;

function entriesUnder(map: unknown, key: string): [string, unknown][] {
  const part = partOf(map, keyIn(map, key, []));
  return Object.entries(isMapping(part) ? part : {});
}

/** A score is named in formulas, and as a key of `scores`, `add`, `set` and a fighter. */
function withScoreRenamed(recipe: unknown, from: string, to: string): unknown {
  const word = new RegExp(`(?<![\\w.]|\\w-)${from}(?![\\w-])`, 'g');
  return mapped(recipe, (key, part) => [
    key === from ? to : key,
    typeof part === 'string' && key !== 'say' ? part.replace(word, to) : part,
  ]);
}

/** What the example gives its own fighters, or switches on, that the user's scenario may lack. */
function stillToDo(recipe: unknown, inForce: readonly string[]): string[] {
  const party = valueAt(recipe, ['sides', 0]);
  const needed = (partOf(recipe, 'rules') as string[] | undefined) ?? [];
  return [
    ...entriesUnder(recipe, 'abilities').map(([name]) => `Tick who has ${quoted(name)}.`),
    ...entriesUnder(recipe, 'scores')
      .filter(([name]) => valueAt(party, ['fighters', 0, name]) !== undefined)
      .map(([name]) => `Under Scores, give someone some ${quoted(name)}.`),
    ...entriesUnder(party, 'tactics').map(
      ([name, label]) =>
        `Its first choice is taken, unless a side or a fighter has the tactic “${name}: ${String(label)}”. Write that in Text.`,
    ),
    ...needed
      .filter((id) => !inForce.includes(id))
      .map((id) => `The example also plays with ${quoted(id)}, which you can switch on under Rules.`),
  ];
}

const errorsIn = (reading: ReturnType<typeof readScenario>): string[] =>
  isLeft(reading) ? reading.left.problems.map(({ message }) => message) : [];

/** It throws a `Stop` if the recipe is there already, or would bring errors with it. */
export function addRecipe({ text, recipe: recipeText }: RecipeRequest): Addition {
  const [{ sides, ...own }, before] = [readOwnRules(text), readScenario(text)];
  const played = isRight(before) ? before.right.scenario : undefined;
  let scenario = parsed(text).source?.value;
  const notes = new Set<string>();
  let recipe = mapped(parsed(recipeText).source?.value, (key, part) => {
    if (key !== 'side' || sides[0] === undefined) return [key, part];
    notes.add(`It holds only for the side “${sides[0]}”.`);
    return [key, sides[0]];
  });

  const isThere = (section: string, name: string, body: unknown): boolean =>
    entriesUnder(scenario, section).some(([key, part]) => fold(key) === fold(name) && isSame(part, body));
  const section = SECTIONS.find((each) => entriesUnder(recipe, each).length > 0) ?? 'houseRules';
  if (entriesUnder(recipe, section).every(([name, body]) => isThere(section, name, body)))
    throw new Stop('bad-input', 'Your scenario has this already.');

  const borrowed = played ? writtenRulesOf(played).map(({ id }) => id) : [];
  const taken = [...own.taken, ...borrowed];
  for (const kind of COPIED)
    for (const [name, body] of entriesUnder(recipe, kind)) {
      if (kind === 'conditions' && isThere(kind, name, body)) {
        recipe = edited(recipe, [kind], withKey(partOf(recipe, kind), name, undefined));
        continue;
      }
      const free = freeName(name, taken);
      taken.push(free);
      if (free === name) continue;
      notes.add(`The name ${quoted(name)} was taken, so here it is ${quoted(free)}.`);
      recipe =
        kind === 'scores'
          ? withScoreRenamed(recipe, name, free)
          : renamed(recipe, { section: kind, key: name, id: name }, free);
    }
  for (const kind of COPIED)
    for (const [name, body] of entriesUnder(recipe, kind))
      scenario = edited(scenario, [keyIn(scenario, kind, []), name], body);

  const old = errorsIn(before);
  const [misfit] = errorsIn(readScenario(scenario as Mapping)).filter((message) => !old.includes(message));
  if (misfit !== undefined)
    throw new Stop(
      'bad-input',
      `It does not fit the game that you are playing, so it was not added. ${misfit}`,
    );
  return {
    scenario,
    main: { section, key: entriesUnder(recipe, section)[0]?.[0] ?? '' },
    notes: [...notes, ...stillToDo(recipe, Object.keys(played?.rules ?? {}))],
  };
}
