import * as E from 'fp-ts/lib/Either.js';
import { distinct, distinctBy, gathered, mapped } from '../../../base/lists.js';
import { counted } from '../../../base/numbers.js';
import { stated } from '../../../base/stated.js';
import { show } from '../../../base/spelling.js';
import type { Customs } from '../../stat-blocks/customs.js';
import type { Endowed } from '../../stat-blocks/described.js';
import { partOf, type Part } from '../../stat-blocks/labels.js';
import { Notes, type WrittenFighter } from '../../stat-blocks/notes.js';
import { endow } from '../../stat-blocks/powers/endow.js';
import { damageOf } from '../../stat-blocks/read-attacks.js';
import { tidied } from '../../stat-blocks/split-line.js';
import { meanOfWritten, withoutRollers } from '../../stat-blocks/written-dice.js';
import type { Block } from '../block.js';
import type { Monster } from '../monster.js';
import { readFigures, type Figures } from './figures.js';
import { valueOf } from './settle.js';
import type { Variant } from './sizes.js';

const MAX_PART_LENGTH = 1000;
const FIGURES = ['AC', 'AAC', 'HD', 'hp', 'attacks', 'damage'];

const HARMLESS = { damage: '1', abilities: ['harmless'] };

/** Attacks that need room, a herd or a small foe, whether or not the figures say so. */
const OCCASIONAL = /^(?:trampl|charg|stamped|swoop|dive|stomp)/i;

export interface Reading {
  readonly monster: Monster;
  /** Those of its rulings that are open to doubt. */
  readonly doubts: readonly string[];
}

/** In `+4 1 bite`, the attack bonus comes before the attacks. */
function withBonusApart(parts: readonly Part[]): Part[] {
  const hasBonus = parts.some(({ label }) => label === 'AB' || label === 'THAC0');
  return gathered(parts, (part) => {
    if (part.label !== 'attacks') return [part];
    const { 1: bonus, 2: value } = /^(\+\d{1,2}) (\d.*|-|[a-z]+ form:.*)$/.exec(part.value) ?? [];
    if (!bonus || !value || /^\d*d\d|^\d+-/.test(value)) return [part];
    return [{ ...part, value }, ...(hasBonus ? [] : [partOf('AB', bonus)])];
  });
}

/** The block with its values in plain characters, and cut where they are too long to be figures. */
export function tidiedBlock(block: Block): Block {
  const cut = (text: string): string => text.slice(0, MAX_PART_LENGTH + 1);
  const parts = mapped(block.parts, ({ label, typed, value }) => ({
    label,
    typed,
    value: cut(tidied(withoutRollers(cut(value)))),
  }));
  return {
    ...block,
    parts: parts.some(({ value }) => value.startsWith('+')) ? withBonusApart(parts) : parts,
  };
}

type Routine = readonly (string | WrittenFighter)[];

function isPartOf(routine: Routine, whole: Routine): boolean {
  const left = whole.map((attack) => JSON.stringify(attack));
  return routine.every((attack) => {
    const at = left.indexOf(JSON.stringify(attack));
    return at >= 0 && left.splice(at, 1);
  });
}

/** A routine that another holds whole, as is left when a breath becomes an ability, is never worth choosing. */
function attackKeys(
  { routines, hasAttacks, lacksDamage }: Figures,
  endowed: Endowed,
  notes: Notes,
): WrittenFighter {
  const kept = mapped(endowed.routines, (routine): Routine =>
    routine.filter((attack) => attack !== undefined),
  ).filter(
    (routine, index, all) =>
      routine.length > 0 && !all.slice(0, index).some((earlier) => isPartOf(routine, earlier)),
  );
  const usual = kept[0];
  if (!hasAttacks) {
    notes.lack('attacks', '"Attacks: 1 bite (1d6)", or "Attacks: none"', 'without a weapon, fists are used');
    return {};
  }
  if (!usual && lacksDamage) {
    notes.lack('damage', '"Damage: 1d6"', 'without a weapon, fists are used');
    return {};
  }
  if (!usual) {
    notes.doubt('It has no attack that does damage.');
    return { attacks: [HARMLESS] };
  }
  if (kept.length > 1) {
    const occasional = routines
      .slice(1)
      .flatMap((routine, at) =>
        routine.filter(
          ({ name }, index) => OCCASIONAL.test(name) && endowed.routines[at + 1]?.[index] !== undefined,
        ),
      );
    for (const { name } of occasional)
      notes.unread.push({
        name: `when it can use its ${name}`,
        text: 'It may choose that attack in any turn.',
      });
    notes.follow('In each turn it uses whichever of its routines is likely to do most harm.');
    return { attacks: usual, alternatives: kept.slice(1) };
  }
  const only = routines[0]?.length === 1 ? routines[0][0] : undefined;
  return only?.weapon && usual[0] === only.dice ? { weapon: only.weapon } : { attacks: usual };
}

/** A bestiary's hit dice are d8s under every ruleset. A pasted block is left to the rule, as the key `hd` is. */
function settleHitPoints(roll: string, notes: Notes): string {
  const { hp } = notes.fighter;
  if (typeof hp === 'number') notes.follow(`It has ${counted(hp, 'hit point')} in every fight.`);
  else if (hp === undefined && !notes.isPasted) {
    notes.set('hp', roll);
    notes.follow(`Its hit points are ${roll}, whatever the ruleset gives for hit dice.`);
  }
  return typeof hp === 'number' || typeof hp === 'string' ? String(hp) : roll;
}

/** Reads a tidied block of one size, or says all that is wrong with it. */
export function readMonster(
  { block, ruling }: Variant,
  customs: Customs,
  isPasted: boolean,
): E.Either<string[], Reading> {
  const long = block.parts.find(
    ({ label, value }) => FIGURES.includes(label) && value.length > MAX_PART_LENGTH,
  );
  if (long) return E.left([`${show(long.typed)} is longer than the limit of 1,000 characters.`]);
  const notes = new Notes(isPasted);
  const figures = readFigures(block, customs, notes);
  const { armourClass, hitDice, routines } = figures;
  const { name, powers, prose } = block;
  const endowed = endow({
    name,
    hitDice: hitDice?.count ?? 1,
    stars: /\*+/.exec(valueOf(block, 'HD') ?? '')?.[0].length ?? 0,
    routines,
    specials: notes.specials,
    defences: distinct(notes.defences),
    powers,
    prose,
  });
  const attacks = attackKeys(figures, endowed, notes);
  if (notes.errors.length > 0) return E.left([...new Set(notes.errors)]);
  const meanHp = meanOfWritten(settleHitPoints(hitDice?.roll ?? '1d8', notes));
  const doubts = distinct(notes.doubts);
  const { hd, level, hp, ac, thac0 } = notes.fighter;
  return E.right({
    doubts,
    monster: {
      name,
      keys: stated(Object.assign({ hd, level, hp, ac, thac0 }, attacks, notes.fighter, endowed.keys)),
      armourClass,
      meanHp,
      damagePerRound: damageOf(routines[0] ?? []),
      ...(hitDice && { rank: hitDice.count }),
      modelled: endowed.modelled,
      unread: distinctBy(notes.unread.concat(endowed.unread), (each) => each.name),
      rulings: distinct(
        (ruling === undefined ? [] : [ruling]).concat(doubts, notes.conventions, endowed.rulings),
      ),
    },
  });
}
