import { RUNAWAY, scoreCounter } from '../../../language/logged.js';
import { remainder } from './in-order.js';
import type { CombatState } from '../../../reducers/state.js';
import { weakestFoeSelector } from '../../../reducers/weakest.js';
import { CORE } from '../../../events/event.js';
import type { Driver } from '../../../engine/driver.js';
import { Table } from '../../../engine/table.js';
import type { Player } from '../../../engine/troupe.js';
import { BlowPlanner } from './blow-plans.js';
import { BlowInProgress } from './blow.js';
import { Chain } from '../../../language/chain.js';
import type { Combatant } from './combatant.js';
import { type LineUp, LineUps } from './line-up.js';
import { KeptLines, type Lines, LinesAsAsked } from './lines.js';
import { anySpace, type Ground, groundOf } from './field.js';
import { bindRules, compileHooks, type Hook, type Hooks, slotHook } from './hooks.js';
import { type Audience, type Listeners, listenersOf } from './moments.js';
import { Phases } from './phase-order.js';
import { anyImmuneToWeapons } from './proof.js';
import { type ActiveRule, type Watched, WATCHED } from './rule.js';
import type { Calls } from './run-hooks.js';
import { describeStruck, type Struck, workOut } from './strike.js';
import { meanOfBlow } from './threat.js';
import { StandingLists } from './standing-lists.js';
import type { CommonTasks, Task } from './task.js';
import { weaponsOf } from './weapon.js';
import type { D20Scenario } from '../scenario.js';

// prettier-ignore
const TURN_STAGES = ['insteadOfAttacking', 'changeAttacks', 'changeWeapon', 'manoeuvre', 'redirect', 'postInReach', 'limitTargets'] as const;

type Selector = (state: CombatState) => number;

/** A side's, by post. */
interface Selectors {
  readonly post: string | undefined;
  readonly select: Selector;
  readonly next: Selectors | undefined;
}

const othersThan = (side: number, fighters: readonly Combatant[]): Combatant[] =>
  fighters.filter((other) => other.side !== side);

const noSuchFighter = (id: number): RangeError => new RangeError(`There is no fighter ${id}.`);

/** What stays the same through a batch: the compiled rules and the fighters, bound to one driver. */
export class Arena {
  readonly hooks: Hooks;
  readonly hitPoints: Hook<'hitPoints'>;
  readonly initiative: Hook<'initiative'>;
  readonly attackRoll: Hook<'attackRoll'>;
  readonly damageDice: Hook<'damageDice'>;
  readonly death: Hook<'death'>;
  /** The table for events that no rule causes. */
  readonly core: Table;
  /** In a campaign, it and the nine that follow are those of the fight in hand. */
  scenario: D20Scenario;
  players: readonly Player[] | undefined;
  private everyone: readonly Combatant[] = [];
  private companies: readonly (readonly Combatant[])[] = [];
  private firsts: readonly Combatant[] = [];
  /** Those who have a missile weapon. */
  shooters: readonly Combatant[] = [];
  tasks!: CommonTasks;
  /** @internal */
  roundEnders: readonly Calls[] = [];
  /** By encounter. */
  private grounds: readonly Ground[] | undefined;
  /** For each side that faces just one fighter, that fighter. It spares a duel the search for a target. */
  onlyFoeOf: readonly (Combatant | undefined)[] = [];
  private readonly usualGround: Ground;
  /** Whether any fight has ranks and distances. If so, there are just two sides. */
  readonly hasSpace: boolean;
  private readonly lines: KeptLines | undefined;
  readonly standing: StandingLists;
  /** Whether some weapon in the fight may be unable to harm someone. */
  readonly hasProofFoes: boolean;
  /** @internal */
  readonly phases: Phases;
  /** Whether a round needs more than its steps of melee. */
  readonly phased: boolean;
  readonly actsBySide: boolean;
  /** How many faces of the d20 hit, for each roll needed that has been weighed, if nothing else bears on that. */
  readonly facesByNeeded: Map<number, number> | undefined;
  /** For each encounter of an expedition, how many foes belong to later ones. */
  laterFoes: readonly number[] | undefined;
  readonly listeners: Listeners;
  /** Whether any rule has a moment or an action, and whether any has to do with the start or end of a turn. */
  readonly hasMoments: boolean;
  readonly marksTurns: boolean;
  /** Whether a turn can be nothing but attacks with the weapons on the sheet, made at once on any standing foe. */
  readonly hasPlainTurns: boolean;
  readonly marksTurnEnds: boolean;
  readonly changesLevels: boolean;
  /** Those of the moments after a blow that any rule has. */
  readonly afterHit: readonly Audience[];
  readonly afterMiss: readonly Audience[];
  readonly watched: Readonly<Record<Watched, boolean>>;
  /** The task that each counter of postponed harm stands for. It remembers nothing of a combat. */
  readonly postponed = new Map<string, Task>();
  readonly scores: readonly { readonly name: string; readonly usual: string; readonly counter: string }[];
  readonly chain: Chain;
  readonly blow: BlowInProgress;
  /** Only a batch has these, and only if no plugin's rule is in force. @internal */
  readonly planner: BlowPlanner<Struck> | undefined;
  /** @internal */
  readonly estimator: BlowPlanner<number> | undefined;
  /** The agenda of the combat being played. */
  agenda: Task[] = [];
  private foes: (readonly Combatant[] | undefined)[] = [];
  private readonly lineUps: LineUps;
  private readonly weakestFoes: (Selectors | undefined)[] = [];

  constructor(
    cast: D20Scenario,
    rules: readonly ActiveRule[],
    readonly driver: Driver,
  ) {
    const scenario = (this.scenario = cast);
    const bound = bindRules(rules, scenario, driver);
    const hooks = compileHooks(bound, scenario, driver);
    const listeners = listenersOf(bound, scenario);
    const watched = bound.flatMap(
      ({ rule }) =>
        rule.watches ??
        (rule.on ? (['natural', 'critical', 'dealt', 'landed', 'margin', 'ties'] as const) : []),
    );
    this.hooks = hooks;
    this.scores = Object.entries(cast.scores ?? {}).map(([name, usual]) => ({
      name,
      usual,
      counter: scoreCounter(name),
    }));
    this.listeners = listeners;
    this.watched = Object.fromEntries(
      WATCHED.map((each) => [each, watched.includes(each)]),
    ) as Arena['watched'];
    this.afterHit = [listeners.hit, listeners.struck, listeners.kill].filter((each) => each !== undefined);
    this.afterMiss = [listeners.miss, listeners.missed, listeners.kill].filter((each) => each !== undefined);
    this.changesLevels = hooks.scoreModifier !== undefined || this.watched.levels;
    this.marksTurnEnds = [hooks.turnEnds, listeners['turn-end'], this.watched.hits].some(Boolean);
    this.marksTurns = [this.marksTurnEnds, hooks.turnBegins, listeners['turn-start']].some(Boolean);
    this.hasMoments = [
      this.marksTurns,
      hooks.skipsTurn,
      hooks.actions,
      hooks.spells,
      this.watched.hp,
      this.watched.standing,
      this.watched.attacks,
      ...Object.values(listeners),
    ].some(Boolean);
    this.hasPlainTurns = !this.hasMoments && !driver.pauses && TURN_STAGES.every((stage) => !hooks[stage]);
    this.hitPoints = slotHook(hooks.hitPoints, 'hitPoints');
    this.initiative = slotHook(hooks.initiative, 'initiative');
    this.attackRoll = slotHook(hooks.attackRoll, 'attackRoll');
    this.damageDice = slotHook(hooks.damageDice, 'damageDice');
    this.death = slotHook(hooks.death, 'death');
    this.core = new Table(driver, CORE);
    this.usualGround = groundOf(cast.field);
    this.hasSpace = anySpace(cast);
    this.lines = driver.live && this.hasSpace ? new KeptLines(this, driver.live) : undefined;
    this.standing = new StandingLists(this);
    this.lineUps = new LineUps(this, cast);
    this.field(this.lineUps.whole);
    this.hasProofFoes = hooks.shrugsOff !== undefined || anyImmuneToWeapons(this.everyone);
    // Its own methods are not called here, or V8 would have them serve a half-made arena ever after.
    const anyone = this.everyone[0] as Combatant;
    this.chain = new Chain(driver, (giveUp) => this.agenda.push(remainder(this, () => RUNAWAY, giveUp)));
    this.blow = new BlowInProgress(this, anyone, anyone, weaponsOf(anyone.sheet)[0]);
    const haste = bound.some(({ isPlugged }) => isPlugged) ? undefined : driver.haste;
    this.planner = haste && new BlowPlanner(this, haste, workOut, describeStruck);
    this.estimator = haste && new BlowPlanner(this, haste, meanOfBlow, String);
    this.actsBySide = rules.some(({ rule }) => rule.actsBySide);
    this.facesByNeeded = rules.some(({ rule }) => rule.hitsByNeeded) ? new Map() : undefined;
    this.phases = new Phases(this, rules);
    this.phased =
      this.phases.beforeMelee.length > 0 ||
      [hooks.stepStart, hooks.losesTurn, hooks.heldAction, hooks.stepEnd].some(Boolean);
  }

  /** Whoever finds a fighter here may find another in the next blow, so it counts as a look at the state. */
  get fighters(): readonly Combatant[] {
    this.driver.hasLooked = true;
    return this.everyone;
  }

  get sides(): readonly (readonly Combatant[])[] {
    this.driver.hasLooked = true;
    return this.companies;
  }

  /** The first listed of each side. */
  get banners(): readonly Combatant[] {
    this.driver.hasLooked = true;
    return this.firsts;
  }

  /** That of the present encounter. */
  get ground(): Ground {
    const { grounds } = this;
    return (
      (grounds === undefined ? undefined : grounds[this.driver.state.field.encounter]) ?? this.usualGround
    );
  }

  linesOf(side: number): Lines {
    return this.lines === undefined ? new LinesAsAsked(this, side) : this.lines.of(side);
  }

  private field({
    scenario,
    fighters,
    sides,
    foes,
    onlyFoeOf,
    laterFoes,
    grounds,
    banners,
    shooters,
    tasks,
    roundEnders,
  }: LineUp): void {
    this.shooters = shooters;
    this.tasks = tasks;
    this.grounds = grounds;
    this.firsts = banners;
    this.lines?.follow(banners);
    this.roundEnders = roundEnders;
    this.scenario = scenario;
    this.everyone = fighters;
    this.companies = sides;
    this.foes = foes;
    this.onlyFoeOf = onlyFoeOf;
    this.laterFoes = laterFoes;
  }

  /** Fields only these of the fighters that it was compiled for, as if they and these encounters were the whole scenario. */
  lineUp(players: readonly Player[], encounters: readonly number[]): LineUp {
    const lineUp = this.lineUps.of(players, encounters);
    this.players = players;
    if (this.postponed.size > 0) this.postponed.clear();
    this.field(lineUp);
    return lineUp;
  }

  weakestFoeOf(side: number, post: string | undefined): Selector {
    let known = this.weakestFoes[side];
    while (known !== undefined && known.post !== post) known = known.next;
    known ??= this.weakestFoes[side] = {
      post,
      select: weakestFoeSelector(side, post, this.driver.live),
      next: this.weakestFoes[side],
    };
    return known.select;
  }

  /** Everyone on the other sides. */
  foesOf(side: number): readonly Combatant[] {
    const { fighters } = this;
    return (this.foes[side] ??= othersThan(side, fighters));
  }

  fighter(id: number): Combatant {
    const found = this.fighters[id];
    if (found === undefined) throw noSuchFighter(id);
    return found;
  }
}
