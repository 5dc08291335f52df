import { fold } from '../../base/spelling.js';
import { nameOfRule, type WrittenRule } from '../../language/written-rule.js';
import { readRelative } from '../../load/read-file.js';
import type { ScenarioFile } from '../../load/scenario-file.js';
import { KEY_SYNONYMS } from '../../scenario/key-synonyms.js';
import { isMapValue } from '../../scenario/fields/field.js';
import { mapping } from '../../scenario/fields/mapping.js';
import { Draft, splitRules } from '../../scenario/game/draft.js';
import { gameFighterField } from '../../scenario/game/fighter-field.js';
import { ADDING_KEYS, GAME_FILE, type Layer } from '../../scenario/game/game-file.js';
import { loadGame } from '../../scenario/game/load-game.js';
import { GAME_SCENARIO_KEYS } from '../../scenario/game/resolve-game.js';
import { Findings, Place } from '../../scenario/place.js';
import type { Source } from '../../scenario/source/read-source.js';
import { GAME } from '../../systems/game/scenario.js';
import { type Dialect, keyIn, under, withValue } from './written.js';

const OUTLINE = mapping(GAME_SCENARIO_KEYS, { noun: 'key', synonyms: KEY_SYNONYMS });

type Section = keyof Layer['places'];

const KEY_SECTIONS: readonly Section[] = ['scores', 'dice', 'formulas'];
const RULE_KINDS: Partial<Record<Section, WrittenRule['kind']>> = {
  rules: undefined,
  houseRules: undefined,
  abilities: 'ability',
  conditions: 'condition',
};
/** Those in which an entry replaces only the one of its name. */
const NAMED_SECTIONS = [...Object.keys(ADDING_KEYS), 'moments', 'saves'];

/** What is written at a place in a scenario, a game file or a preset. */
const writtenAt = ({ origin, path }: Place): unknown =>
  path.reduce((node, step) => (node as Record<string, unknown>)[step], (origin as Source).value);

const entryIn = (map: unknown, name: string): [string, unknown] | undefined =>
  Object.entries(isMapValue(map) ? map : {}).find(([each]) => fold(each) === fold(name));

/** A scenario's game as it was written, for paths to find their way about in. The scenario must be sound. */
export class WrittenGame {
  readonly dialect: Dialect;
  /**
   * The scenario. Whatever a path reaches into has been copied into it from the file or preset that holds it,
   * since a part that is written there replaces the whole of theirs.
   */
  document: unknown;

  private constructor(
    readonly draft: Draft,
    source: Source,
  ) {
    const fighter = gameFighterField({
      scores: draft.scores,
      formulas: draft.formulas,
      options: draft.options,
      decisions: new Map(),
    });
    const known = new Map<string, string | undefined>([['combatants', 'fighters']]);
    this.document = source.value;
    this.dialect = {
      topKey: (typed) => keyIn(OUTLINE, typed),
      innerKey(typed) {
        if (!known.has(typed)) known.set(typed, keyIn(fighter, typed));
        return known.get(typed);
      },
      gearKeys: [],
    };
  }

  /** Undefined for a scenario with no game. */
  static of({ source }: ScenarioFile): WrittenGame | undefined {
    const root = new Place(new Findings(), source);
    const outline = OUTLINE.read(source.value, root);
    const readFile = source.file === undefined ? undefined : readRelative;
    const loaded = outline?.places.game && loadGame(outline.values.game, outline.places.game, readFile);
    return loaded && new WrittenGame(new Draft([...loaded.layers, outline], root), source);
  }

  /** The names that are a path by themselves. */
  get switches(): string[] {
    return [...this.draft.options.map(({ name }) => name), ...this.draft.rules.map(({ id }) => id)];
  }

  /** The keys that lead to a setting of the game, if a path is of one. Options and switches are all under `rules`. */
  addressOf(keys: readonly string[]): string[] | undefined {
    const isInGame = keys.length > 1 && this.dialect.topKey(keys[0] ?? '') === GAME;
    const [head = '', name, ...rest] = isInGame ? keys.slice(1) : keys;
    const section = (isInGame ? keyIn(GAME_FILE, head) : this.dialect.topKey(head)) as Section | undefined;
    if (section === undefined || !(isInGame || section in ADDING_KEYS))
      return isInGame ? this.addressOf(['rules', ...keys.slice(1)]) : undefined;
    if (name === undefined || !NAMED_SECTIONS.includes(section)) {
      if (!isInGame) return undefined;
      const place = this.draft.layers.slice(0, -1).findLast(({ places }) => places[section])?.places[section];
      return [...this.copied([GAME, section], place && writtenAt(place)), ...keys.slice(2)];
    }
    if (section === 'options') return ['rules', name, ...rest.filter((key) => fold(key) !== 'default')];
    if (section === 'rules' && fold(name) === GAME && rest.length > 0) return ['rules', ...rest];
    if (section in RULE_KINDS) return this.inRule(section, name, rest);
    const sections = KEY_SECTIONS.includes(section) ? KEY_SECTIONS : [section];
    const found = this.entry(sections, name);
    if (!found) return [...(isInGame ? this.copied([GAME], undefined) : []), section, name, ...rest];
    const isDefault = sections === KEY_SECTIONS && rest.every((key) => fold(key) === 'default');
    return [...found.keys, ...(isDefault ? (isMapValue(found.value) ? ['default'] : []) : rest)];
  }

  private inRule(section: Section, name: string, rest: readonly string[]): string[] {
    const rule =
      section === 'rules'
        ? this.draft.rules.find(({ id }) => fold(id) === fold(name))
        : this.draft.ruleNamed(RULE_KINDS[section], name);
    if (!rule) return ['rules', name, ...rest];
    const [option, ...deeper] = rest.length > 1 && fold(rest[0] ?? '') === 'options' ? rest.slice(1) : rest;
    if (option === undefined) return ['rules', rule.id];
    if (deeper.length === 0 && entryIn(rule.options, option)) return ['rules', rule.id, option];
    const sections = (Object.keys(RULE_KINDS) as Section[]).filter((each) => RULE_KINDS[each] === rule.kind);
    const found = this.entry(sections, nameOfRule(rule));
    return [...(found?.keys ?? ['rules', rule.id]), ...rest];
  }

  /** The entry of this name that is in force, and where the document has it. */
  private entry(sections: readonly Section[], name: string): { keys: string[]; value: unknown } | undefined {
    const { layers } = this.draft;
    for (const layer of layers.toReversed()) {
      for (const section of sections) {
        const place = layer.places[section];
        const found =
          place && entryIn(section === 'rules' ? splitRules(layer).defined : writtenAt(place), name);
        if (!found) continue;
        const [spelt, value] = found;
        // Under `rules` a copy would displace a switch of the same name, and at the top a path there means a switch.
        const keys = [section === 'rules' ? 'houseRules' : section, spelt];
        return { keys: this.copied(layer === layers.at(-1) ? keys : [GAME, ...keys], value), value };
      }
    }
    return undefined;
  }

  private copied(keys: string[], value: unknown): string[] {
    const set = (where: readonly string[], to: unknown): void => {
      this.document = withValue(this.document, where.join('.'), where, to, 0, this.dialect);
    };
    const game = under(this.document, GAME, 0, this.dialect);
    if (keys[0] === GAME && !isMapValue(game)) set([GAME], { extends: game });
    if (value !== undefined) set(keys, value);
    return keys;
  }
}
