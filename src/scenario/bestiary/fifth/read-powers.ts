// Goes through a monster's traits and actions, so that each is modelled, unread, or of no account in a fight.
import { mapped } from '../../../base/lists.js';
import { type Context, readAction, readLegendary, readLimitedAttack } from './actions.js';
import { type Attack, attackOf, equip, isAttack } from './attack.js';
import { choicesOf, type Entry } from './entries.js';
import type { Kit } from './kit.js';
import { chooseRoutines, disables, meanOfRoutine, type Routines, writtenRoutine } from './routines.js';
import { isCasting, readSpells } from './spells.js';
import { bearsOnFight, MAGIC_WEAPONS, readTrait } from './traits.js';
import { worded } from './words.js';

const LEGENDARY_COUNT = /can take (\d) legendary actions|legendary action uses:? (\d)/i;

const isLimited = ({ entry }: Attack): boolean => entry.recharge !== undefined || entry.times !== undefined;

function readLegendaries(context: Context, preamble: string): void {
  const { kit, entries } = context;
  const own = entries.filter(({ section }) => section === 'legendary');
  if (own.length === 0) return;
  const [, count = 3, newer] =
    LEGENDARY_COUNT.exec(
      `${worded(preamble)} ${entries.map(({ name, said }) => `${name}: ${said}`).join(' ')}`,
    ) ?? [];
  const outcomes = own
    .filter(({ name, text }) => name && !/legendary action/i.test(name + text.slice(0, 60)))
    .map((entry) => {
      const outcome = readLegendary(entry, context);
      if (!outcome && bearsOnFight(entry.text)) kit.leave(entry);
      return outcome;
    });
  if (outcomes.some(Boolean))
    kit.abilities.add('legendary-actions', {
      count: Number(newer ?? count),
      strikes: outcomes.includes('strikes'),
    });
}

function writeAttacks(
  { usual, others, offered, played }: Routines,
  { kit, entries, attacks }: Context,
): void {
  const isMagic = entries.some(({ text }) => MAGIC_WEAPONS.test(text));
  const charging = attacks.find(({ abilities }) => abilities.has('charge'));
  const listed = writtenRoutine(usual, isMagic);
  const { 0: only, 1: second } = listed;
  // One who could bite or charge does the second in round 1.
  if (charging && only && !usual.some(({ attack }) => attack === charging)) {
    for (const each of listed) each['made'] ??= 'round > 1';
    const opening = offered.find((routine) => routine.some(({ attack }) => attack === charging));
    for (const each of writtenRoutine(opening ?? [{ attack: charging, count: 1 }], isMagic))
      listed.push({ ...each, made: 'round = 1' });
  }
  if (second && entries.some(({ text }) => /can't make both attacks against the same/.test(text)))
    second['made'] = 'foes > 1';
  if (second && entries.some(({ text }) => /if that attack hits, [^.]*can make/.test(text)))
    second['made'] = 'hits > 0';
  kit.keys['attacks'] = only ? listed : [{ name: 'none', damage: 0, made: false }];
  if (played.some(({ abilities }) => abilities.has('swallow')))
    kit.rulings.add('Its bite swallows whoever it can, and it never brings anyone up again.');
  if (others.length > 0) kit.keys['alternatives'] = others.map((routine) => writtenRoutine(routine, isMagic));
  for (const attack of attacks.filter((each) => !played.includes(each) && each !== charging)) {
    const follows = entries.some(
      ({ text }) => /bonus action/.test(text) && text.includes(`${attack.entry.name.toLowerCase()} attack`),
    );
    if (
      (attack.needs && !follows) ||
      attack.worth === 0 ||
      disables([{ attack, count: 1 }]) ||
      /hit point maximum|score is reduced|cursed(?! with \w+ lycan)|swallow|or die\b/.test(attack.rest) ||
      attack.abilities.has('swallow')
    ) {
      kit.modelled.delete(attack.entry.name);
      kit.unread.delete(`${attack.entry.name} (in part)`);
      kit.leave(attack.entry);
    }
  }
}

/** Gives the mean damage of the first routine listed. `preamble` may say how many legendary actions there are. */
export function readPowers(entries: readonly Entry[], preamble: string, kit: Kit): number {
  const rolled = mapped(
    entries.filter((entry) => ['action', 'trait'].includes(entry.section) && isAttack(entry)),
    attackOf,
  );
  const attacks = rolled.some((each) => !isLimited(each))
    ? rolled.filter((each) => !isLimited(each))
    : rolled;
  for (const attack of rolled) (attacks.includes(attack) ? equip : readLimitedAttack)(attack, kit);
  const routines = chooseRoutines(entries, attacks, kit);
  const context = { kit, entries, attacks, usual: routines.usual };
  for (const entry of entries) {
    const { section, name, text } = entry;
    if (
      section === 'legendary' ||
      /^multi-?attack/i.test(name) ||
      rolled.some((each) => each.entry === entry)
    )
      continue;
    if (isCasting(entry)) {
      readSpells(entry, kit);
      continue;
    }
    const choices = choicesOf(entry);
    for (const choice of choices) {
      const isRead =
        section === 'action' || section === 'bonus'
          ? readAction(choice, context, choices.length)
          : section !== 'lair' && readTrait(choice, context);
      if (!isRead && bearsOnFight(choice.text)) kit.leave(choice);
    }
    if (/(?:^|\. )while in (?:sunlight|bright light)/.test(text))
      kit.rulings.add('The fight is out of the light that it shuns.');
  }
  if (entries.some(({ forms }) => forms))
    kit.rulings.add(
      'It fights in the shape that its usual attacks need, with the figures that are listed first.',
    );
  readLegendaries(context, preamble);
  writeAttacks(routines, context);
  return meanOfRoutine(routines.first);
}
