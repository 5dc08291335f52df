import { MOMENT_NAMES, MOMENTS } from '../../../../language/moments.js';
import { hasTarget } from '../../../../language/written-rule.js';
import { SHIELD_BROKEN } from '../../../../reducers/state.js';
import { declared } from '../../../../scenario/d20/declarations.js';
import { readDefinitions } from '../../../../scenario/definitions/read-definitions.js';
import { partFor } from '../../../../scenario/definitions/written-rules.js';
import { SCENARIO_OUTLINE } from '../../../../scenario/document.js';
import {
  AFTER_THE_BLOW,
  SCOPE_OF_SKIPPING,
  scopeOfEffect,
  scopeOfMoment,
} from '../../../../scenario/language/check-names.js';
import { EFFECT_SYNONYMS } from '../../../../scenario/language/effects-field.js';
import type { Place } from '../../../../scenario/place.js';
import { BUILT_IN_RULES } from '../../../../systems/catalogue.js';
import { FIGURES } from '../../../../systems/d20/language/names.js';
import { ABILITIES } from '../../../../systems/d20/procedure/sheet.js';
import { partOf } from '../../../state/plain-data.js';
import type { EffectMenu, Key } from '../menus.js';
import { asChoices, conditionChoices, type Dialect, momentMenu, sharedMenus, testsIn } from './dialect.js';
import { keysOfSchema, withChoices } from './schema-keys.js';

/** The effects that are stored under another name than they are written. */
const STORED_AS: Readonly<Record<string, string>> = {
  ac: 'acBonus',
  advantage: 'edge',
  disadvantage: 'edge',
};

export function d20Dialect(value: unknown, root: Place, sides: readonly string[]): Dialect | undefined {
  const outline = SCENARIO_OUTLINE.read(value, root);
  if (!outline) return undefined;
  const { written, tables } = readDefinitions([outline], BUILT_IN_RULES);
  const [rules, scores] = [written.all, written.scoreNames];
  const keys = keysOfSchema(partFor(BUILT_IN_RULES, tables));
  const conditions = conditionChoices(
    written.namesOf('condition').flatMap((name) => written.find('condition', name, root) ?? []),
  );
  const stepKeys = withChoices(keys.step, {
    give: [...conditions, { value: SHIELD_BROKEN, about: 'Their shield is broken for good.' }],
    end: conditions,
  });
  const moments = MOMENT_NAMES.map((on) => {
    const { changes } = MOMENTS[on];
    return momentMenu(on, stepKeys, {
      tests: testsIn(keys, scopeOfMoment({ on }, on)),
      barred: changes ? AFTER_THE_BLOW : hasTarget({ on }) ? [] : ['provoke'],
      changeable: [...(changes ?? []), ...scores, ...(changes ? [] : ['hp']), ...ABILITIES],
    });
  });
  const effects = Object.entries(keys.effects).map(([name, key]): [string, EffectMenu] => [
    name,
    {
      ...key,
      tests: testsIn(keys, scopeOfEffect(STORED_AS[name] ?? name, {})),
      spellings: (partOf(EFFECT_SYNONYMS, name) as string[] | undefined) ?? [],
    },
  ]);
  const suggesting = (words: readonly string[]): Key => ({
    about: '',
    holds: 'text',
    choices: asChoices(words),
  });
  return {
    rules,
    taken: [...BUILT_IN_RULES.keys(), ...Object.keys(FIGURES), ...scores],
    menus: {
      ...sharedMenus(keys, sides),
      isGame: false,
      moments,
      effects: Object.fromEntries(effects),
      testsOfSkipping: testsIn(keys, SCOPE_OF_SKIPPING),
      fighterKeys: {
        ...withChoices(keys.fighter, { condition: conditions }),
        kind: suggesting(['undead', ...tables.classes.keys()]),
        trait: suggesting(Object.keys(declared(BUILT_IN_RULES, 'traits'))),
      },
      stepKeys,
      savesWithDc: [],
      needsDc: false,
      names: [...scores, ...Object.keys(FIGURES)],
    },
  };
}
