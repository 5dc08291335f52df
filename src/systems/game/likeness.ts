import { onceEach } from '../../base/remembering.js';
import { HP } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { namesInAmount, partsOfRule, splitName, type WrittenRule } from '../../language/written-rule.js';
import type { Book } from './book.js';
import type { Build } from './figure.js';
import type { Play } from './play.js';

interface Reads {
  readonly keys: readonly string[];
  readonly marks: readonly string[];
  readonly modifiers: ReadonlySet<string>;
}

/** What some formulas could read, for anyone. */
function readBy(amounts: readonly Amount[], { game, glossary, options, scenario }: Book): Reads {
  const [keys, marks, modifiers] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const all = new Set(amounts);
  for (const amount of all)
    for (const word of namesInAmount(amount)) {
      const meaning = glossary.find(splitName(word).word);
      if (meaning?.kind === 'mark') marks.add(meaning.name);
      if (meaning?.kind === 'modifier') modifiers.add(meaning.name);
      if (meaning?.kind === 'option') all.add(options[meaning.name] ?? 0);
      const name = meaning?.name === 'maxHp' ? HP : meaning?.name;
      const key = [...game.scores, ...game.formulas].find((each) => each.name === name);
      if (!key || keys.has(key.name)) continue;
      keys.add(key.name);
      all.add(key.default);
      for (const { values } of scenario.fighters)
        if (typeof values[key.name] === 'string') all.add(values[key.name] as string);
    }
  return { keys: [...keys], marks: [...marks], modifiers };
}

/** `Play.lazily` for what is compiled from some of the game's own formulas. Builds that agree in all that those read share it. */
export function lazilyFrom<T>(
  play: Play,
  amounts: readonly Amount[],
  make: (build: Build) => T,
): (build: Build) => T {
  const { keys, marks, modifiers } = readBy(amounts, play.book);
  // What a rule adds to a modifier may turn on anything.
  const adds = onceEach((rule: WrittenRule) =>
    partsOfRule(rule).some((part) => part.modifiers?.some(([name]) => modifiers.has(name))),
  );
  const made = new Map<string, T>();
  return play.lazily((build) => {
    if (build.attack || build.rules.some(([rule]) => adds(rule))) return make(build);
    const { values, side, hpBonus, attacks } = build.sheet;
    const likeness = JSON.stringify([
      keys.map((key) => values[key]),
      side,
      hpBonus,
      marks.map((mark) => build.has(mark)),
      attacks?.length,
    ]);
    const known = made.get(likeness) ?? make(build);
    made.set(likeness, known);
    return known;
  });
}
