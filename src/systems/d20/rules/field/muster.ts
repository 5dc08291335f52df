import { SheetFact } from '../../procedure/sheet-fact.js';
import { isA, option, postTaken, standingOnSide, type Combatant, type Table } from '../kit.js';
import { setStrength } from '../shared/conditions.js';
import { MISSILE_DROPPED, prefersRange, STALKING } from '../shared/prefers-range.js';
import {
  ADVANCED,
  advanceToContact,
  frontageOf,
  gapBetweenLines,
  inSpace,
  LINE,
  MOVED,
  NARROWED,
  DISTANCE,
  DRIVEN_BACK,
  standingIn,
  type Rank,
} from '../shared/space.js';
import { Lull } from './lull.js';
import { RANKS } from '../../../../events/event.js';

export const RANK = {
  rank: option.optional(option.word(RANKS, 'The rank that the fighter wants to stand in.')),
};

/** A condition: 1 for a fighter who is round the foe's flank, and 2 for one who is behind them. */
export const FLANKING = 'flanking';

export interface Crowding {
  /** How many can attack each face of one fighter, who has four. */
  readonly perFace: number;
}

const isWizard = ({ sheet }: Combatant): boolean =>
  isA(sheet.class, 'magic-user') && 'spells' in sheet.settings;

/** The rank that the fighter wants whether or not they can shoot, if there is one. */
const settledRank = new SheetFact(
  (fighter): Rank | undefined => fighter.setting(RANK, 'rank') ?? (isWizard(fighter) ? 'rear' : undefined),
);

export const wantedRank = (fighter: Combatant): Rank =>
  settledRank.of(fighter) ?? (prefersRange(fighter) ? 'rear' : 'front');

/** Whether the fighter wants the rear even with nothing to shoot. */
export const shunsMelee = (fighter: Combatant): boolean => settledRank.of(fighter) === 'rear';

/** How many can stand in a side's front rank, against so many in the foe's. The second rank holds as many. */
export const widthAgainst = (frontage: number, foes: number, { perFace }: Crowding): number =>
  Math.min(frontage, 4 * perFace * Math.max(1, Math.min(frontage, foes)));

const mayFill = (fighter: Combatant): boolean => fighter.pending(DRIVEN_BACK) === 0;

// The claims that one who is up with the line may have to a rank, as bits. The lower goes first.
const [IN_FRONT, FILLS_GAP, ARRIVES_FOR_FRONT] = [1, 2, 4];
// With no one to hide behind, whoever is nearest is the front rank. Only the first of these that anyone has counts.
const [NEXT_IN_LINE, NOT_FOR_REAR, BEARS_MELEE, IS_UP] = [8, 16, 32, 64];
// To the second rank.
const [AHEAD_OF_REAR, ARRIVES_FOR_SECOND, WAITS_FOR_FRONT] = [128, 256, 512];
/** No claim, but it counts towards the width that the foe can bring to bear. */
const WILLING = 1024;

const ONLY_IF_NO_FRONT = NOT_FOR_REAR | BEARS_MELEE | IS_UP | WILLING;

/** `bounded` is whether the field has a frontage. */
function claimsOf(fighter: Combatant, bounded: boolean): number {
  const { post } = fighter;
  if (post === 'front') return IN_FRONT | NOT_FOR_REAR | IS_UP | AHEAD_OF_REAR | WILLING;
  const wanted = wantedRank(fighter);
  let claims = IS_UP;
  if (wanted !== 'rear') claims |= wanted === 'front' ? NOT_FOR_REAR | WILLING : NOT_FOR_REAR;
  else if (!shunsMelee(fighter)) claims |= BEARS_MELEE;
  if (post === 'second') {
    claims |= NEXT_IN_LINE | AHEAD_OF_REAR;
    if ((bounded || wanted === 'front') && mayFill(fighter)) claims |= FILLS_GAP;
  }
  // Those who have just come up take a free place at once. For the others, leaving the rear takes a turn.
  if (wanted === 'rear' || (post !== '' && fighter.pending(MOVED) <= 0)) return claims;
  if (wanted === 'second') return claims | NEXT_IN_LINE | ARRIVES_FOR_SECOND;
  return claims | WAITS_FOR_FRONT | (mayFill(fighter) ? ARRIVES_FOR_FRONT : 0);
}

const [FRONT, SECOND, REAR] = [0, 1, 2];

/** Scratch paper for the muster of one side. It lists those standing, and nothing of it outlives the muster. */
class RollCall {
  private count = 0;
  /** For each: their place in the company, the feet that they have advanced, the claims that they have yet to use, and their place in `RANKS` so far. */
  private readonly places: number[] = [];
  private readonly advances: number[] = [];
  private readonly claims: number[] = [];
  private readonly ranks: number[] = [];
  /** The claims that anyone has. */
  private claimed = 0;
  /** How many hold the front, and whether all the rest are in the rear with no claim to leave it while they do. */
  private inFront = 0;
  private isInOrder = false;
  /** How many of those up with the line want the front, or all of them if none does. */
  willing = 0;

  /** Lists those who are standing, and moves the side's line to the foremost. */
  findLine(company: readonly Combatant[], table: Table): void {
    let count = 0;
    let line = 0;
    for (let place = 0; place < company.length; place++) {
      const fighter = company[place] as Combatant;
      const { status } = fighter;
      if (status === 'standing') {
        const advanced = fighter.pending(ADVANCED);
        if (count === 0 || advanced > line) line = advanced;
        this.advances[count] = advanced;
        this.places[count++] = place;
      }
      // Whoever may rise or arrive later must find a new place.
      else if ((status === 'floored' || status === 'down' || status === 'waiting') && fighter.post !== '')
        table.emit(postTaken(fighter, ''));
    }
    this.count = count;
    if (count > 0) setStrength(company[0] as Combatant, LINE, line, table);
  }

  /** Until the lines touch, everyone is up with theirs. Whoever is not has no claim, and stands in the rear. */
  hearClaims(company: readonly Combatant[], touching: boolean, bounded: boolean): void {
    const contact = touching ? advanceToContact(company[0] as Combatant) : 0;
    let claimed = 0;
    let up = 0;
    let inFront = 0;
    let isInOrder = true;
    let willing = 0;
    for (let index = 0; index < this.count; index++) {
      const fighter = company[this.places[index] as number] as Combatant;
      const isUp = !touching || (this.advances[index] as number) >= contact;
      const claims = isUp ? claimsOf(fighter, bounded) : 0;
      this.claims[index] = claims;
      const stays = (claims & IN_FRONT) !== 0;
      this.ranks[index] = stays ? FRONT : REAR;
      if (stays) inFront++;
      else isInOrder &&= (claims & ~ONLY_IF_NO_FRONT) === 0 && fighter.post === 'rear';
      claimed |= claims;
      if (claims !== 0) up++;
      if (claims >= WILLING) willing++;
    }
    this.claimed = claimed;
    this.inFront = inFront;
    this.isInOrder = isInOrder;
    this.willing = willing || up;
  }

  /** Gives a rank to as many with this claim as there is room for, in listing order, and says how much room is left. */
  private fill(rank: number, room: number, claim: number): number {
    const { claims, ranks } = this;
    let left = room;
    const count = (this.claimed & claim) === 0 ? 0 : this.count;
    for (let index = 0; index < count && left > 0; index++) {
      if (((claims[index] as number) & claim) === 0) continue;
      claims[index] = 0;
      ranks[index] = rank;
      left--;
    }
    return left;
  }

  /** Says how many have changed rank. */
  takePosts(company: readonly Combatant[], width: number, table: Table): number {
    if (this.isInOrder === true && this.inFront > 0 && this.inFront <= width) return 0;
    let room = width;
    for (let index = 0; index < this.count; index++) this.ranks[index] = REAR;
    for (let claim = IN_FRONT; claim <= ARRIVES_FOR_FRONT; claim *= 2) room = this.fill(FRONT, room, claim);
    for (let claim = NEXT_IN_LINE; claim <= IS_UP && room === width; claim *= 2)
      room = this.fill(FRONT, room, claim);
    room = width;
    for (let claim = AHEAD_OF_REAR; claim <= WAITS_FOR_FRONT; claim *= 2)
      room = this.fill(SECOND, room, claim);
    let moves = 0;
    for (let index = 0; index < this.count; index++) {
      const fighter = company[this.places[index] as number] as Combatant;
      const rank = RANKS[this.ranks[index] as number] as Rank;
      if (fighter.post === rank) continue;
      table.emit(postTaken(fighter, rank));
      moves++;
    }
    return moves;
  }

  /** `face` is how many can attack the foe's front rank from before it, or 0 if nobody can. */
  flank(company: readonly Combatant[], face: number, table: Table): void {
    for (let index = 0, ahead = 0; index < this.count; index++) {
      const fighter = company[this.places[index] as number] as Combatant;
      const before = face > 0 && this.ranks[index] === FRONT ? ahead++ : -1;
      setStrength(fighter, FLANKING, before < face ? 0 : before < 3 * face ? 1 : 2, table);
    }
  }
}

// Musters never overlap, and none comes within a shared step.
const [OURS, THEIRS] = [new RollCall(), new RollCall()];

/** Every condition that is read in mustering or closing the ranks. */
// prettier-ignore
export const READ_BY_MUSTER = [ADVANCED, MOVED, LINE, DISTANCE, NARROWED, FLANKING, DRIVEN_BACK, MISSILE_DROPPED, STALKING];

const MUSTERED = new Lull(READ_BY_MUSTER, true);
const CLOSED = new Lull(READ_BY_MUSTER, false);

/** Finds each side's line, gives everyone their rank, and sends those to spare round the flanks. */
export function muster(anyone: Combatant, table: Table, crowding: Crowding): void {
  if (!inSpace(anyone) || MUSTERED.lasts(anyone)) return;
  const { sides } = anyone.arena;
  const first = sides[0] as readonly Combatant[];
  const second = sides[1] as readonly Combatant[];
  OURS.findLine(first, table);
  THEIRS.findLine(second, table);
  const touching = gapBetweenLines(anyone) === 0;
  const frontage = frontageOf(anyone);
  OURS.hearClaims(first, touching, frontage < Infinity);
  THEIRS.hearClaims(second, touching, frontage < Infinity);
  const moves =
    OURS.takePosts(first, widthAgainst(frontage, THEIRS.willing, crowding), table) +
    THEIRS.takePosts(second, widthAgainst(frontage, OURS.willing, crowding), table);
  const perFace = touching ? crowding.perFace : 0;
  OURS.flank(first, perFace * standingOnSide(table.state, 1, 'front'), table);
  THEIRS.flank(second, perFace * standingOnSide(table.state, 0, 'front'), table);
  // Whoever has a new rank has new claims. Under a low ceiling, any rule that changes a weapon has a say.
  if (moves === 0 && anyone.field?.ceiling === undefined) MUSTERED.begin(anyone);
}

function fillGaps(anyone: Combatant, side: number, gaps: number, table: Table): void {
  if (gaps > 0 && standingOnSide(table.state, side, 'second') > 0) stepIn(anyone, side, gaps, table);
}

function stepIn(anyone: Combatant, side: number, gaps: number, table: Table): void {
  // A few more than the gaps, since some may have just been driven back.
  const behind = standingIn(anyone, side, 'second', table, 2 * gaps).filter(mayFill);
  for (const fighter of behind.slice(0, gaps)) table.emit(postTaken(fighter, 'front'));
}

const isAmiss = (front: number, side: number, frontage: number, { state }: Table): boolean =>
  front === 0 ? standingOnSide(state, side) > 0 : front > frontage;

/** The second rank steps into the gaps of the first. Unless a front is gone or overfull, this looks only at the gaps. */
export function closeRanks(anyone: Combatant, table: Table, crowding: Crowding): void {
  if (!inSpace(anyone) || CLOSED.lasts(anyone)) return;
  const ours = standingOnSide(table.state, 0, 'front');
  const theirs = standingOnSide(table.state, 1, 'front');
  const frontage = frontageOf(anyone);
  if (isAmiss(ours, 0, frontage, table) || isAmiss(theirs, 1, frontage, table))
    muster(anyone, table, crowding);
  else {
    // Any gap that is filled ends it again.
    CLOSED.begin(anyone);
    if (frontage === Infinity) return;
    fillGaps(anyone, 0, widthAgainst(frontage, theirs, crowding) - ours, table);
    fillGaps(anyone, 1, widthAgainst(frontage, ours, crowding) - theirs, table);
  }
}
