import type { Candidates } from '../../engine/table.js';
import { DAMAGE } from '../../language/game.js';
import type { Amount } from '../../language/step.js';
import { nameOfRule } from '../../language/written-rule.js';
import { GIVEN } from './book.js';
import type { Attack } from './scenario.js';
import { fighterAt, nthStandingFoe, standingFoes } from '../../reducers/selectors.js';
import type { Deed } from './deeds.js';
import type { Figure } from './figure.js';
import { type Frame, holderOf, type Reading } from './frame.js';
import type { Question } from './sources.js';
import type { Play } from './play.js';
import { GIVEN_TO_HIT } from './sheets.js';

/** Marks the frame of an attack that was given keys. */
const IN_HAND = '(in hand)';

export const TARGET_TACTICS = ['random', 'first', 'weakest'] as const;

/** Has fighters pick a standing foe by their `target` tactic. */
export class Foes implements Candidates<Figure> {
  /** These two are of the choice in hand. */
  count = 0;
  private self: Figure;

  /** How many foes a side has standing. If it has only one, this gives −1 less their id, which saves a question. */
  private readonly standing: Question = {
    heeds: 'status',
    answer: (side) => {
      const { state } = this.play.table;
      const count = standingFoes(state, side);
      return count === 1 ? -1 - nthStandingFoe(state, side, 0) : count;
    },
  };
  private readonly nth: Question = {
    heeds: 'status',
    answer: (side, index) => nthStandingFoe(this.play.table.state, side, index),
  };
  private readonly weakest: Question = { heeds: 'any', answer: (side) => this.weakestAgainst(side) };

  constructor(private readonly play: Play) {
    this.self = play.cast.at(0);
  }

  pickFor(self: Figure): Figure | undefined {
    const { board, cast, machine, table } = this.play;
    const count = board.ask(this.standing, self.side);
    if (count <= 0) return count === 0 ? undefined : cast.at(-1 - count);
    this.self = self;
    this.count = count;
    machine.hasBranched = true;
    return table.pick(self, 'target', this);
  }

  at(index: number): Figure {
    const { board, cast } = this.play;
    return cast.at(board.ask(this.nth, this.self.side, index));
  }

  favourite(): number {
    const { play, self } = this;
    const tactic = self.build.targeting;
    if (tactic === 'weakest') return play.board.ask(this.weakest, self.side);
    return tactic === 'first' ? 0 : play.table.roll(this.count, 'target', self) - 1;
  }

  private weakestAgainst(side: number): number {
    const { play } = this;
    let weakest = 0;
    let least = Infinity;
    let index = 0;
    for (const each of play.cast.figures) {
      if (each.side === side || !play.board.stands(each)) continue;
      const health = play.healthOf(each.live ?? fighterAt(play.table.state, each.id));
      if (health < least) {
        weakest = index;
        least = health;
      }
      index++;
    }
    return weakest;
  }
}

/** The fighter with the step's own keys in hand, and what the attack must be given. */
function armed({ scope, step, part }: Deed): Reading<[Figure, Frame['given']]> {
  const { play, source } = scope;
  const type = step.type ?? part.type;
  const stated = [
    ...(step.damage === undefined ? [] : [[DAMAGE, step.damage] as const]),
    ...(step.with ?? []),
  ];
  const keys = stated.map(([name]) => play.book.glossary.find(name)?.name ?? name);
  const worked: [string, Reading][] =
    step.toHit === undefined ? [] : [[GIVEN_TO_HIT, scope.amount(step.toHit)]];
  // Dice stay dice, so that a critical can double them, unless they read what the attack could not.
  const values = stated.map(([, amount], index): [string, Amount] => {
    const [key, text] = [keys[index] as string, scope.standingAlone(amount, keys)];
    if (text === undefined) worked.push([`${GIVEN}${index}`, scope.amount(amount)]);
    return [key, text ?? `${GIVEN}${index}`];
  });
  if (worked.some(([key]) => key !== GIVEN_TO_HIT)) worked.push([IN_HAND, () => 1]);
  const attack: Attack = {
    ...(source.rule && { name: nameOfRule(source.rule) }),
    ...(type !== undefined && { types: [type] }),
    values: Object.fromEntries(values),
  };
  const name = values.length > 0 || step.type !== undefined ? JSON.stringify(attack) : undefined;
  return (frame) => {
    const { self } = frame;
    const usual = self.build.attack ? self : (self.attacks[0] as Figure);
    const given =
      worked.length > 0 ? Object.fromEntries(worked.map(([key, read]) => [key, read(frame)])) : undefined;
    if (name !== undefined) return [play.cast.armedWith(self, attack, name), given];
    // The attack in hand keeps what was worked out for it.
    const held = holderOf(IN_HAND, frame)?.given;
    return [usual, held && usual === self ? { ...held, [GIVEN_TO_HIT]: 0, ...given } : given];
  };
}

/** Has a fighter make one attack next. */
function strike(
  play: Play,
  attacker: Figure,
  foe: Figure | undefined,
  frame: Frame,
  given?: Frame['given'],
): void {
  if (
    !foe ||
    foe.side === attacker.side ||
    !play.board.reaches(foe, frame) ||
    !play.board.seemsToStand(attacker, frame)
  )
    return;
  if (play.blows.isHeard) play.blows.beginAttack(foe);
  const blow = play.machine.call(play.attack(attacker.build), attacker, foe.plain);
  blow.defends = false;
  blow.types = attacker.build.types;
  blow.given = given;
}

export function attacking(deed: Deed): void {
  const { scope, step, subject } = deed;
  const { play, routine, table, build } = scope;
  const { machine, board } = play;
  if (step.attack !== 'all') {
    const arms = armed(deed);
    const picks = step.attack === 'foe';
    if (picks) scope.willRoll();
    routine.put((frame) => {
      const { self } = frame;
      const foe = picks && board.seemsToStand(self, frame) ? play.foes.pickFor(self) : subject(frame);
      const [attacker, given] = arms(frame);
      machine.lapped(self, table);
      strike(play, attacker, foe, frame, given);
    });
    return;
  }
  // With an attack in hand, "all" is those of the usual turn.
  const listed = (self: Figure): readonly Figure[] => (build.attack ? self.plain : self).attacks;
  const { length } = build.attack ? play.cast.modelOf(build).attacks : (build.sheet.attacks ?? [build]);
  for (let index = 0; index < length; index++) {
    if (index > 0) scope.willRoll();
    routine.put((frame) => {
      const { self, target } = frame;
      if (!board.seemsToStand(self, frame)) return;
      const foe = index === 0 && target && board.stands(target) ? target : play.foes.pickFor(self);
      machine.lapped(self, table, index === 0 ? 100 : 1);
      strike(play, listed(self)[index] as Figure, foe, frame);
    });
  }
}
