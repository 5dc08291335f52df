import type { Driver } from '../engine/driver.js';
import type { Procedure } from '../engine/procedure.js';
import type { Member, Scenario } from '../engine/scenario.js';
import type { Row } from '../events/arrow-schema.js';
import type { CombatEvent, LoggedEvent } from '../events/event.js';
import type { Slice } from '../reducers/slice.js';
import type { CombatState, FighterState } from '../reducers/state.js';
import type { Careers } from './campaign/careers.js';
import type { Catalogue } from './catalogue.js';

/** A whole number that each combat has, read from its last state, and whose mean is reported. */
export interface Measure<Played> {
  /** Such as `flesh-wounds`. It becomes a JSON value and a column's name. */
  readonly id: string;
  /** Such as "Flesh wounds taken". */
  readonly label: string;
  /** Whether each side has its own. */
  readonly bySide: boolean;
  /** It lies from 0 to this. With 1, its mean is a rate. */
  most(scenario: Played, side: number): number;
  /** For a sum that `most` bounds only in name, such as gold: how much a rare combat is known to be able to add. @internal */
  readonly scale?: number;
  /** Whether it reads nothing but the status of those who are out, which spares the solver many states. */
  readonly ignoresFallen?: boolean;
  /** The counter of which it is the side's total, if no rule reads that and each event adds a fixed amount. @internal */
  readonly tally?: string;
  /** It may read the outcome, any fighter's status, conditions and counters, and the hit points of those standing. */
  of(last: CombatState, scenario: Played, side: number): number;
}

/** What a replay leaves out unless it is asked for everything, by each event's purpose. */
export interface Routine {
  /** Choices that come up every round, and show in what the fighter does next. */
  readonly choices?: readonly string[];
  /** Conditions that are only a rule's memory. */
  readonly memory?: readonly string[];
  /** Conditions that are news when they come, but not while they last or when they lapse. */
  readonly passing?: readonly string[];
  /** Every counter is routine but those for which this holds. */
  readonly isNews?: (counter: string, value: number) => boolean;
  /** Settles whether an event is told, ahead of all the above. */
  readonly tells?: (event: LoggedEvent) => boolean | undefined;
}

/** A way to make a fighter plainly better. */
export interface Upgrade<Sheet = Member> {
  /** Completes "Aldous with ...". */
  readonly name: string;
  readonly sheet: Sheet;
  /** The rules in force that openly change what the upgrade means, so that it may be no gift. */
  readonly redefinedBy?: readonly string[];
}

/** Something that protects a fighter, and their sheet without it. */
export interface Protection<Sheet = Member> {
  readonly kind: 'shield' | 'armour';
  readonly item: string;
  readonly without: Sheet;
}

/** A score whose points a rule can be priced in. */
export interface Coin<Sheet = Member> {
  readonly score: string;
  /** The fighter with that many points more to lose. */
  given(sheet: Sheet, points: number): Sheet;
}

/** What one fighter carries, as a round robin names and prices it. */
export interface Kit {
  readonly items: readonly string[];
  /** Whether the fighter has a name of their own, and not one that was made up for them. */
  readonly isNamed: boolean;
  readonly gold: number;
  readonly weapon: { readonly name: string; readonly gold: number };
  readonly armour: string;
}

/** How far apart two sides are on one line, in feet. */
export interface Apart {
  readonly feet: number;
  /** How far each side's front has come forward, where the system keeps that. */
  readonly advances?: readonly [number, number];
}

/** All that the rest of the product knows of a system of combat. Nothing else asks which system it has. */
export interface System<Sheet extends Member = Member, Played extends Scenario<Sheet> = Scenario<Sheet>> {
  readonly id: string;
  /** Whether swapping the sides must swap the odds. */
  readonly symmetric: boolean;
  /** Whether all that keeps it from being symmetric is that the sides act in the order in which they are listed. */
  readonly actsAsListed?: boolean;
  /** Whether each blow is an event, by which an audit can tell who struck first. */
  readonly logsAttacks: boolean;
  /** Its own types of event with their meanings, and what those events change. */
  readonly events: Readonly<Record<string, string>>;
  readonly reducers: Slice;
  readonly routine: Routine;
  readonly measures: readonly Measure<Played>[];
  /** Without it, its fighters have no levels for a campaign to raise. @internal */
  readonly careers?: Careers<Sheet, Played>;
  /** For a system whose words and measures depend on the scenario. */
  fittedTo?(scenario: Played): System<Sheet, Played>;
  compile(scenario: Played, driver: Driver, catalogue: Catalogue): Procedure<unknown>;
  /** A sentence for an event, given the state after it. Undefined leaves it to the general narration. */
  narrate(event: CombatEvent, after: CombatState, scenario: Played, before: CombatState): string | undefined;
  /** Settles whether a replay tells an event, ahead of `routine`, where that turns on the scenario or on other events. */
  tells?(events: readonly LoggedEvent[], index: number): boolean | undefined;
  /** A few words on how a fighter stands. Only a system that has no hit points has this. */
  describe?(fighter: FighterState, sheet: Sheet): string;
  /** The scores that a replay reports, where the scenario says which. */
  scores?(fighter: FighterState, sheet: Sheet): Readonly<Record<string, number>>;
  /** Given all who have joined, the fallen included. A fight without distances is at 0 feet throughout. @internal */
  apart?(fighters: readonly FighterState[]): Apart;
  /** The number of the encounter of an expedition that a fighter is kept for, if they are not in all. @internal */
  encounterOf?(sheet: Sheet): number | undefined;
  /** The columns of the fighters table that it fills. */
  cells(sheet: Sheet): Partial<Row<'fighters'>>;
  /** For a system whose fighters' keys depend on the scenario: each one's value. */
  keys?(sheet: Sheet): Readonly<Record<string, number | string>>;
  /** What prices are counted in, where that is not hit points. */
  readonly coin?: Coin<Sheet>;
  upgrades(sheet: Sheet, scenario: Played, catalogue: Catalogue): readonly Upgrade<Sheet>[];
  protections?(sheet: Sheet): readonly Protection<Sheet>[];
  kit?(sheet: Sheet, scenario: Played): Kit;
  /** Mends whatever names a side by its number, once the sides have been listed in this order. */
  reseat?(scenario: Played, order: readonly number[]): Played;
  /** Two fighters alone and face to face, for the odds of one blow. */
  faceToFace?(scenario: Played, attacker: Sheet, defender: Sheet): Played;
}
