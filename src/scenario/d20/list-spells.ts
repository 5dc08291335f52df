import { joined } from '../../base/lists.js';
import { sortedMap } from '../../base/sorted-keys.js';
import { show, Vocabulary } from '../../base/spelling.js';
import type { OptionValue } from '../../engine/option.js';
import { nameOfRule, partsOfRule, type WrittenRule } from '../../language/written-rule.js';
import { nameOfAction } from '../../systems/d20/language/action.js';
import { SPELL_OPTIONS } from '../../systems/d20/rules/magic/spell-options.js';
import type { RuleLayer } from '../../systems/d20/rules/resolve-rules.js';
import type { WrittenRules } from '../definitions/written-rules.js';
import type { ListedAbility } from '../language/listed-abilities.js';
import { placeIn } from '../language/located.js';
import { library } from '../library/library.js';
import { SPELL_NAMES } from '../library/spells.js';
import type { Place } from '../place.js';
import { abilityListsOfArms } from './check-language.js';
import type { CheckedFighter } from './fighter-field.js';

/** The names of a rule's actions that have a level. */
const spellsIn = (rule: WrittenRule | undefined): string[] =>
  rule
    ? partsOfRule(rule).flatMap((part) => (part.level === undefined ? [] : [nameOfAction(rule, part)]))
    : [];

/** The names of the rows that these layers add to `rules.spells.list`, or change. */
export const rowsIn = (layers: readonly RuleLayer[]): string[] =>
  layers.flatMap(({ rules: { spells } }) =>
    typeof spells === 'object' ? Object.keys(spells['list'] ?? {}) : [],
  );

/**
 * Makes `spells` and `abilities` agree: whichever a spell was listed under, it ends up counted in `spells`, and among
 * the abilities unless it is a row. A name means the user's own rule, or else a row, or else the library's.
 */
export class SpellLister {
  private readonly own: readonly WrittenRule[];
  private stated: readonly string[] | undefined;

  /** @param statedRows Asked only if someone lists a name that is not a built-in row. */
  constructor(
    private readonly written: WrittenRules,
    private readonly statedRows: () => readonly string[],
    private readonly hasPlugin: boolean,
  ) {
    this.own = written.all.filter((rule) => spellsIn(rule).length > 0);
    for (const rule of this.own) {
      const name = nameOfRule(rule);
      if (rule.kind === 'condition')
        placeIn(rule).refuse(
          `A condition cannot give a spell. Make ${name} an ability, with "when" to test for the condition.`,
        );
      else if (this.rows.includes(name))
        placeIn(rule).refuse(`The spell ${name} is also written under rules.spells.list. Keep one.`);
    }
  }

  private get rows(): readonly string[] {
    return (this.stated ??= this.statedRows());
  }

  private isRow(name: string): boolean {
    if (this.own.some((rule) => nameOfRule(rule) === name)) return false;
    return Object.hasOwn(SPELL_OPTIONS.list.default, name) || this.rows.includes(name);
  }

  /** Under `abilities`, any ability comes before a row, but for the library's spells. */
  private isRowAsAbility(name: string): boolean {
    if (!this.isRow(name)) return false;
    const isOwn = this.written.all.some((rule) => rule.kind === 'ability' && nameOfRule(rule) === name);
    return !isOwn && (!Object.hasOwn(library().abilities, name) || SPELL_NAMES.includes(name));
  }

  withSpells(fighter: CheckedFighter): CheckedFighter {
    const { values, places } = fighter;
    const { spells: stated = {} } = values as { spells?: Readonly<Record<string, OptionValue>> };
    const home = (places as { spells?: Place }).spells ?? fighter.place;
    const counts = new Map<string, number>();
    const abilities: ListedAbility[] = [];
    const refuseOptions = ({ name, options, place }: ListedAbility): void => {
      if (options !== true) place.refuse(`${name} takes no options here. Change it under rules.spells.list.`);
    };
    for (const ability of values.abilities ?? []) {
      if (this.isRowAsAbility(ability.name)) {
        refuseOptions(ability);
        counts.set(ability.name, 1);
      } else abilities.push(ability);
    }
    for (const [name, value] of Object.entries(stated)) {
      const listed = { name, options: typeof value === 'object' ? value : true, place: home };
      const rule = this.isRow(name) ? undefined : this.find(name, home);
      counts.set(spellsIn(rule)[0] ?? name, typeof value === 'number' ? value : 1);
      if (rule?.kind !== 'ability') refuseOptions(listed);
      else if (!abilities.some((each) => this.written.find('ability', each.name, each.place) === rule))
        abilities.push(listed);
      else if (listed.options !== true)
        home.refuse(`${name} is under "abilities" too. Give its options there.`);
    }
    const all = joined([abilities, ...abilityListsOfArms(fighter)]);
    const rules = [
      ...all.map(({ name, place }) => this.written.find('ability', name, place)),
      ...this.own.filter(({ kind }) => !kind),
    ];
    for (const names of rules.map(spellsIn))
      for (const [index, name] of names.entries())
        if (!counts.has(name)) counts.set(name, Number(index === 0));
    if (counts.size === 0) return fighter;
    const spells = { spells: sortedMap([...counts]) };
    return {
      ...fighter,
      values: { ...values, abilities, ...spells },
      places: { ...{ spells: places.abilities }, ...places },
    };
  }

  /** Undefined for a spell that is left to a plugin, and after an error. */
  private find(name: string, place: Place): WrittenRule | undefined {
    const rule =
      this.own.find((each) => nameOfRule(each) === name) ?? this.written.find('ability', name, place);
    if (spellsIn(rule).length > 0) return rule;
    const known = new Vocabulary([
      ...new Set([
        ...Object.keys(SPELL_OPTIONS.list.default),
        ...this.rows,
        ...this.own.map(nameOfRule),
        ...SPELL_NAMES,
      ]),
    ]);
    if (this.hasPlugin) {
      if (known.near(name) !== undefined)
        place.warn(`The spell ${show(name)} is left to a plugin. ${known.advice(name)}`);
    } else if (rule) place.refuse(`${name} is no spell, since it has no "level". List it under "abilities".`);
    else
      place.refuse(
        `There is no spell ${show(name)}. ${place.advice(known, name)} Add your own under "abilities", with a "level".`,
      );
    return undefined;
  }
}
