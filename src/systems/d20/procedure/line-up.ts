import type { Procedure } from '../../../engine/procedure.js';
import type { Player } from '../../../engine/troupe.js';
import type { Encounter } from '../expedition/encounter.js';
import type { D20Scenario } from '../scenario.js';
import type { Arena } from './arena.js';
import { Combatant } from './combatant.js';
import { type Ground, groundOf } from './field.js';
import { hooksByRole } from './hooks.js';
import { type Makeup, makeupOf } from './makeup.js';
import { type Calls, callsOf } from './run-hooks.js';
import type { FighterSheet } from './sheet.js';
import { type CommonTasks, commonTasks, type Task } from './task.js';

/** Sheets laid over this share a hidden class, whichever optional keys they have. */
// prettier-ignore
const everyKey = (): Record<keyof FighterSheet, unknown> => ({
  id: undefined, name: undefined, side: undefined, position: undefined, class: undefined, level: undefined,
  kinds: undefined, hd: undefined, hp: undefined, hpBonus: undefined, abilities: undefined, size: undefined, saves: undefined, armour: undefined,
  ac: undefined, shield: undefined, weapon: undefined, offhand: undefined, missile: undefined, ammunition: undefined, inTwoHands: undefined,
  attacks: undefined, morale: undefined, encounter: undefined, traits: undefined, tactics: undefined, settings: undefined,
  attackDetails: undefined, alternatives: undefined, powers: undefined, scores: undefined, immune: undefined, resists: undefined, vulnerable: undefined,
  slotsGained: undefined,
});

/** For each role. It bounds the memory of a campaign whose foes come in every number. */
const MOST_SEATINGS = 500;

/** How many line-ups are remembered. */
const LINE_UPS = 251;

/** Who is in a fight, and all that follows from that. */
export interface LineUp {
  readonly scenario: D20Scenario;
  readonly fighters: readonly Combatant[];
  readonly sides: readonly (readonly Combatant[])[];
  readonly foes: (readonly Combatant[] | undefined)[];
  readonly onlyFoeOf: readonly (Combatant | undefined)[];
  readonly laterFoes: readonly number[] | undefined;
  readonly grounds: readonly Ground[] | undefined;
  readonly banners: readonly Combatant[];
  readonly shooters: readonly Combatant[];
  readonly tasks: CommonTasks;
  /** The handlers of `roundEnd`, which is for everyone, standing or not. */
  readonly roundEnders: readonly Calls[];
  /** Kept here by whoever plays it. */
  procedure: Procedure<Task> | undefined;
}

function lineUpOf(fighters: readonly Combatant[], scenario: D20Scenario): LineUp {
  const sides: Combatant[][] = [];
  for (const fighter of fighters) (sides[fighter.side] ??= []).push(fighter);
  const onlyFoeOf = sides.map((own, side) =>
    own.length === fighters.length - 1 ? fighters.find((each) => each.side !== side) : undefined,
  );
  const laterFoes = scenario.encounters?.map((_, index) =>
    fighters.reduce((count, { sheet }) => count + Number((sheet.encounter ?? 0) > index), 0),
  );
  const grounds = scenario.encounters?.map(({ field }) => groundOf(field ?? scenario.field));
  const banners = sides.map(([first]) => first as Combatant);
  return {
    scenario,
    fighters,
    sides,
    foes: [],
    onlyFoeOf,
    laterFoes,
    grounds,
    banners,
    shooters: fighters.filter(({ sheet }) => sheet.missile),
    tasks: commonTasks(fighters[0] as Combatant),
    roundEnders: callsOf((fighters[0] as Combatant).arena.hooks.roundEnd, fighters),
    procedure: undefined,
  };
}

/** Makes an arena's fighters, and keeps the line-ups that a campaign asks for. */
export class LineUps {
  /** Everyone that the rules were compiled for. */
  readonly whole: LineUp;
  /** By role. */
  private readonly makeups: Makeup[] = [];
  /** By role, and then by where they stood. */
  private readonly seated: Map<number, Combatant>[] = [];
  /** The latest with each hash. */
  private readonly latest = new Map<number, LineUp>();

  constructor(
    private readonly arena: Arena,
    private readonly cast: D20Scenario,
  ) {
    const hooksFor = hooksByRole(arena.hooks);
    const all = cast.fighters.map((stated, role) => {
      const sheet = Object.assign(everyKey(), stated);
      this.makeups[role] = makeupOf(sheet, hooksFor, this.makeups[role - 1]);
      return new Combatant(sheet, arena, role, this.makeups[role]);
    });
    this.whole = lineUpOf(all, cast);
  }

  of(players: readonly Player[], encounters: readonly number[]): LineUp {
    let hash = encounters.length;
    for (const { role } of players) hash = (31 * hash + role) % LINE_UPS;
    let lineUp = this.latest.get(hash);
    if (!lineUp || !this.isOf(lineUp, players, encounters))
      this.latest.set(hash, (lineUp = this.newLineUp(players, encounters)));
    return lineUp;
  }

  private isOf(
    { fighters, scenario }: LineUp,
    players: readonly Player[],
    encounters: readonly number[],
  ): boolean {
    return (
      fighters.length === players.length &&
      scenario.encounters?.length === encounters.length &&
      fighters.every(
        ({ role, sheet }, id) => role === players[id]?.role && sheet.encounter === players[id].encounter,
      ) &&
      scenario.encounters.every((each, index) => each === this.cast.encounters?.[encounters[index] as number])
    );
  }

  private newLineUp(players: readonly Player[], encounters: readonly number[]): LineUp {
    const { cast } = this;
    let party = 0;
    const fighters = players.map(({ role, encounter }, id) => {
      const position = encounter === undefined ? party++ : id - party;
      const known = (this.seated[role] ??= new Map());
      const key = ((encounter ?? 0) * cast.fighters.length + position) * cast.fighters.length + id;
      let fighter = known.get(key);
      if (!fighter) {
        if (known.size >= MOST_SEATINGS) known.clear();
        const sheet = Object.assign(everyKey(), cast.fighters[role], { id, position, encounter });
        known.set(key, (fighter = new Combatant(sheet, this.arena, role, this.makeups[role] as Makeup)));
      }
      return fighter;
    });
    return lineUpOf(fighters, {
      ...cast,
      fighters: fighters.map(({ sheet }) => sheet),
      encounters: encounters.map((number) => cast.encounters?.[number] as Encounter),
    });
  }
}
