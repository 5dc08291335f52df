// Reads what a hit does besides its damage.
import type { Attack } from './attack.js';
import { damagesIn } from './damage.js';
import { doesAnything, type Effect, effectOf, inFight, ongoingIn, optionsOf, savesIn } from './effect.js';
import type { Abilities, Kit } from './kit.js';
import { largestIn, sentencesOf } from './words.js';

const GRAPPLES = /\b(?:is|be|and) grappled|has the grappled|attaches to/;
const PRESSES = /has advantage on (?:its |the )?attack rolls?(?: to do so)?\./;
const SWALLOWS = /\b(?:is|be)(?: also)? swallowed/;
const DRAINS = /hit point maximum (?:is )?(?:reduced|decreases) by an amount|or have its hit point maximum/;

/** The preset's own ability for an effect, where it has one, and otherwise the general one. */
function addEffect(effect: Effect, text: string, abilities: Abilities, kit: Kit): boolean {
  const { dice, type, save, dc, halves, condition, rounds, repeats, poisons, ongoing, worse, worseDc } =
    effect;
  const largest = largestIn(text);
  if (largest === undefined && dc !== undefined && !worse) {
    if (type === 'poison' && save === 'con' && !condition)
      return abilities.add('venom', { dice, dc, halves });
    if (condition === 'prone' && save === 'str' && !dice) return abilities.add('knockdown', { dc });
    const isGhoulish = condition === 'paralysed' && repeats && rounds === 10 && !poisons && !dice;
    if (isGhoulish && save === 'con' && /undead/.test(text))
      return abilities.add('paralysing-touch', { dc, sparesElves: /\belf\b/.test(text) || undefined });
  }
  if (condition === 'smouldering' && ongoing === '1d10' && !dice && !dc) return abilities.add('ignite');
  const isAdded = abilities.add('rider', { ...optionsOf(effect, kit), largest });
  if (!worse || dc === undefined) return isAdded;
  kit.rulings.add('What comes of failing a save badly has a save of its own, with the same chance.');
  return abilities.add('rider', {
    save,
    dc: worseDc ?? dc - 4,
    condition: worse,
    rounds,
    poisons: condition === 'poisoned',
  });
}

/** Has an attack swallow its victim, as some words describe. */
export function addSwallow(text: string, abilities: Abilities, kit: Kit): boolean {
  const [sentence = ''] = sentencesOf(text).filter((each) => SWALLOWS.test(each));
  const { ongoing = '0' } = ongoingIn(text);
  return (
    abilities.add('swallow', {
      dc: savesIn(sentence)[0]?.dc,
      largest: largestIn(text) ?? 6,
      holds: /only one (?:creature|target)/.test(text) ? 1 : 10,
    }) && kit.share('ongoing', ongoing)
  );
}

/** Adds the abilities for the rest of an attack's words, and gives whether they leave nothing out. */
export function readRiders({ rest, abilities, damages, entry }: Attack, kit: Kit): boolean {
  if (!/[a-z]/.test(rest)) return true;
  let sentences = sentencesOf(inFight(rest));
  let isWhole = true;
  /** Takes the sentences that match out of those that are left. */
  const take = (pattern: RegExp): string => {
    const taken = sentences.filter((each) => pattern.test(each));
    sentences = sentences.filter((each) => !pattern.test(each));
    return taken.join(' ');
  };
  if (SWALLOWS.test(rest)) isWhole = addSwallow(take(/swallow/), abilities, kit);
  if (DRAINS.test(rest)) {
    const text = take(/hit point maximum|reduction lasts/);
    const part = damages.slice(1).find(({ type }) => text.includes(`the ${type} damage`));
    abilities.add('life-drain', {
      dc: savesIn(text)[0]?.dc,
      dice: part?.dice,
      heals: /regains/.test(text) || undefined,
    });
  }
  const run = take(/moved \d+\+ feet straight/);
  if (run)
    isWhole &&= abilities.add('charge', { dice: damagesIn(run)[0]?.dice ?? 0, dc: 0 }) && !/prone/.test(run);
  const grapple = sentences.find((each) => GRAPPLES.test(each));
  if (grapple !== undefined && savesIn(grapple).length === 0) {
    const { ongoing, left } = ongoingIn(take(/grappl|attach|at the start of each|^in addition, at/));
    abilities.add('grab', {
      restrains: /restrained/.test(left) || undefined,
      crushes: ongoing !== undefined || undefined,
      largest: largestIn(grapple) ?? largestIn(entry.text.split('hit:')[0] ?? ''),
    });
    if (PRESSES.test(left)) abilities.add('grappler');
    const more = effectOf(left.replace(/restrained/g, '').replace(PRESSES, ''));
    isWhole &&=
      (ongoing === undefined || kit.share('ongoing', ongoing)) && more.isWhole && !doesAnything(more);
    isWhole &&= !/detach(?:es)? after|does so after|doesn't attack/.test(left);
  }
  const text = sentences.join(' ');
  const effect = effectOf(text, true);
  // Damage that turns on something, such as a charge, must not come with every hit.
  const isChancy =
    effect.dc === undefined &&
    /(?:^|, |# )(?:and |or )?if (?!the target is a (?:creature|\w+ or smaller))/.test(
      text.replace(/#+/g, '#'),
    );
  if (!doesAnything(effect)) return isWhole && effect.isWhole && !GRAPPLES.test(text) && !/\dd\d/.test(text);
  if (isChancy || (effect.dc === undefined && effect.dice !== undefined)) return false;
  return addEffect(effect, text, abilities, kit) && isWhole && effect.isWhole;
}
