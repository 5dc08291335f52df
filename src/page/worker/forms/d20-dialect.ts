import { listOptions } from '../../../analysis/rules/list-options.js';
import { partsOfRule, type WrittenRule } from '../../../language/written-rule.js';
import { declared } from '../../../scenario/d20/declarations.js';
import { DEFAULT_REST } from '../../../scenario/d20/encounters.js';
import { rejoined } from '../../../scenario/d20/fighter-entry.js';
import { readDefinitions, type Definitions } from '../../../scenario/definitions/read-definitions.js';
import type { Outline } from '../../../scenario/document.js';
import { BESTIARY } from '../../../scenario/library/bestiary.js';
import { builtInRuleset } from '../../../scenario/rulesets.js';
import { looksLikeStatBlock } from '../../../scenario/stat-blocks/parse-stat-block.js';
import { BUILT_IN_RULES, type Catalogue } from '../../../systems/catalogue.js';
import { RESTS } from '../../../systems/d20/expedition/encounter.js';
import { SPELL_OPTIONS, type SpellRow } from '../../../systems/d20/rules/magic/spell-options.js';
import { layersOfRuleset, resolveRules } from '../../../systems/d20/rules/resolve-rules.js';
import { DEFAULT_RULESET } from '../../../systems/d20/rules/rulesets.js';
import type { Form, Offer } from '../../forms/form.js';
import { isMapping } from '../../state/plain-data.js';
import { FIELD, fighterKeys, tacticKeys } from './d20-keys.js';
import { portraitOf } from './d20-portrait.js';
import { type Dialect, FACELESS, inOrder, menuKey, offerOf, typedKey, unheard } from './dialect.js';

const CASTINGS = typedKey(
  'Castings',
  'How many slots it brings, unless they have spell slots of their own.',
  { default: 1 },
);

function aboutSpell({ effect, dice, perLevel, targets, ac }: SpellRow): string {
  const amount = perLevel ? `${dice} for each of the caster's levels` : dice;
  return {
    damage: `It does damage of ${amount}${targets > 1 ? `, to as many as ${targets} foes` : ''}.`,
    sleep: `It puts foes to sleep, with hit dice of up to ${amount} in all.`,
    heal: `It heals ${amount}.`,
    ward: `It gives the caster AC ${ac}.`,
  }[effect];
}

function offersOf(
  { written }: Definitions,
  inForce: Catalogue,
  rows: Readonly<Record<string, SpellRow>>,
): Form['offers'] {
  const abilities = written
    .namesOf('ability')
    .flatMap((name) => written.find('ability', name, unheard()) ?? []);
  const levelOf = (rule: WrittenRule): number | undefined =>
    partsOfRule(rule).find(({ level }) => level !== undefined)?.level;
  const spell = (offer: Offer, level = 1): Offer => ({
    ...offer,
    summary: `Level ${level}. ${offer.summary}`,
    amount: CASTINGS,
  });
  const traits = Object.entries(listOptions(declared(inForce, 'traits'))).map(
    ([id, { summary, accepts }]) => ({
      ...{ id, summary, options: {} },
      ...(accepts.number && { amount: typedKey('Amount', summary, { default: 1 }) }),
    }),
  );
  return {
    spells: inOrder([
      ...abilities.filter(levelOf).map((rule) => spell(offerOf(rule), levelOf(rule))),
      ...Object.entries(rows).map(([id, row]) =>
        spell({ id, summary: aboutSpell(row), options: {} }, row.level),
      ),
    ]),
    abilities: inOrder(abilities.filter((rule) => !levelOf(rule)).map(offerOf)),
    traits: inOrder(traits),
  };
}

export function d20Dialect(outline: Outline, ruleset: string | undefined): Dialect {
  const defined = readDefinitions([outline], BUILT_IN_RULES);
  const { fighter, rules: rulesField } = defined.documents;
  const portraits: Dialect['portraits'] = (entries) =>
    entries.map((entry) => {
      const own = fighter.read(entry, unheard());
      const filled = own && defined.fillIn(own);
      // A template that is not known gives no name, and figures without it would mislead.
      return filled && (own.values.like === undefined || filled.values !== own.values)
        ? portraitOf(filled, defined)
        : FACELESS;
    });
  const form: Dialect['form'] = () => {
    const catalogue = defined.written.catalogue();
    const base = layersOfRuleset(builtInRuleset(ruleset ?? '') ?? DEFAULT_RULESET);
    const { rules } = resolveRules([...base, ...defined.layers(rulesField)], catalogue);
    const inForce = new Map([...catalogue].filter(([id]) => id in rules));
    const rows = (rules['spells']?.['list'] ?? SPELL_OPTIONS.list.default) as Record<string, SpellRow>;
    const own = Object.keys(isMapping(outline.values.templates) ? outline.values.templates : {});
    const ids = [...new Set([...own, ...[...BESTIARY.keys()].sort()])];
    return {
      ...{
        kind: 'd20',
        id: 'd20',
        title: '',
        summary: '',
        rulings: [],
        member: 'character',
        mostSides: Infinity,
      },
      newcomer: { armour: 'mail', weapon: 'sword' },
      ...fighterKeys(defined.tables, inForce),
      attack: { damage: typedKey('Damage', 'Dice, such as 1d6+1.') },
      tactics: tacticKeys(inForce),
      rules: defined.written.all
        .filter(({ kind }) => !kind)
        .map((rule) => ({ ...offerOf(rule), isUsual: true })),
      monsters: portraits(ids.map((like) => ({ like }))).map((each, at) => ({
        ...each,
        id: ids[at] ?? '',
        isOwn: at < own.length,
      })),
      offers: offersOf(defined, inForce, rows),
      field: FIELD,
      encounter: {
        rest: menuKey('Rest after it', 'The longest rest that the party can take.', RESTS, {
          default: DEFAULT_REST,
        }),
      },
      options: {},
    };
  };
  const inFull: Dialect['inFull'] = (written) => {
    const entry = rejoined(written, fighter);
    if (typeof entry === 'string') return looksLikeStatBlock(entry) ? { stats: entry } : { like: entry };
    return isMapping(entry) ? entry : {};
  };
  return { form, portraits, inFull };
}
