import type { Moment } from '../../../language/moments.js';
import type { Dice } from '../../../dice/expression.js';
import type { Outcome } from '../../../reducers/state.js';
import type { Roll } from '../../../engine/roll-dice.js';
import type { Table } from '../../../engine/table.js';
import type { Action } from './actions.js';
import type { AttackRoll, Blow } from './blow.js';
import type { Combatant } from './combatant.js';
import type { MomentHandlers } from './moments.js';
import type { Ability, ArmourSheet } from './sheet.js';
import type { Weapon } from './weapon.js';
import type { Wound } from './wound.js';

/** Fighters who act together. In a step marked `held` they take held actions, and nothing else. */
export type Step = readonly Combatant[] & { readonly held?: true };

/** The second part of something that a rule began, which it asked for with `fighter.later`. */
export interface FollowUp {
  readonly fighter: Combatant;
  readonly what: string;
  readonly other: Combatant;
  readonly amount: number;
}

export interface Turn {
  readonly fighter: Combatant;
  /** One for each attack that they are about to make. */
  readonly weapons: readonly Weapon[];
}

export interface Aim {
  readonly attacker: Combatant;
  /** The foes already attacked in this turn. */
  readonly struck: readonly Combatant[];
}

/** The first attack of a turn, once it is aimed. */
export interface Opening {
  readonly attacker: Combatant;
  readonly defender: Combatant;
  readonly weapon: Weapon;
}

/** Some moments that a fighter may come to. If they are those of a blow, the fighter has one role in them all. @internal */
export interface Prospect {
  readonly self: Combatant;
  readonly moments: readonly Moment[];
  readonly blow?: Blow;
  /** Self's part in the blow. */
  readonly role?: 'attacker' | 'defender';
}

interface Stage<Subject, Result = void> {
  readonly subject: Subject;
  readonly result: Result;
}

/**
 * The stages of a combat, in the order that they come. Each names what a handler is given and what it returns.
 * Handlers of one stage run in a fixed order: basic rules, then slots, then add-ons by id.
 */
export interface Stages {
  /** The hit-point slot: hit points for a fighter who states none. */
  hitPoints: Stage<Combatant, number>;
  /** Once for each fighter, after all have joined. */
  combatStart: Stage<Combatant>;

  /** For each standing fighter, before initiative. */
  roundStart: Stage<Combatant>;
  /** The initiative slot: sorts the standing fighters into steps, earliest first. */
  initiative: Stage<readonly Combatant[], readonly Step[]>;
  /** Added to an initiative roll. */
  initiativeModifier: Stage<Combatant, number>;
  /** Moves a fighter before or after everyone else. `first` beats `last`. */
  initiativeBand: Stage<Combatant, 'first' | 'last' | undefined>;

  /** For the standing fighters of a step, before any of them acts. */
  stepStart: Stage<Step>;
  /** True if the fighter loses the whole turn. The first such rule wins. */
  losesTurn: Stage<Combatant, boolean>;
  /** As a turn starts, before the rules of the moment `turn-start`. */
  turnBegins: Stage<Combatant>;
  /** Before melee, where each phase runs across all the steps, for one who has not yet used their turn. @internal */
  turnResumes: Stage<Combatant>;
  /** True if the fighter can do nothing in this turn. It is asked before each phase, and must not roll or emit. */
  skipsTurn: Stage<Combatant, boolean>;
  /** True if spells come before missiles. It is asked once, before any combat. */
  spellsFirst: Stage<undefined, boolean>;
  /** The movement phase. True if that uses up the turn. The first such rule wins. */
  move: Stage<Combatant, boolean>;
  /** Once the sides are on the field, and after each movement phase. It is given the first fighter listed. */
  afterMovement: Stage<Combatant>;
  /** The missile phase. True if that uses up the turn. The first such rule wins. */
  shoot: Stage<Combatant, boolean>;
  /** True if the fighter shoots after the others of their step. It must not roll or emit. */
  shootsLast: Stage<Combatant, boolean>;
  /** The spell phase. True if that uses up the turn. The first such rule wins. */
  cast: Stage<Combatant, boolean>;
  /** In a step of held actions. True if the fighter takes one. The first such rule wins. */
  heldAction: Stage<Combatant, boolean>;
  /** After every step, once its conditions bind. It is given the first fighter listed. */
  stepEnd: Stage<Combatant>;
  /** Only the rule that asked for it is called. */
  followUp: Stage<FollowUp>;

  /** True if the fighter spends the turn on something else. The first such rule wins. */
  insteadOfAttacking: Stage<Combatant, boolean>;
  /** What the fighter could do in place of attacking. It must not roll or emit. */
  actions: Stage<Combatant, readonly Action[]>;
  /** The same, for a rule whose actions are all spells, and so are never offered in a turn. @internal */
  spells: Stage<Combatant, readonly Action[]>;
  /** The attacks of a turn. Each rule gets what the one before returned. */
  changeAttacks: Stage<Turn, readonly Weapon[]>;
  /** A test that the target of an attack must pass, if there is one. */
  limitTargets: Stage<Aim, ((foe: Combatant) => boolean) | undefined>;
  /** True if the weapon cannot harm the defender, so that tactics look for another. It must not roll or emit. @internal */
  shrugsOff: Stage<Blow, boolean>;
  /** For tactics: what the rule's moments are likely to be worth to a fighter, in foes' hit points. It must not roll or emit. @internal */
  worthOfMoments: Stage<Prospect, number>;
  /** One special attack on the turn's first target, in place of all its attacks. The first such rule wins. */
  manoeuvre: Stage<Opening, Weapon | undefined>;

  /** The post to which this attack is confined, if any. The first rule that names one wins. */
  postInReach: Stage<{ readonly attacker: Combatant; readonly weapon: Weapon }, string | undefined>;
  /** Another defender for an attack that has been aimed. Each rule gets what the one before returned. */
  redirect: Stage<Opening, Combatant | undefined>;
  /** From where the blow comes, if not the front. It must not roll or emit. */
  facing: Stage<Blow, 'flank' | 'behind' | undefined>;
  /** True if the defender counts as having no shield against this blow. */
  ignoresShield: Stage<Blow, boolean>;

  /** Positive helps the attacker. */
  hitModifier: Stage<Blow, number>;
  /** Positive helps the defender. */
  armourModifier: Stage<Blow, number>;
  /** Any advantage and any disadvantage cancel out. */
  advantage: Stage<Blow, 'advantage' | 'disadvantage' | 'both' | undefined>;
  /** The attack slot. */
  attackRoll: Stage<Blow, AttackRoll>;
  /** True if a hit is blocked or parried. The first such rule wins. */
  block: Stage<Blow, boolean>;
  /** After a miss, a block or a parry. */
  afterMiss: Stage<Blow>;
  /** True if the hit does something other than damage. The first such rule wins. */
  insteadOfDamage: Stage<Blow, boolean>;

  /** The damage slot. It is not asked about a weapon that keeps its own dice. */
  damageDice: Stage<Blow, Dice>;
  /** Other dice in place of `blow.dice`. */
  changeDice: Stage<Blow, Dice | undefined>;
  /** The largest die allowed. */
  dieCap: Stage<Blow, number | undefined>;
  /** True to roll the dice twice and keep the higher. It happens once, however many rules ask, unless one says `never`. */
  bestOfTwo: Stage<Blow, boolean | 'never'>;
  /** Another roll in place of `blow.roll`. */
  changeRoll: Stage<Blow, Roll | undefined>;
  /** On a critical: another roll in place of `blow.roll`. */
  criticalRoll: Stage<Blow, Roll>;
  /** Added to the damage, which is then at least 1. */
  damageModifier: Stage<Blow, number>;
  /** Only the largest applies. */
  multiplier: Stage<Blow, number>;
  /** How much of `blow.damage` the shield stops. */
  shieldReduction: Stage<Blow, number>;
  /** How much armour stops. It must not roll or emit, since tactics also ask it what a blow would do. */
  armourReduction: Stage<Blow, number>;
  /** The size of a pool that takes damage before hit points do. What is spent is counted under the rule's id. */
  damagePool: Stage<Blow, number>;
  /** True if the defender gives something up to stop all that is left. The first such rule wins. */
  stopBlow: Stage<Blow, boolean>;

  /** The most hit points that a wound can take, if there is a limit. */
  lossLimit: Stage<Wound, number | undefined>;
  /** True if this rule, and not the death slot, says what the wound does. */
  insteadOfDeath: Stage<Wound, boolean>;
  /** The death slot, after any wound of 1 or more. */
  death: Stage<Wound>;
  /** After the death slot, and also after a hit whose damage was all absorbed. */
  afterWound: Stage<Wound>;

  /** As a turn ends, after the rules of the moment `turn-end`. */
  turnEnds: Stage<Combatant>;
  /** For every fighter, standing or not. */
  roundEnd: Stage<Combatant>;
  /** For every fighter, once the outcome is known. */
  combatEnd: Stage<{ readonly fighter: Combatant; readonly outcome: Outcome }>;
  /** In an expedition, for the whole party, once it has won an encounter that is not the last. */
  makeCamp: Stage<readonly Combatant[]>;
  /** Then for each of the party, standing or not. */
  betweenEncounters: Stage<Combatant>;
  /** Then for those of it who are standing. True if they give up the expedition. */
  turnsBack: Stage<readonly Combatant[], boolean>;

  // These are asked whenever a rule looks at a fighter, so they must not roll or emit.
  changeWeapon: Stage<{ readonly fighter: Combatant; readonly weapon: Weapon }, Weapon | undefined>;
  changeArmour: Stage<{ readonly fighter: Combatant; readonly armour: ArmourSheet }, ArmourSheet | undefined>;
  /** True while the fighter's shield is put to another use, and so counts as absent. */
  shieldBusy: Stage<Combatant, boolean>;
  /** Changes the feet that a fighter moves in a round. Each rule gets what the one before returned. */
  changePace: Stage<{ readonly fighter: Combatant; readonly pace: number }, number | undefined>;
  /** Added to the fighter's level or to an ability score. */
  scoreModifier: Stage<{ readonly fighter: Combatant; readonly score: Ability | 'level' }, number>;
  /** Added to a saving throw or another test. Positive helps. */
  checkModifier: Stage<{ readonly fighter: Combatant; readonly test: string }, number>;
}

export type StageName = keyof Stages;

export type Handler<Name extends StageName, Options> = (
  subject: Stages[Name]['subject'],
  table: Table,
  options: Options,
) => Stages[Name]['result'];

export type Handlers<Options> = { readonly [Name in StageName]?: Handler<Name, Options> } & {
  /** Handlers for the moments of the rule language. */
  readonly on?: MomentHandlers<Options>;
};
