import type { FighterTest, Range, Share, Situation, WeaponTest } from './situation.js';

export type Phrase = string | false | undefined;

export const joined = (phrases: readonly Phrase[], by: string): string => phrases.filter(Boolean).join(by);
const or = (words: readonly string[]): string => words.join(' or ');

export function rangeText(range: Range | Share): string {
  const unit = 'percent' in range ? '%' : '';
  if ('below' in range) return `under ${range.below}%`;
  if ('above' in range) return `over ${range.above}%`;
  const { min, max } = range;
  if (min === undefined) return `at most ${max}${unit}`;
  if (max === undefined) return `at least ${min}${unit}`;
  return min === max ? `${min}${unit}` : `${min}${unit} to ${max}${unit}`;
}

const ranges = (list: readonly Range[]): string => or(list.map(rangeText));

function weaponText({ type, twoHanded, magic, silver, melee }: WeaponTest): string {
  const either = (flag: boolean | undefined, yes: string, no: string): Phrase =>
    flag !== undefined && (flag ? yes : no);
  return joined(
    [
      'any',
      either(magic, 'magic', 'non-magic'),
      either(silver, 'silver', 'non-silver'),
      either(melee, 'melee', 'missile'),
      type ? or(type.map((tag) => (tag === 'natural' ? 'natural attack' : tag))) : 'weapon',
      either(twoHanded, 'in two hands', 'not in two hands'),
    ],
    ' ',
  );
}

function shieldText(tag: string): string {
  if (tag === 'any') return 'a shield';
  return tag === 'none' ? 'no shield' : `a shield of type ${tag}`;
}

function fighterText(who: string, test: FighterTest): string {
  const facts = [
    test.class && `is of class ${or(test.class)}`,
    test.kind && `is of kind ${or(test.kind)}`,
    test.size && `is ${or(test.size.map((size) => `${size}-sized`))}`,
    test.level && `is of level ${ranges(test.level)}`,
    test.armour && `wears ${or(test.armour.map((tag) => (tag === 'none' ? 'no armour' : tag)))}`,
    test.shield && `has ${or(test.shield.map(shieldText))}`,
    test.weapon && `holds ${or(test.weapon.map(weaponText))}`,
    test.trait && `has the trait ${or(test.trait)}`,
    test.condition && `has the condition ${or(test.condition)}`,
    test.hp && `has ${ranges(test.hp)} hit points`,
  ];
  return `${who} ${joined(facts, ' and ')}`;
}

function situationText(situation: Situation): string {
  const { weapon, attacker, defender, self, target, side, type, round, natural, critical, formula } =
    situation;
  return joined(
    [
      weapon && `the weapon is ${or(weapon.map(weaponText))}`,
      attacker && fighterText('the attacker', attacker),
      defender && fighterText('the defender', defender),
      self && fighterText('self', self),
      target && fighterText('the target', target),
      side && `self is on the side ${or(side)}`,
      type && `the damage is ${or(type)}`,
      round && `the round is ${ranges(round)}`,
      natural && `the natural roll is ${ranges(natural)}`,
      critical !== undefined && `the hit is ${critical ? '' : 'not '}a critical`,
      // In a game, a test of the side alone has the formula 1.
      formula !== undefined && !(side && formula === '1') && String(formula),
    ],
    ' and ',
  );
}

export const describeSituations = (situations: readonly Situation[]): string =>
  situations.map(situationText).join(', or ');
