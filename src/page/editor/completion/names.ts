import type { GameListing } from '../../../analysis/rules/list-games.js';
import type { Listing } from '../../../analysis/rules/list-everything.js';
import { counted } from '../../../base/numbers.js';
import { Vocabulary } from '../../../base/spelling.js';
import { MOMENTS } from '../../../language/moments.js';
import { keyIn } from '../../state/draft.js';
import { isMapping, partOf } from '../../state/plain-data.js';

/** A word that can be typed, and what it means. */
export type Named = readonly [word: string, about: string];

export type Listings = Pick<
  Listing,
  'weapons' | 'armours' | 'shields' | 'classes' | 'library' | 'rulesets' | 'systems' | 'games'
>;

export type Table = 'weapons' | 'armours' | 'shields' | 'classes';

const at = (holder: unknown, key: string): unknown => partOf(holder, keyIn(holder, key));
const wordsIn = (value: unknown): string[] =>
  isMapping(value) ? Object.keys(value) : [value].flat().filter((each) => typeof each === 'string');

export const summarised = (entries: readonly { id: string; summary: string | null }[] = []): Named[] =>
  entries.map(({ id, summary }) => [id, summary ?? '']);

/** The names that one scenario can use, built in or its own. Its own come last, and so have the last word. */
export class Names {
  /** It is `game` wherever the scenario has a game. */
  readonly system: string;
  private readonly preset: GameListing | undefined;
  private readonly layers: readonly unknown[];

  constructor(
    private readonly whole: unknown,
    readonly listings: Listings,
  ) {
    const game = at(whole, 'game');
    const among = <T extends { id: string }>(all: readonly T[], typed: unknown): T | undefined => {
      const id = typeof typed === 'string' && new Vocabulary(all.map((each) => each.id)).find(typed);
      return all.find((each) => each.id === id);
    };
    this.system = game === undefined ? (among(listings.systems, at(whole, 'system'))?.id ?? 'd20') : 'game';
    this.preset = among(listings.games, isMapping(game) ? at(game, 'extends') : game);
    this.layers = [game, whole];
  }

  get isCampaign(): boolean {
    return at(this.whole, 'campaign') !== undefined;
  }

  /** What the scenario or its game defines under a key. */
  own(section: string, noun: string): Named[] {
    return this.layers.flatMap((layer) => {
      const defined = at(layer, section);
      return wordsIn(defined).map((name): Named => {
        const summary = at([partOf(defined, name)].flat()[0], 'summary');
        return [name, typeof summary === 'string' ? summary : `Your own ${noun}.`];
      });
    });
  }

  /** Of something that the scenario defines: the keys of one of its parts. */
  private ownWithin(sections: readonly string[], name: string, part: string): string[] {
    return this.layers.flatMap((layer) =>
      sections.flatMap((section) => wordsIn(at(at(at(layer, section), name), part))),
    );
  }

  library(kind: Listings['library'][number]['kind']): Named[] {
    return this.system === 'd20'
      ? summarised(this.listings.library.filter((each) => each.kind === kind))
      : [];
  }

  table(table: Table): Named[] {
    const { weapons, armours, shields, classes } = this.listings;
    const builtIn: Record<Table, Named[]> = {
      weapons: weapons.map(({ id, damage, hands, range }) => [
        id,
        `${damage}, ${hands === 'either' ? 'one hand or two' : counted(hands, 'hand')}${range ? ', at range' : ''}.`,
      ]),
      armours: armours.map(({ id, ac }) => [id, `Armour class ${ac}.`]),
      shields: shields.map(({ id, gold }) => [id, `Costs ${gold} gold.`]),
      classes: classes.map(({ id, hitDie }) => [id, `Its hit die is a d${hitDie}.`]),
    };
    return [...builtIn[table], ...this.own(table, table.replace(/(?<=ss)es$|s$/, ''))];
  }

  get templates(): Named[] {
    const ready = this.preset?.templates.map((id): Named => [id, 'One of this game’s fighters.']) ?? [];
    return [...this.library('monster'), ...ready, ...this.own('templates', 'fighter')];
  }

  get abilities(): Named[] {
    const builtIn = [...this.library('ability'), ...this.library('stunt')];
    return [...builtIn, ...summarised(this.preset?.abilities), ...this.own('abilities', 'ability')];
  }

  get spells(): Named[] {
    const written = this.own('abilities', 'spell').filter(([name]) =>
      [at(at(this.whole, 'abilities'), name)].flat().some((part) => at(part, 'level') !== undefined),
    );
    const rows = this.ownWithin(['rules'], 'spells', 'list').map((name): Named => [name, 'Your own spell.']);
    return [...this.library('spell'), ...rows, ...written];
  }

  get conditions(): Named[] {
    const builtIn = [...this.library('condition'), ...summarised(this.preset?.conditions)];
    return [...builtIn, ...this.own('conditions', 'condition')];
  }

  get moments(): Named[] {
    const builtIn = Object.entries(MOMENTS).map(([id, { words }]): Named => [id, `${words}.`]);
    return [...this.own('moments', 'moment').filter(([id]) => !Object.hasOwn(MOMENTS, id)), ...builtIn];
  }

  get options(): Named[] {
    return [...summarised(this.preset?.options), ...this.own('options', 'option')];
  }

  /** Those that `rules` can switch, beyond the ones in the schema. */
  get rules(): Named[] {
    const ofGame = wordsIn(at(this.layers[0], 'rules')).map((name): Named => [name, 'A rule of your game.']);
    return [...ofGame, ...summarised(this.preset?.rules), ...this.options, ...this.own('houseRules', 'rule')];
  }

  optionsOf(rule: string): Named[] {
    const { rules = [], abilities = [] } = this.preset ?? {};
    const listed = Object.entries([...rules, ...abilities].find(({ id }) => id === rule)?.options ?? {});
    const own = this.ownWithin(['rules', 'houseRules', 'abilities'], rule, 'options');
    return [
      ...listed.map(([name, usual]): Named => [name, `The default is ${usual}.`]),
      ...own.map((name): Named => [name, 'Your own option.']),
    ];
  }

  /** The scores, dice and formulas of the game and the scenario. */
  get scores(): Named[] {
    const listed = this.preset?.keys.map(({ id, summary, default: usual }): Named => [
      id,
      summary ?? `The default is ${usual}.`,
    ]);
    const own = [this.own('scores', 'score'), this.own('dice', 'dice'), this.own('formulas', 'formula')];
    return [...(listed ?? []), ...own.flat()];
  }

  /** Those that a fighter may give. */
  get openScores(): Named[] {
    const isHidden = (name: string): boolean =>
      this.layers.some((layer) => at(at(at(layer, 'scores'), name), 'hidden') === true);
    return this.scores.filter(([name]) => !isHidden(name));
  }

  get modifiers(): Named[] {
    const listed = this.preset?.modifiers.map((id): Named => [id, 'A modifier of this game.']) ?? [];
    return [...listed, ...this.own('modifiers', 'modifier')];
  }

  get tactics(): Named[] {
    return Object.entries(this.preset?.tactics ?? {}).map(([id, choices]) => [id, choices.join(', ')]);
  }

  /** What a score or a tactic of the game takes in place of a number. */
  wordsOf(key: string, isTactic: boolean): Named[] {
    const { keys = [], options = [], tactics } = this.preset ?? {};
    const listed = isTactic ? at(tactics, key) : [...keys, ...options].find(({ id }) => id === key)?.words;
    return [...wordsIn(listed), ...this.ownWithin(['scores', 'options'], key, 'words')].map((id) => [id, '']);
  }
}
