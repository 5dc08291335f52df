import type { Table } from '../../../engine/table.js';
import type { Moment, MomentFacts } from '../../../language/moments.js';
import type { Instruction, Program } from '../../../language/program.js';
import type { Blow } from '../procedure/blow.js';
import type { Combatant } from '../procedure/combatant.js';
import { describeWeapon } from '../procedure/describe-task.js';
import { afterwards } from '../procedure/in-order.js';
import { type Occasion, plainOccasion } from '../procedure/moments.js';
import type { Viewpoint } from '../procedure/shared-step.js';
import { isA, REACTION, type Weapon } from '../procedure/weapon.js';
import { describeValues, type Values } from './values.js';

/** All that a rule has in hand while it runs. A copy of it, and a place in the program, are enough to go on later. */
export interface Frame extends Viewpoint {
  readonly table: Table;
  readonly moment: Moment | undefined;
  /** In a step for a group, each of them in turn. */
  target: Combatant | undefined;
  readonly attacker: Combatant | undefined;
  readonly defender: Combatant | undefined;
  readonly weapon: Weapon | undefined;
  readonly natural: number;
  readonly critical: boolean;
  dealt: number;
  landed: boolean;
  readonly margin: number;
  readonly blow: Blow | undefined;
  /** What `let` has named, and how far each loop has got. It is replaced, and never changed. */
  values: Values;
  /** Dice give their mean, and are not rolled. */
  estimating: boolean;
}

export type Reading<T = number> = (frame: Frame) => T;

/** `role` is self's part in a blow or a wound. */
export function frameOf(
  {
    self,
    target,
    weapon,
    natural,
    critical,
    dealt,
    landed,
    margin,
    blow,
    reacting,
    moment,
  }: Omit<Occasion, 'moment'> & Pick<Frame, 'moment'>,
  role: MomentFacts['role'],
  table: Table,
): Frame {
  const attacker = role === 'defender' ? target : self;
  const defender = role === 'defender' ? self : target;
  return {
    table,
    moment,
    self,
    reacting,
    target,
    attacker,
    defender,
    weapon,
    natural,
    critical,
    dealt,
    landed,
    margin,
    blow,
    values: null,
    estimating: false,
  };
}

/** A spread would be slower, and would give the copy a hidden class of its own. */
export const copyOf = (frame: Frame, target = frame.target, estimating = frame.estimating): Frame => ({
  table: frame.table,
  moment: frame.moment,
  self: frame.self,
  reacting: frame.reacting,
  target,
  attacker: frame.attacker,
  defender: frame.defender,
  weapon: frame.weapon,
  natural: frame.natural,
  critical: frame.critical,
  dealt: frame.dealt,
  landed: frame.landed,
  margin: frame.margin,
  blow: frame.blow,
  values: frame.values,
  estimating,
});

/** What a formula or a test gives with this fighter as the target. */
export function readAt<T>(reading: Reading<T>, frame: Frame, target: Combatant): T {
  const before = frame.target;
  frame.target = target;
  const result = reading(frame);
  frame.target = before;
  return result;
}

/** For a fighter alone, as at initiative. */
export const frameFor = (self: Combatant, table: Table, moment?: Moment): Frame =>
  frameOf(plainOccasion(moment, self), undefined, table);

/** For a standing change to a blow. */
export function frameInBlow(blow: Blow, role: 'attacker' | 'defender', table: Table): Frame {
  const { attacker, defender, weapon, natural, critical } = blow;
  const defends = role === 'defender';
  const self = defends ? defender : attacker;
  const target = defends ? attacker : defender;
  const reacting = defends || isA(weapon, REACTION);
  return frameOf(
    {
      moment: undefined,
      self,
      target,
      weapon,
      natural,
      critical,
      dealt: 0,
      landed: false,
      margin: blow.margin,
      blow,
      reacting,
    },
    role,
    table,
  );
}

export function describeFrame({
  table,
  moment,
  self,
  reacting,
  target,
  attacker,
  defender,
  weapon,
  natural,
  critical,
  dealt,
  landed,
  margin,
  values,
}: Frame): string {
  const people = [self, target, attacker, defender].map((each) => each?.id ?? '-').join(' ');
  const blow = weapon ? ` with ${describeWeapon(weapon)}, ${natural}${critical ? '!' : ''} by ${margin}` : '';
  return `${table.rule} ${moment} ${people}${reacting ? ' reacting' : ''}${blow} for ${dealt}${landed ? ' landed' : ''} ${describeValues(values)}`;
}

/** Runs a program until it ends, or until a step sets off something that must happen before the next. */
export function run(program: Program<Frame>, frame: Frame, from = 0): void {
  const { instructions } = program;
  const { arena } = frame.self;
  const waiting = arena.agenda.length;
  for (let at = from; at < instructions.length;) {
    at = (instructions[at] as Instruction<Frame>)(frame) ?? at + 1;
    if (arena.agenda.length === waiting) continue;
    // A blow cannot wait, and nothing but the end of an endless chain is set off during one.
    if (at === instructions.length || frame.blow) return;
    goOnLater(program, frame, at, waiting);
    return;
  }
}

function goOnLater(program: Program<Frame>, frame: Frame, at: number, waiting: number): void {
  const describe = (): string => `${describeFrame(frame)} at ${program.name} ${at}`;
  afterwards(frame.self.arena, waiting, describe, () => run(program, copyOf(frame), at));
}
