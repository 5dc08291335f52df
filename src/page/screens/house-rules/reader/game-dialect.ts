import { fold } from '../../../../base/spelling.js';
import { HP, raisedWith, UNRAISED } from '../../../../language/game.js';
import { hasTarget } from '../../../../language/written-rule.js';
import { bodiesOf, wordsInAmount } from '../../../../scenario/game/bodies.js';
import { ALONE, FACING } from '../../../../scenario/game/check-formulas.js';
import { GameCheck } from '../../../../scenario/game/check-game.js';
import { BUILT_IN_MOMENTS, gamePart, spellingsOf } from '../../../../scenario/game/dialect.js';
import { Draft } from '../../../../scenario/game/draft.js';
import { ADDING_KEYS } from '../../../../scenario/game/game-file.js';
import { loadGame } from '../../../../scenario/game/load-game.js';
import { readSwitches } from '../../../../scenario/game/switches.js';
import { mapping } from '../../../../scenario/fields/mapping.js';
import { effectsField } from '../../../../scenario/language/effects-field.js';
import { atMoment } from '../../../../scenario/language/part-field.js';
import type { Place } from '../../../../scenario/place.js';
import { isBlowsDamage } from '../../../../systems/game/glossary.js';
import type { EffectMenu, Key } from '../menus.js';
import { asChoices, conditionChoices, type Dialect, momentMenu, sharedMenus, testsIn } from './dialect.js';
import { keysOfSchema, withChoices } from './schema-keys.js';

const ADDITIONS = mapping(ADDING_KEYS, { noun: 'key' });
const A_NUMBER: Key = { about: '', holds: 'text', choices: [] };

export function gameDialect(
  value: unknown,
  game: unknown,
  root: Place,
  sides: readonly string[],
): Dialect | undefined {
  const [loaded, own] = [loadGame(game, root.at('game'), undefined), ADDITIONS.read(value, root)];
  if (!loaded || !own) return undefined;
  const draft = new Draft([...loaded.layers, own], root);
  const bodies = bodiesOf(draft);
  const check = new GameCheck(draft, bodies, { fighters: [], sides, switched: readSwitches(draft, []) });
  const modifiers = draft.modifiers.map(({ word }) => word);
  const keys = keysOfSchema(gamePart(modifiers));
  const scores = draft.scores.filter(({ hidden }) => !hidden).map(({ name }) => name);
  const conditions = conditionChoices(draft.rules.filter(({ kind }) => kind === 'condition'));
  const saves = asChoices([...check.saves.keys()]);
  const stepKeys = withChoices(keys.step, {
    ...{ give: conditions, end: conditions, save: saves, until: saves },
    ...(!draft.hasHp && { heal: [] }),
    ...(!modifiers.includes('toHit') && { toHit: [] }),
    ...(!draft.formulas.some(({ name }) => name === 'damage') && { damage: [] }),
  });
  const handed = (key: string): string[] => [...(check.handed.get(key) ?? [])];

  const coming = [...UNRAISED, ...[...check.raised].flatMap((each) => raisedWith(each, check.raised))];
  const inOrder = new Set([...BUILT_IN_MOMENTS.words.filter((id) => coming.includes(id)), ...coming]);
  const moments = [...inOrder].map((id) => {
    const names = handed(`on ${id}`);
    const owners = id === 'action' ? ['self', 'target'] : hasTarget(atMoment(id)) ? FACING : ALONE;
    return momentMenu(id, stepKeys, {
      tests: testsIn(keys, { owners, names }),
      barred: [],
      changeable: [...names.filter((name) => isBlowsDamage(name, id)), ...scores],
    });
  });

  const usual = keysOfSchema(effectsField).part;
  const effects = modifiers.map((name): [string, EffectMenu] => {
    const spellings = spellingsOf(name);
    const { about = '', holds = 'text' } = usual[spellings[0] ?? name] ?? {};
    const tests = testsIn(keys, { owners: FACING, names: handed(`= ${fold(name)}`) });
    // Which dice are rolled twice is the game's own business.
    return [name, { about: holds === 'flag' ? '' : about, holds, choices: [], tests, spellings }];
  });

  const marks = { condition: conditions, kind: asChoices(draft.kinds.map(({ word }) => word)) };
  return {
    rules: draft.rules,
    taken: check.glossary.words,
    menus: {
      ...sharedMenus(keys, sides),
      isGame: true,
      moments,
      effects: Object.fromEntries(effects),
      testsOfSkipping: testsIn(keys, { owners: ALONE, names: [] }),
      fighterKeys: withChoices(
        Object.fromEntries([...Object.keys(marks), ...scores].map((name) => [name, A_NUMBER])),
        marks,
      ),
      stepKeys,
      needsDc: !draft.options.some(({ name }) => name === 'dc'),
      savesWithDc: [...check.saves].flatMap(([save, test]) =>
        wordsInAmount(test).includes('dc') ? [save] : [],
      ),
      names: [
        ...scores,
        ...(scores.includes(HP) ? ['maxHp'] : []),
        ...draft.formulas.map(({ name }) => name),
      ],
    },
  };
}
