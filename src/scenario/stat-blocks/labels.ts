const NUMBER = String.raw`[-+[(]?\.?\d`;
const ANY = '[^ ,;.]';

/** The labels that can be told in running text: their spellings, and how a value must begin for a word to count as one. */
export const RUNNING_LABELS = {
  AAC: ['aac|ascending ac', NUMBER],
  AC: ['ac|armou?r class', ANY],
  HD: ['hd|hit dice', ANY],
  hp: ['hps?|hit points', NUMBER],
  level: ['level|lvl?', NUMBER],
  damage: [String.raw`damage/attacks?|damage|dmg|dam|d(?=[ :]|\d+d\d|1-\d|[2-9]-(?:[4-9]|\d\d))`, ANY],
  THAC0: ['thac[0o]', ANY],
  AB: ['ab|bab|attack bonus', NUMBER],
  defences: ['(?:special )?defen[cs]es?|sd', ANY],
  withstands: ['immun(?:e|ity|ities)|resist(?:s|ant|ances?)|magic resistance|mr', ANY],
  special: ['special(?: attacks?| abilities| qualities)?|sa|sp|sq', ANY],
  attacks: [String.raw`(?:# ?|no\.? of )?(?:attacks?|atks?|atts?)|# ?at|at(?=:? ?\d)`, ANY],
  saves: ['saves? as|saving throws?|saves?(?! or | vs| versus)|sv', ANY],
  ML: ['ml|morale', ANY],
  size: ['size|sz', ANY],
  movement: ['mv|move(?:ment)?', ANY],
  aside: [
    String.raw`al|align(?:ment)?|cl/xp|hde/xp|level/xp|cl|xp(?: value)?|na|(?:no\.?|number) (?:appearing|enc(?:ountered)?)|tt|treasure(?: type)?|hoard(?: class)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|freq(?:uency)?|% in lair|habitat|diet|organi[sz]ation|languages?`,
    ANY,
  ],
} as const;

/**
 * Further spellings of a label that stands alone, as a key, a header or a cell does, with only letters and digits kept.
 * A label says what a field is called, and the reader of each game says what it means there.
 */
const LONE_LABELS = {
  name: 'name|(?:monster|creature|npc|foe|enemy|beast)s?(?:name)?|title|nom',
  AAC: 'aac|asc(?:ending)?(?:ac|armou?rclass)|(?:ac|armou?rclass)asc(?:ending)?',
  AC: 'd?ac|ca|(?:desc(?:ending)?)?(?:ac|armou?rclass)(?:desc(?:ending)?)?|acaac',
  armour: 'armou?r',
  HD: 'hd|dv|hitdi(?:c?e)|hdhp',
  hp: '(?:avg|average|max)?(?:hps?|hitpoints?)|hitprotection|hits|pv',
  level: 'level|lvl?',
  CR: 'cr|challenge(?:rating)?',
  THAC0: 'thac[0o](?:ab|bab|attackbonus)?|tohitac0',
  AB: 'b?ab|(?:base)?(?:attack|atk|att|hit|tohit)(?:bonus|mod|modifier)|tohit|bonustohit|bth',
  attacks:
    '(?:(?:no|num|number)(?:of)?)?(?:attacks?|atks?|atts?|at)(?:perround|round|routine)?|attacksdamage|weapons?',
  damage: '(?:damage|dmg|dam)(?:(?:per)?(?:attacks?|atk|att))?',
  special: 'specials?(?:attacks?|abilit(?:y|ies)|qualit(?:y|ies)|rules)?|abilities|powers|traits',
  defences: 'specialdefen[cs]es?',
  withstands: '(?:damage|condition)?(?:immunit(?:y|ies)|resistances?)|magicresist(?:ance)?',
  vulnerable: '(?:damage)?vulnerab(?:le|ility|ilities)|weakness(?:es)?',
  saves: 'saves?(?:as)?|savingthrows?|jds',
  ML: 'morale?(?:score|rating)?|mor',
  movement: 'speed|mov|move(?:ment)?rate',
  STR: 'str|strength',
  DEX: 'dex|dexterity',
  CON: 'con|constitution',
  INT: 'int|intelligence',
  WIS: 'wis|wisdom',
  CHA: 'cha|charisma',
  WIL: 'wil|will|willpower',
  stats: 'stats|abilityscores|attributes',
  kind: 'kind|(?:creature|monster)?type',
  skills: 'skills?|skillsaves',
  senses: 'senses',
  description: 'desc|descr|description|notes?|text|details|flavou?r(?:text)?|remarks|comments?',
  aside: [
    '(?:no|num|number)(?:app(?:earing)?|enc(?:ountered)?)?|nbr|appearing|(?:in)?lair(?:probability|chance)?|percentinlair',
    'treas|loot|(?:level|challengelevel|cl|hde)xp(?:value)?|exp|experience(?:points)?|xpv|climateterrain|terrain|climate',
    'env|environments?|activitycycle|rarity|source|page|tags|aliases|layout|image|img|url|slug|index|id|ehd|hdd',
    'initiative|gear|proficiencybonus|subtype|roll(?:jds|moral)|obsidianuimode|statblock|portrait|cssclass(?:es)?',
  ].join('|'),
} as const;

/** `other` is any label that is not known. */
export type Label = keyof typeof RUNNING_LABELS | keyof typeof LONE_LABELS | 'other';

export interface Part {
  readonly label: Label;
  /** The label as it was typed. */
  readonly typed: string;
  readonly value: string;
}

const MAX_LABEL_LENGTH = 60;
const whole = (spellings: string): RegExp => new RegExp(`^(?:${spellings})$`);
const LONE = Object.entries(LONE_LABELS).map(([label, each]) => [label as Label, whole(each)] as const);
const RUNNING = Object.entries(RUNNING_LABELS).map(
  ([label, [each]]) => [label as Label, whole(each)] as const,
);

/** A collection has few labels, and repeats them for every monster. */
const remembered = new Map<string, Label>();
const MAX_REMEMBERED = 5000;

/** What a key, a header or a cell is a label for, however it is cased or spaced: `Hit Dice:`, `hit_dice`, `hitDice`. */
export function labelOf(typed: string): Label {
  if (typed.length > MAX_LABEL_LENGTH) return 'other';
  const known = remembered.get(typed);
  if (known) return known;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const label = lookUp(typed);
  remembered.set(typed, label);
  return label;
}

function lookUp(typed: string): Label {
  // A spreadsheet may keep hit dice a second time, as a plain number to sort by.
  if (/^hd ?#$/i.test(typed)) return 'aside';
  const words = typed
    .toLowerCase()
    .replace(/ø/g, '0')
    .replace(/[*_:\s]+/g, ' ')
    .trim();
  // A unit or a gloss may follow in brackets, as in "Move (ft)".
  for (const each of new Set([words, words.replace(/ ?[([].*/, '')])) {
    const letters = each.replace(/[^\p{L}\d]/gu, '');
    const found =
      LONE.find(([, form]) => form.test(letters)) ??
      RUNNING.find(([, form]) => form.test(each) || form.test(letters));
    if (found) return found[0];
  }
  return 'other';
}

export const partOf = (typed: string, value: string): Part => ({ label: labelOf(typed), typed, value });
