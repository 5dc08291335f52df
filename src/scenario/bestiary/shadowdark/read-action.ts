import { meanOfDice } from '../../stat-blocks/written-dice.js';
import type { Power } from '../block.js';
import type { Findings, Grasp, Options } from '../rules-light/findings.js';
import { AMOUNT, amountOf, limitIn, pattern } from '../rules-light/wording.js';
import { type Listed } from './list-routines.js';
import { ALWAYS, readEffect } from './read-effect.js';
import { optionsOf } from './read-rider.js';

/** An ability that a power could be. A fighter has one of each name, so the weightiest is given. */
export interface Bid {
  readonly ability: string;
  readonly weight: number;
  readonly grasp: Grasp;
  give(): void;
}

/** How a power comes to be used. */
export interface Use {
  /** Whether it comes on top of the attacks. */
  readonly free: boolean;
  readonly times: number;
  /** Whether it falls on all who come near, with no deed of the monster's. */
  readonly isAura?: boolean;
}

const CAST_DC = /\bDC ?(\d{1,2})\b(?! ?(?:STR|DEX|CON|INT|WIS|CHA))[.,]?/i;
const HEALS = pattern(
  String.raw`\bheals?\b[^.]{0,50}?(${AMOUNT}) (?:HP|hit points)|\b(?:target|ally|creature) (?:\w+ ){0,3}regains (${AMOUNT}) HP`,
);
const WARDS = pattern(String.raw`\bAC (?:becomes |is |of )?([1-9]\d) for (${AMOUNT}) rounds`);
const FADES = pattern(String.raw`\b(?:becomes?|turns?) invisible for (${AMOUNT}) rounds`);
const CHARGE =
  /\bmakes? (?:1|one|an?) ([a-z ]{1,30}?) attack\b.{0,30}?\b(?:x ?([2-9])|(double)|triple) damage/i;
const SINGLE = /\b(?:one|1|an?|single) (?:\w+ )?(?:target|creature|humanoid|enemy)\b/i;
const AREA = /\b(?:all|enemies|creatures|targets|everyone|cube|line|cone|radius)\b/i;
/** What putting a foe out is worth, in points of damage. */
const WORTH_OF_OUT = 20;

export const isSpell = ({ name }: Power): boolean => /\bspell\)/i.test(name);

/** The game has no distances, so an area holds as many as those of the preset's own spells do. */
export function catchesIn(text: string): number {
  if (SINGLE.test(text) || !AREA.test(text)) return 1;
  if (/\bline\b|\b(?:in|within) close\b|\bclose-sized/i.test(text)) return 2;
  return /\bdouble near\b|\b(?:enemies|creatures|all|hear) (?:with)?in far\b/i.test(text) ? 6 : 4;
}

/** Whether two names are of one thing, as `life drain` and `Drain`, or `paralysis` and `Paralyze`, are. */
export function isNamesake(one: string, other: string): boolean {
  const [few = [], many = []] = [one, other]
    .map((name) =>
      (
        name
          .toLowerCase()
          .replace(/\(.*/, '')
          .match(/\p{L}+/gu) ?? []
      ).map((word) => word.replace(/e?s$|e$/, '').slice(0, 5)),
    )
    .sort((a, b) => a.length - b.length);
  return few.length > 0 && few.every((word) => many.includes(word));
}

/** Reads a power that is used on its own: a breath, a spell, a charge or an aura. */
export function readAction(
  power: Power,
  use: Use,
  attacks: readonly Listed[],
  found: Findings,
): Bid | undefined {
  const castDc = isSpell(power) ? Number(CAST_DC.exec(power.text)?.[1] ?? 11) : undefined;
  const text = castDc ? power.text.replace(CAST_DC, '') : power.text;
  const name = power.name.replace(/ ?\(.*/, '');
  const limit = limitIn(`${power.name} ${text}`);
  const bid = (ability: string, weight: number, grasp: Grasp, options: () => Options): Bid => ({
    ...{ ability, weight, grasp },
    give: () => found.abilities.add(ability, options()),
  });

  const charge = CHARGE.exec(text);
  const weapon = charge && attacks.find((each) => isNamesake(each.name, charge[1] ?? ''));
  if (charge && weapon) {
    const dice = `${charge[2] ?? (charge[3] ? 2 : 3)} * (${weapon.damage ?? 0})`;
    return bid('charge', 0, 'whole', () => ({ dice, bonus: weapon.bonus }));
  }
  const [, ac, rounds] = WARDS.exec(text) ?? [];
  if (ac && rounds && !use.free && !SINGLE.test(text))
    return bid('warding', Number(ac), 'whole', () => {
      found.keys['wardedAc'] = Number(ac);
      return { rounds: amountOf(rounds), castDc };
    });
  const faded = FADES.exec(text)?.[1];
  if (faded && !use.free && !SINGLE.test(text))
    return bid('fading', 0, 'whole', () => ({ rounds: amountOf(faded), castDc }));
  const read = /\bself\b/i.test(text) ? undefined : readEffect({ name, text });
  if (!read) {
    const healed = HEALS.exec(text)?.slice(1).join('');
    if (!healed || use.free || /\bself\b/i.test(text)) return undefined;
    return bid('mending', meanOfDice(healed), 'whole', () => ({ dice: amountOf(healed), castDc, limit }));
  }
  const harm = meanOfDice(read.dice ?? 0) + ((read.fells ?? read.disables) ? WORTH_OF_OUT : 0);
  const effect = read.effect ?? (read.latches ? 'latched' : undefined);
  if (harm <= 0 && !effect) return undefined;
  const catches = use.isAura ? 1000 : catchesIn(text);
  const level = /\b(?:LV|level) (\d{1,2}) or (?:less|lower)/i.exec(text)?.[1];
  const isEachTurn =
    use.free && !castDc && (!use.isAura || /\b(?:turn|round)\b(?! to)/i.test(text.replace(/\bor\b.*/, '')));
  const shared = {
    ...{ catches: catches > 1 ? catches : undefined, upToLevel: level && Number(level), castDc },
    free: use.free || undefined,
  };
  const grasp =
    read.isPartial || read.onNatural || (read.latches && read.effect) || (read.drains ?? read.delay)
      ? 'part'
      : 'whole';
  return bid(harm > 0 ? 'blast' : 'hex', (harm || 1) * catches, grasp, () => {
    if (catches > 1) found.rule(`${name} is taken to catch ${use.isAura ? 'all its' : catches} foes.`);
    const options = {
      ...optionsOf({ ...read, effect, rounds: effect && (read.rounds ?? ALWAYS) }, found),
      ...shared,
    };
    const isOnce = harm > 0 ? use.isAura && !isEachTurn : !isEachTurn;
    if (isOnce && limit === undefined) found.rule(`${name} is used once in a fight.`);
    if (harm <= 0 && use.free && castDc)
      found.rule(`${name} is cast on top of any other spell of that turn.`);
    if (harm <= 0) return { ...options, kind: undefined, limit: limit ?? (isOnce ? undefined : 1000) };
    return {
      ...options,
      times: use.times > 1 ? use.times : undefined,
      limit: limit ?? (isOnce ? 1 : undefined),
    };
  });
}
