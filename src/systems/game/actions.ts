import { interned } from '../../base/interned.js';
import { Term, termOf, valueOf } from '../../dice/term.js';
import { isHelpless } from '../../events/event.js';
import { allSteps, type Step } from '../../language/step.js';
import {
  nameOfRule,
  type Part,
  partsOfRule,
  stepsOfPart,
  type WrittenRule,
} from '../../language/written-rule.js';
import type { Build, Figure } from './figure.js';
import { type Frame, type Reading, Routine } from './frame.js';
import { Gate } from './gate.js';
import type { Play } from './play.js';
import type { Amounts } from './scenario.js';
import { Scope } from './scope.js';
import { asksWhoStands, AT_SELF, heals, StepCompiler } from './steps.js';

/** The option of the decision `action` that leaves the turn as the game has it. */
const USUAL_TURN = 'attack';

const NOBODY: readonly Figure[] = [];

/** Something that a build can do in place of its turn. */
export type Action = Pick<
  RuleAction,
  'name' | 'use' | 'harms' | 'hasLimit' | 'isChancy' | 'isLucky' | 'targetsIn' | 'take'
>;

/** The game's own turn, with another list of attacks. */
const alternative = (play: Play, index: number): Action => ({
  ...{ name: `alternative-${index + 1}`, use: 'sensibly', harms: true, hasLimit: false, isChancy: false },
  isLucky: () => true,
  targetsIn: ({ target }) => (target ? [target] : []),
  take({ alternatives }, [target]) {
    const self = alternatives[index] as Figure;
    play.machine.call(play.usualTurn(self.build), self, target).types = self.build.types;
  },
});

/** A part of a rule that is `on: action`. */
class RuleAction {
  readonly name: string;
  readonly use: string;
  /** Takes the ids of its targets in its first slot. */
  readonly routine: Routine;
  /** Whether it can do harm, and so can be weighed against the turn. */
  readonly harms: boolean;
  /** Whether something keeps it from being taken in every turn. */
  readonly hasLimit: boolean;
  readonly isChancy: boolean;
  private readonly kind: string;
  private readonly gate: Gate;
  /** Its steps that heal the target or give them a condition. */
  private readonly boons: readonly Step[];
  private readonly seeksFallen: boolean;
  private readonly heals: boolean;
  /** Whether the frame's target is a fit one. */
  private readonly fits: Term<Frame>;
  private readonly most: Reading | undefined;

  constructor(
    private readonly play: Play,
    build: Build,
    rule: WrittenRule,
    part: Part,
    options: Amounts,
  ) {
    const index = partsOfRule(rule).indexOf(part);
    const source = { rule, options, moment: 'action' };
    const scope = new Scope(play, build, source, new Routine(`${rule.id}:${index}`, rule.id));
    const { routine } = scope;
    const choosing = new Scope(play, build, source);
    const isOnlyOne = partsOfRule(rule).filter(({ on }) => on === 'action').length === 1;
    this.name = isOnlyOne ? nameOfRule(rule) : `${nameOfRule(rule)}-${index + 1}`;
    this.use = interned(String(options['use']));
    this.kind = interned(part.targets?.kind ?? 'foe');
    this.routine = routine;
    this.boons = allSteps(part.do).filter(({ heal, give, who }) => (heal ?? give) !== undefined && !who);
    const { uses, cost, recharge, when, unless, chance } = part;
    this.hasLimit =
      this.boons.length > 0 ||
      (uses ?? cost ?? recharge ?? when ?? unless ?? chance ?? part.targets?.where) !== undefined;
    this.isChancy = chance !== undefined;
    this.seeksFallen = part.targets?.where?.some(({ formula }) => asksWhoStands(formula)) ?? false;
    this.heals = heals(part.do);
    this.gate = new Gate(choosing, rule, part);
    const where = (part.targets?.where ?? [{}])
      .map(({ formula = 1 }) => termOf(choosing.folded(formula)))
      .reduce((any, test) => Term.of('or', any, test), Term.constant<Frame>(0));
    this.fits = Term.of('and', this.gate.applies, where);
    this.most = part.targets?.most === undefined ? undefined : choosing.amount(part.targets.most);
    const aimsAtFriends = ['ally', 'allies'].includes(part.targets?.kind ?? '');
    this.harms =
      !aimsAtFriends &&
      stepsOfPart(part).some(
        (step) => (step.hurt ?? step.out ?? step.attack) !== undefined && step.who !== 'self',
      );

    const targets = routine.slot(undefined, false, -1);
    const compiler = new StepCompiler(scope, part);
    routine.add((frame) => this.gate.fire(frame));
    compiler.paid(this.gate);
    compiler.steps(part.before, AT_SELF);
    routine.reads(targets);
    compiler.forEach(
      (frame) => (frame.held[targets] as readonly number[]).map((id) => play.cast.at(id)),
      (kept) =>
        compiler.steps(part.do, { harmed: 'target', helped: aimsAtFriends ? 'target' : 'self', kept }),
      this.seeksFallen,
    );
  }

  /** Whom it would fall on now, if it is ready. The frame's target is the foe whom the tactic picked. */
  targetsIn(frame: Frame): readonly Figure[] {
    const { gate, kind } = this;
    if (gate.isShut || this.use === 'never' || valueOf(gate.ready, frame) === 0) return NOBODY;
    const atFoes = kind === 'foe' || kind === 'foes';
    const fit = this.fitIn(frame, atFoes);
    const wanted = (this.harms && atFoes) || fit.length === 0 ? fit : this.byNeed(fit, frame, atFoes);
    const most = this.most
      ? Math.max(0, this.most(frame))
      : kind === 'foes' || kind === 'allies'
        ? Infinity
        : 1;
    if (most >= wanted.length) return wanted;
    return most === 1 ? [wanted[0] as Figure] : wanted.slice(0, most);
  }

  /** Foes are listed from the one who was picked. */
  private fitIn(frame: Frame, atFoes: boolean): Figure[] {
    const { board, cast } = this.play;
    const { self } = frame;
    const near = this.kind === 'self' ? [self] : cast.figures;
    const reachesFallen = this.seeksFallen || (!atFoes && this.heals);
    const from = atFoes ? (frame.target?.id ?? 0) : 0;
    const aimed = frame.turnedTo(self, undefined);
    const fit: Figure[] = [];
    for (let place = from; place < from + near.length; place++) {
      const each = near[place < near.length ? place : place - near.length] as Figure;
      if ((each.side !== self.side) !== atFoes) continue;
      const isThere =
        each.id === self.id || board.stands(each) || (reachesFallen && isHelpless(board.status(each)));
      aimed.target = each;
      if (isThere && valueOf(this.fits, aimed) !== 0) fit.push(each);
    }
    return fit;
  }

  /** The worst hurt of friends come first. Those who have no use for it come last, if at all. */
  private byNeed(fit: readonly Figure[], frame: Frame, atFoes: boolean): Figure[] {
    const { play } = this;
    const useful = fit.filter((each) => !this.isWastedOn(each, frame));
    if (!atFoes && useful.length > 1) useful.sort((a, b) => play.shareLeft(a) - play.shareLeft(b));
    return this.use === 'always' ? useful.concat(fit.filter((each) => !useful.includes(each))) : useful;
  }

  /** Whether it only heals or gives conditions, and this target has no need of that or is proof against it. */
  private isWastedOn(target: Figure, frame: Frame): boolean {
    const { play } = this;
    const steps = this.boons;
    if (this.harms || steps.length === 0) return false;
    const isAtFoe = target.side !== frame.self.side;
    return steps.every(({ give }) => {
      if (give === undefined) return play.shareLeft(isAtFoe ? frame.self : target) > 0.5;
      const condition = play.conditionNamed(give);
      return (
        !condition ||
        play.board.seen(condition, target, frame) > 0 ||
        target.build.defences?.felt(1, condition.types) === 0
      );
    });
  }

  isLucky(frame: Frame): boolean {
    return this.gate.isLucky(frame);
  }

  /** Has it run next. */
  take(self: Figure, targets: readonly Figure[]): void {
    this.play.machine.call(this.routine, self, targets[0]).held[0] = targets.map(({ id }) => id);
  }
}

export const actionsOf = (play: Play, build: Build): Action[] => [
  ...build.rules.flatMap(([rule, options]) =>
    partsOfRule(rule).flatMap((part) =>
      part.on === 'action' ? [new RuleAction(play, build, rule, part, options)] : [],
    ),
  ),
  ...(build.sheet.alternatives ?? []).map((_, index) => alternative(play, index)),
];

interface Offer {
  readonly action: Action;
  readonly index: number;
  readonly targets: readonly Figure[];
}

/** `always` comes first, then help that is needed, and then whatever does most harm in trials. */
function sensibleOf(offers: readonly Offer[], { self, target }: Frame, play: Play): Offer | undefined {
  const plain =
    offers.find(({ action }) => action.use === 'always') ??
    offers.find(({ action }) => !action.harms && action.hasLimit);
  if (plain) return plain;
  let best: Offer | undefined;
  let most = target ? play.trials.harm(self, undefined, target) : 0;
  for (const offer of offers) {
    if (!offer.action.harms) continue;
    let harm = 0;
    for (const each of offer.targets) harm += play.trials.harm(self, offer.index, each);
    if (harm > most) {
      best = offer;
      most = harm;
    }
  }
  return best;
}

/** Puts the choice to self, and gives whether they took an action. */
export function takesAction(actions: readonly Action[], frame: Frame, play: Play): boolean {
  let offers: Offer[] = [];
  let isChancy = false;
  for (let index = 0; index < actions.length; index++) {
    const action = actions[index] as Action;
    const targets = action.targetsIn(frame);
    if (targets.length > 0) offers.push({ action, index, targets });
    isChancy ||= action.isChancy;
  }
  if (isChancy) offers = offers.filter(({ action }) => action.isLucky(frame));
  if (offers.length === 0) return false;
  const options = [USUAL_TURN];
  for (const { action } of offers) options.push(action.name);
  play.machine.hasBranched = true;
  const usual = (): string => sensibleOf(offers, frame, play)?.action.name ?? USUAL_TURN;
  // A chance decides what is on offer, and the solver must not take two different choices for one.
  const stake = isChancy ? offers.reduce((bits, { index }) => bits | (1 << index), 0) : 0;
  const taken = play.table.decide(frame.self, { purpose: 'action', options, stake }, usual);
  const offer = offers[options.lastIndexOf(taken) - 1];
  offer?.action.take(frame.self, offer.targets);
  return offer !== undefined;
}
