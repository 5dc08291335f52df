import { gathered, mapped, picked } from '../../../base/lists.js';
import { counted } from '../../../base/numbers.js';
import type { Customs } from '../../stat-blocks/customs.js';
import type { Label } from '../../stat-blocks/labels.js';
import { LEAST_ASCENDING, MOST_DESCENDING, printedArmourClass } from '../../stat-blocks/read-armour-class.js';
import { paceIn } from '../../stat-blocks/read-build.js';
import type { Block } from '../block.js';
import type { Scale } from '../game-reader.js';

/** A median move of so many feet is too fast to be for one round. */
const SLOWEST_FOR_THREE_ROUNDS = 90;

const FROM_ZERO = 'morale is a number to add, as in Adventurer Conqueror King, where no armour is AC 0';

export const valueOf = ({ parts }: Block, wanted: Label): string | undefined =>
  parts.find(({ label }) => label === wanted)?.value;

const valuesOf = (blocks: readonly Block[], label: Label): string[] =>
  picked(blocks, (block) => valueOf(block, label));

const isMost = <T>(all: readonly T[], test: (each: T) => boolean): boolean =>
  all.filter(test).length > all.length / 2;

/** An armour class that does not show which way it runs. */
export function bareArmourClass(block: Block): number | undefined {
  const printed = printedArmourClass(valueOf(block, 'AC') ?? '');
  const isPaired = (printed?.twin ?? printed?.stray ?? valueOf(block, 'AAC')) !== undefined;
  return isPaired || printed?.isBracketed ? undefined : printed?.first;
}

/** Games that give an attack bonus and no THAC0 mostly count armour upwards. */
export function hasOnlyBonus(block: Block): boolean {
  const hasBonus =
    valueOf(block, 'AB') !== undefined || /[a-z] [+-]\d+ \(/i.test(valueOf(block, 'attacks') ?? '');
  return hasBonus && valueOf(block, 'THAC0') === undefined;
}

/** Such a block is from a game in which no armour is AC 10 descending. */
const isAdvanced = (block: Block): boolean =>
  valueOf(block, 'THAC0') !== undefined ||
  /^\d+ ?- ?\d/.test(valueOf(block, 'damage') ?? '') ||
  paceIn(valueOf(block, 'movement') ?? '')?.isInInches === true;

interface Judged {
  readonly scale: Scale;
  readonly why: string;
}

function scaleOf(blocks: readonly Block[], bare: readonly number[]): Judged {
  const above = bare.filter((ac) => ac > MOST_DESCENDING).length;
  const below = bare.filter((ac) => ac < MOST_DESCENDING).length;
  const share = (count: number): string =>
    bare.length === 1
      ? 'it is'
      : `${count} of ${counted(bare.length, 'value')} ${count === 1 ? 'is' : 'are'}`;
  if (above > below) return { scale: 'ascending', why: `${share(above)} above 10` };
  if (isMost(blocks, hasOnlyBonus) && bare.every((ac) => ac >= LEAST_ASCENDING))
    return { scale: 'ascending', why: 'there is an attack bonus and no THAC0' };
  if (below > 0) return { scale: 'descending', why: `${share(below)} below 10` };
  return { scale: blocks.some(isAdvanced) ? 'descending' : 'ascending', why: '10 is no armour either way' };
}

/** Of the games that count armour upwards, it alone saves as a class, and has no part for the chance to hit. */
const savesAsClass = (block: Block): boolean =>
  /^(?:[a-z][a-z -]{0,20}:? ?\d{1,2}(?! ?[a-z]\d)|normal man|nm\b)/i.test(valueOf(block, 'saves') ?? '') &&
  valueOf(block, 'THAC0') === undefined;

/** Of the games with low armour classes that ascend, it alone gives morale as a number to add to a roll. */
function countsFromZero(blocks: readonly Block[], bare: readonly number[]): boolean {
  const morales = valuesOf(blocks, 'ML');
  return (
    isMost(morales, (value) => /^(?:[+-][0-4]|0)(?!\d)/.test(value)) &&
    isMost(bare, (ac) => ac < MOST_DESCENDING) &&
    bare.every((ac) => ac >= 0) &&
    valuesOf(blocks, 'THAC0').length === 0
  );
}

function feetAre(blocks: readonly Block[]): Customs['feetAre'] {
  const paces = picked(valuesOf(blocks, 'movement'), paceIn).filter(({ isInInches }) => !isInInches);
  return isMost(paces, ({ hasThird, figure }) => hasThird || figure >= SLOWEST_FOR_THREE_ROUNDS)
    ? 'three rounds'
    : 'a round';
}

/** Settles what the numbers of a collection mean, and says why. */
export function settle(
  blocks: readonly Block[],
  stated: Scale | undefined,
): { customs: Customs; settled: string[] } {
  const all = mapped(blocks, bareArmourClass);
  const withBare = blocks.filter((_, at) => all[at] !== undefined);
  const bare = all.filter((ac) => ac !== undefined);
  const isFromZero = stated !== 'descending' && countsFromZero(withBare, bare);
  const { scale, why }: Judged = isFromZero
    ? { scale: 'ascending', why: FROM_ZERO }
    : stated
      ? { scale: stated, why: 'that was asked for' }
      : scaleOf(withBare, bare);
  const isBasicFantasy =
    scale === 'ascending' && !isFromZero && isMost(withBare, savesAsClass) && !withBare.every(hasOnlyBonus);
  const morales = gathered(valuesOf(blocks, 'ML'), (value) => /^\d+(?![\d%]| %)/.exec(value)?.map(Number));
  const hasMoraleOn2d10 = morales.filter((score) => score > 12 && score <= 20).length > morales.length / 5;
  const settled = bare.length > 0 ? [`Armour class is ${scale}, because ${why}.`] : [];
  if (isBasicFantasy)
    settled.push(
      'Saves are given by class, as in Basic Fantasy, where no armour is AC 11. ' +
        "To keep that game's chance to hit, each AC and attack bonus is taken from 20.",
    );
  if (hasMoraleOn2d10) settled.push('Morale runs past 12, so it is taken as a score for 2d10.');
  return {
    customs: {
      scale,
      isScaleStated: stated !== undefined,
      isBasicFantasy,
      isFromZero,
      hasMoraleOn2d10,
      feetAre: isBasicFantasy ? 'a round' : feetAre(blocks),
    },
    settled,
  };
}
