// Reads the actions that are not plain attacks: breaths, gazes, webs and legendary actions.
import { type Attack, isAttack } from './attack.js';
import { AMOUNT, diceOf, sumOf } from './damage.js';
import { catchesOf, doesAnything, type Effect, effectOf, optionsOf } from './effect.js';
import type { Entry } from './entries.js';
import type { Kit, Options } from './kit.js';
import { namedIn, type Routine } from './multiattack.js';
import { addSwallow } from './riders.js';

/** What an ability may need to know of the rest of its monster. */
export interface Context {
  readonly kit: Kit;
  readonly entries: readonly Entry[];
  readonly attacks: readonly Attack[];
  readonly usual: Routine;
}

/** The options for one more attack, made apart from the routine. */
export const blowOf = ({ damages, bonus }: Attack): Options => ({
  dice: sumOf(damages),
  bonus,
  type: damages[0]?.type,
});

function limitsOf({ recharge, times }: Entry, kit: Kit): Options {
  if (recharge !== undefined && !kit.share('rechargeOn', Math.min(6, recharge)))
    kit.rulings.add('All its powers that recharge do so together, as the first does.');
  return { recharges: recharge !== undefined || undefined, times };
}

/** An effect that comes only on some foes, whom a general ability cannot tell from the rest. */
const NARROW =
  /(?:one|a|each) (?:\w+ or smaller )?(?:creature|target|object held or creature) (?:that is )?(?:charmed|grappled|restrained|frightened) by|creatures grappled by|one frightened|that has 0 hit points|\bfirst roar\b|underwater,/;

export const isOpenToAll = ({ text }: Entry, effect: Effect): boolean =>
  doesAnything(effect) && !NARROW.test(text.split(/dc \d/)[0] ?? '');

function addEffect(entry: Entry, effect: Effect, { kit, entries }: Context, siblings: number): boolean {
  const { abilities } = kit;
  const { text, name, recharge, times, section } = entry;
  const { dice, type, save, dc, condition, halves, repeats } = effect;
  const catches = catchesOf(text);
  const multi = entries.find((each) => /^multi-?attack/i.test(each.name))?.text ?? '';
  const mention = multi.split('. ').find((sentence) => sentence.includes(name.toLowerCase())) ?? '';
  const isSwapped = /in place of|instead of|replac/.test(mention);
  const isFree =
    section === 'bonus' ||
    (mention !== '' && !isSwapped && !/\bor (?:it )?uses?|^alternatively/.test(mention));
  if (isSwapped) kit.rulings.add(`${name} takes its whole turn, though it could stand in for one attack.`);
  if (isFree && condition === 'frightened' && save === 'wis' && repeats && catches > 2 && !dice)
    return abilities.add('frightful-presence', { dc });
  if (
    !isFree &&
    recharge === 5 &&
    siblings === 1 &&
    dice &&
    type &&
    halves &&
    dc &&
    !condition &&
    !abilities.has('breath-weapon')
  )
    return abilities.add('breath-weapon', { dice, type, save, dc, catches });
  const options = { ...optionsOf(effect, kit, /\bmagical/.test(text)), catches, ...limitsOf(entry, kit) };
  if (isFree) return abilities.add('aura', { ...options, inures: /is immune to/.test(text) || undefined });
  if (dice)
    return abilities.add('special-attack', {
      ...options,
      use: condition === 'swallowed' ? 'always' : undefined,
    });
  const isUnlimited = recharge === undefined && times === undefined;
  if (isUnlimited) kit.rulings.add(`${name} does no damage, and is used once in a fight.`);
  if (siblings > 1) kit.rulings.add(`It prefers ${name} in even rounds, if a foe is still free of it.`);
  return abilities.add('hinder', {
    ...options,
    ...(isUnlimited && { times: 1 }),
    evenRounds: siblings > 1 || undefined,
  });
}

const HEALING = new RegExp(`touches another creature[^.]*\\. the target (?:magically )?regains ${AMOUNT}`);

/** Gives whether it is modelled. `siblings` counts the actions that share its recharge, itself among them. */
export function readAction(entry: Entry, context: Context, siblings: number): boolean {
  const { kit, attacks } = context;
  const { text, times } = entry;
  const biting = /makes one ([\w ]{1,30}) attack against[^.]*grappl/.exec(text);
  const bite = biting && /swallowed/.test(text) ? namedIn(biting[0], attacks) : undefined;
  const healing = HEALING.exec(text);
  const effect = text.includes('dc') ? effectOf(text) : undefined;
  if (bite) kit.settle(entry, addSwallow(text, bite.abilities, kit));
  else if (/(?:turns|becomes?) invisible until (?:it|she|he) attacks/.test(text)) {
    kit.settle(entry, kit.abilities.add('invisibility', { untilAttack: true }));
    kit.rulings.add('It starts the fight invisible, and does not vanish again once it has attacked.');
  } else if (healing)
    kit.settle(entry, kit.abilities.add('healing-touch', { dice: diceOf(healing), times: times ?? 100 }));
  else if (effect?.dc !== undefined && isOpenToAll(entry, effect))
    kit.settle(entry, addEffect(entry, effect, context, siblings), effect.isWhole);
  else return false;
  return true;
}

/** An attack with limited uses, such as a web, which so cannot be part of a routine. */
export function readLimitedAttack({ entry, rest, bonus, damages }: Attack, kit: Kit): void {
  const effect = effectOf(rest);
  const isHindrance = damages.length === 0 && effect.condition !== undefined && !effect.dice;
  const options = isHindrance && { ...optionsOf(effect, kit), aim: bonus, ...limitsOf(entry, kit) };
  if (isHindrance && effect.repeats)
    kit.rulings.add(`To break free of ${entry.name} is a save, which costs no action.`);
  kit.settle(entry, options && kit.abilities.add('hinder', options), effect.isWhole);
}

/** Gives whether it is modelled. One that makes the first attack of the usual routine needs no ability of its own. */
export function readLegendary(entry: Entry, { kit, attacks, usual, entries }: Context): 'strikes' | boolean {
  const { price } = entry;
  const isUsed = (action: Entry): boolean =>
    action.section === 'action' &&
    !isAttack(action) &&
    (action.recharge ?? action.times) === undefined &&
    entry.text.replace(' its ', ' ').endsWith(` uses ${action.name.toLowerCase()}.`) &&
    !entry.text.includes(' or ');
  const { text } = entries.find(isUsed) ?? entry;
  const effect = effectOf(text);
  const { dice, type, save, dc, condition, halves } = effect;
  const attack = dc === undefined && /\b(?:makes|uses)\b/.test(text) ? namedIn(text, attacks) : undefined;
  if (attack && attack === usual[0]?.attack && price === 1) {
    kit.settle(entry, true);
    return 'strikes';
  }
  if (attack) {
    const isAdded = !attack.needs && kit.abilities.add('legendary-attack', { ...blowOf(attack), price });
    kit.settle(entry, isAdded, !/dc \d|maximum/.test(attack.rest));
  } else if (dc !== undefined && isOpenToAll(entry, effect)) {
    const catches = catchesOf(text);
    const isWing = save === 'dex' && type === 'bludgeoning' && condition === 'prone' && !halves;
    const isAdded = isWing
      ? kit.abilities.add('legendary-area', { dice, dc, price })
      : kit.abilities.add('legendary-assault', {
          ...optionsOf(effect, kit),
          price,
          catches,
          crowd: Math.min(catches, price),
        });
    kit.settle(entry, isAdded, effect.isWhole && !/can't take this action again/.test(text));
  } else return false;
  return true;
}
