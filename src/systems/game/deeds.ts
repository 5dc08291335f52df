// Each function adds the instructions for one verb.
import { interned } from '../../base/interned.js';
import { fold } from '../../base/spelling.js';
import { modifierApplied, ruleApplied } from '../../events/create.js';
import { isHelpless } from '../../events/event.js';
import { DEALT, HP, raisedWith, roleAt, WHILE_DOWN } from '../../language/game.js';
import type { Save, Step } from '../../language/step.js';
import type { Part } from '../../language/written-rule.js';
import { statusOf } from './fates.js';
import type { Figure } from './figure.js';
import type { Frame, Reading } from './frame.js';
import { type Attempt, packed } from './saves.js';
import { type Kept, Scope } from './scope.js';

export interface Deed {
  readonly scope: Scope;
  readonly step: Step;
  readonly part: Part;
  /** Whom it falls on. */
  readonly subject: Reading<Figure | undefined>;
  readonly kept: Kept | undefined;
}

/** The name of the routine that holds the game's `hurt`. */
export const HURT = 'hurt';

const isInHurt = ({ routine, source }: Scope): boolean =>
  !source.rule && !source.moment && routine.name === HURT;

/** Who brings a step about. For what befalls self in `hurt` or as a defender, that is whoever struck them. */
function causeOf({ scope, step }: Deed): (frame: Frame, subject: Figure) => Figure {
  const stated = scope.person(step.by ?? (isInHurt(scope) ? 'attacker' : 'self'));
  const isStated = Boolean(step.by);
  return (frame, subject) =>
    (isStated || subject.id === frame.self.id ? stated(frame) : undefined) ?? frame.self;
}

/** A step does nothing to one who is out of the fight, unless the steps are their own or they seem to stand. */
function onSubject({ scope, subject }: Deed, act: (frame: Frame, subject: Figure) => void): void {
  const { board } = scope.play;
  scope.routine.put((frame) => {
    const who = subject(frame);
    if (who && (who.id === frame.self.id || board.reaches(who, frame) || board.seemsToStand(who, frame)))
      act(frame, who);
  });
}

/** With no `dc`, it has the game's option of that name. */
function attemptAt({ save, bonus = 0, ...stated }: Save, scope: Scope): Reading<Attempt> {
  const dc = stated.dc ?? scope.play.book.options['dc'] ?? 0;
  const [kind, readDc, readBonus] = [scope.play.saves.kindOf(save), scope.amount(dc), scope.amount(bonus)];
  return (frame) => ({ kind, dc: readDc(frame), bonus: readBonus(frame) });
}

/** Gives 0 for a failure, 1 for a pass, and −1 if there is nobody to save. */
export function saving({ scope, step, subject }: Deed): Reading {
  const { board, saves } = scope.play;
  const attempt = attemptAt(step as Save, scope);
  scope.willRoll();
  scope.routine.calls();
  return (frame) => {
    const who = subject(frame);
    const isThere =
      who && (board.reaches(who, frame) || (who.id === frame.self.id && board.status(who) !== 'dead'));
    return isThere ? Number(saves.passes(who, attempt(frame), frame, scope.table)) : -1;
  };
}

export function hurting(deed: Deed): void {
  const { scope, step, part, subject, kept } = deed;
  // In the game's own `hurt`, it comes straight off hit points.
  if (isInHurt(scope)) {
    changing({ ...deed, step: { add: [[HP, `0 - max(0, ${step.hurt})`]] } });
    return;
  }
  const { routine, table, play, source } = scope;
  const { board, blows, machine, saves } = play;
  const cause = causeOf(deed);
  const type = step.type ?? part.type;
  const stated = type === undefined ? [] : [type];
  const keepsTypes = type === undefined && !source.rule;
  const typesIn = (frame: Frame): readonly string[] => (keepsTypes ? frame.types : stated);
  const amount = scope.amount(step.hurt ?? 0, { kept, ...(!source.rule && { purpose: 'damage' }) });
  const attempt = step.save === undefined ? undefined : attemptAt(step as Save, scope);
  if (attempt) scope.willRoll();
  if (attempt) routine.calls();
  const [felt, rolled, unraised, dealt] = [routine.slot(), routine.slot(), routine.slot(), scope.let(DEALT)];
  const canBeBlow = !source.rule && source.moment !== WHILE_DOWN;
  const isBlow = (frame: Frame, victim: Figure): boolean =>
    canBeBlow && blows.isHeard && cause(frame, victim).side !== victim.side;

  const roll = (frame: Frame): boolean => {
    const victim = subject(frame);
    const isHurtable =
      victim &&
      (board.reaches(victim, frame) || (victim.id === frame.self.id && isHelpless(board.status(victim))));
    const whole = isHurtable ? Math.max(0, amount(frame)) : 0;
    frame.held[dealt] = 0;
    if (!isHurtable) return false;
    const by = cause(frame, victim);
    if (isBlow(frame, victim)) frame.held[unraised] = Number(blows.beforeHurt(by, victim, frame));
    const left =
      attempt && whole > 0 && saves.passes(victim, attempt(frame), frame, table)
        ? Math.floor(whole / 2)
        : whole;
    const damage = victim.build.defences?.felt(left, typesIn(frame)) ?? left;
    if (damage < left) table.note('damage-absorbed', by, victim, 'resistance', left - damage, 0, '');
    if (damage > left) table.emit(modifierApplied(by, victim, 'damage', damage - left));
    frame.held[rolled] = whole;
    frame.held[felt] = left > 0 && damage === 0 ? undefined : damage;
    return true;
  };
  routine.onlyIf(roll, () => {
    routine.stop();
    routine.reads(felt);
    routine.calls();
    routine.put((frame) => {
      const victim = subject(frame) as Figure;
      const damage = frame.held[felt] as number | undefined;
      if (damage === undefined) return;
      const wound = machine.call(play.hurt(victim.plain.build), victim.plain, cause(frame, victim));
      wound.held[0] = damage;
      wound.defends = wound.live = true;
      wound.types = typesIn(frame);
    });
    const [wounds, wounded] = [play.book.follows('wounded'), play.moment('wounded')];
    if (wounds) routine.reads(dealt);
    if (wounds) routine.calls();
    routine.put((frame) => {
      const victim = subject(frame) as Figure;
      if (isBlow(frame, victim))
        blows.afterHurt(
          cause(frame, victim),
          victim,
          frame,
          frame.held[rolled] as number,
          frame.held[unraised] === 1,
        );
      if (wounds && (frame.held[dealt] as number) > 0)
        wounded.raise(victim.plain, cause(frame, victim), true, typesIn(frame));
    });
  });
}

export function healing({ scope, step, subject }: Deed): void {
  const { play, table } = scope;
  const { board, fates } = play;
  const [hp, amount] = [board.score(HP), scope.amount(step.heal ?? 0)];
  const full = play.lazily((build) => new Scope(play, build).amount('maxHp'));
  scope.routine.put((frame) => {
    const { self } = frame;
    const who = subject(frame);
    if (!who || !(board.stands(who) || (who.side === self.side && isHelpless(board.status(who))))) return;
    const gain = Math.min(amount(frame), full(who.build)(frame.turnedTo(who, self)) - board.read(hp, who));
    if (gain <= 0) return;
    board.change(hp, who, gain, self, table);
    fates.rouse(who, self, table);
  });
}

export function changing(deed: Deed): void {
  const { scope, step } = deed;
  const { play, table, routine } = scope;
  const { board, book } = play;
  const [cause, inHurt] = [causeOf(deed), isInHurt(scope)];
  const adds = step.add !== undefined;
  let isVital = false;
  // One who is down gets up if steps that are for them, as such, undo what `out` held against them.
  const mayRouse =
    !inHurt &&
    book.game.out.some(([way]) => way === 'down') &&
    (book.heard.has(WHILE_DOWN) || book.watched.has('standing'));
  const isWhileDown = scope.source.moment === WHILE_DOWN;
  for (const [name, amount] of step.add ?? step.set ?? []) {
    const value = scope.amount(amount);
    if (scope.isLet(name)) {
      const [word, slot] = [interned(fold(name)), routine.slots.get(fold(name))];
      if (slot !== undefined) routine.reads(slot);
      routine.put((frame) => {
        const given = value(frame);
        const was = slot === undefined ? undefined : (frame.held[slot] as number | undefined);
        if (slot === undefined || was === undefined) frame.change(word, given, adds);
        else frame.held[slot] = adds ? was + given : given;
      });
      continue;
    }
    const score = board.score(book.glossary.find(name)?.name ?? name);
    const isDealt = inHurt && score.name === book.game.shows[0] && !play.setsDealt;
    const isLoss = score.name === HP || play.countsDown;
    isVital ||= score.isVital;
    onSubject(deed, (frame, who) => {
      const given = value(frame);
      const seen = adds ? 0 : board.seen(score, who, frame);
      // Set by two friends in a step, a foe's score must not move twice. One's own keeps what others have done to it.
      const by = given - (adds || who.id === frame.self.id ? seen : board.read(score, who));
      board.noteChange(score, who, given - seen - by);
      // Hit points that `hurt` takes are put down to the blow or the rule that called for it.
      const source = inHurt ? (frame.caller?.routine.rule ?? 'blow') : table.rule;
      const isTended =
        mayRouse && score.isVital && (frame.fallen === who.id || (isWhileDown && who.id === frame.self.id));
      const wasOut = isTended && play.fates.due(who) !== undefined;
      board.change(score, who, by, cause(frame, who), table, source);
      if (wasOut) play.fates.rouse(who, frame.self, table);
      if (isDealt && who.id === frame.self.id) frame.change(DEALT, isLoss ? -by : by, true);
    });
  }
  if (isVital) settling(deed);
}

function settling(deed: Deed): void {
  const { fates } = deed.scope.play;
  const cause = causeOf(deed);
  deed.scope.routine.calls();
  onSubject(deed, (frame, who) => fates.settle(who, cause(frame, who), frame));
}

export function giving(deed: Deed): void {
  const { scope, step } = deed;
  const { play, table } = scope;
  const { board } = play;
  const condition = play.conditionNamed(step.give ?? '');
  if (!condition) return;
  const cause = causeOf(deed);
  const turns = step.for === undefined ? undefined : scope.amount(step.for);
  const until = step.until && attemptAt(step.until, scope);
  onSubject(deed, (frame, who) => {
    const lasts = turns?.(frame);
    const felt = who.build.defences?.felt(lasts ?? 2, condition.types) ?? lasts ?? 2;
    if (felt <= 0) {
      if (lasts === undefined || lasts > 0) table.emit(ruleApplied(who, frame.self, 'immune'));
      return;
    }
    if (board.seen(condition, who, frame) === 0) board.noteChange(condition, who, 1);
    condition.timer.give(
      who,
      cause(frame, who),
      lasts === undefined ? 0 : felt,
      until ? packed(until(frame)) : 0,
      table,
    );
  });
  if (condition.isVital) settling(deed);
}

export function ending(deed: Deed): void {
  const { play, table } = deed.scope;
  const condition = play.conditionNamed(deed.step.end ?? '');
  if (!condition) return;
  onSubject(deed, (frame, who) => {
    if (play.board.seen(condition, who, frame) === 0) return;
    play.board.noteChange(condition, who, -1);
    condition.timer.clear(who, table);
  });
  if (condition.isVital) settling(deed);
}

export function puttingOut(deed: Deed): void {
  const { scope, step } = deed;
  const { fates, board } = scope.play;
  const [cause, status] = [causeOf(deed), statusOf(step.out ?? 'dead')];
  scope.routine.calls();
  onSubject(deed, (frame, who) => {
    const isProof = status === 'asleep' && who.build.defences?.isImmuneTo('sleep');
    if (!isProof && (who.id === frame.self.id || board.reaches(who, frame)))
      fates.apply(who, status, cause(frame, who), scope.table);
  });
}

export function raising({ scope, step, subject }: Deed): void {
  const { play } = scope;
  const { book, blows, machine } = play;
  const { raise = '' } = step;
  const heard = raisedWith(raise, book.raised).filter((moment) => book.heard.has(moment));
  const counts = raise === 'hit' && book.reads('hits');
  const [role, first, isAimed] = [roleAt(raise), play.moment(raise), Boolean(step.who)];
  const answer = heard.filter((moment) => moment !== raise).map((moment) => play.moment(moment))[0];
  const isLogged = (raise === 'hit' || raise === 'miss') && !scope.source.rule;
  const isIdle = heard.length === 0 && !counts;
  if (isIdle && !isLogged) return;
  if (heard.length > 0) scope.routine.calls();
  const act = (frame: Frame): undefined => {
    const { self, target } = frame;
    const byRole = role === undefined || frame.defends === (role === 'defender') ? self : target;
    const who = isAimed ? subject(frame) : byRole;
    if (!who) return;
    const other = who.id === self.id ? target : self;
    if (other && other.side !== who.side && blows.isHeard && isLogged) {
      if (raise === 'hit') blows.raiseHit(who, other, frame);
      else blows.miss(who, other, frame);
    }
    if (counts && who.id === machine.go.owner) machine.go.hits++;
    // The answer is called first so that it runs second, and by then the first may have changed what it turns on.
    const isHeard = !answer || first.mightFire(who, other);
    if (answer && other) answer.raise(other, who, !isHeard);
    if (isHeard) first.raise(who, other, !answer);
  };
  if (isIdle) scope.routine.log(act);
  else scope.routine.put(act);
}
