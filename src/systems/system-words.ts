import type { Status } from '../events/event.js';

/** The words in which a system's results are told. Each noun takes an s in the plural. */
export interface SystemWords {
  /** What one combat is called, such as `chase`. */
  readonly combat: string;
  readonly round: string;
  /** What one combatant is called. */
  readonly member: string;
  /** What each side does by winning, to follow its name or "should". The last serves any further sides. */
  readonly victories?: readonly { readonly past: string; readonly plain: string }[];
  /** The name of a result that no side wins. */
  readonly draw: string;
  /** What a status means, where that is not its name. */
  readonly statuses: Readonly<Partial<Record<Status, string>>>;
  /** Whether its combatants are people whose deaths are the cost to tell of. */
  readonly mortal: boolean;
  /** Otherwise, what being dead or down amounts to, after "the chance of being". Without it no cost is told. */
  readonly lost?: string;
}

/** By id, those of each system whose combats are not fights. They are data, so a result is told without its system's code. */
export const OWN_WORDS = {
  odds: {
    combat: 'battle',
    round: 'round',
    member: 'unit',
    victories: [{ past: 'held the field', plain: 'hold the field' }],
    draw: 'Both broke',
    statuses: { dead: 'wiped out', down: 'surrendered', fled: 'routed' },
    mortal: false,
    lost: 'wiped out or captured',
  },
  delve: {
    combat: 'encounter',
    round: 'round',
    member: 'figure',
    victories: [
      { past: 'slew the monster', plain: 'slay the monster' },
      { past: 'beat the hero', plain: 'beat the hero' },
    ],
    draw: 'Draw',
    statuses: { dead: 'killed', down: 'badly wounded', fled: 'gave up' },
    mortal: false,
    lost: 'killed or badly wounded',
  },
  chase: {
    combat: 'chase',
    round: 'segment',
    member: 'runner',
    victories: [
      { past: 'caught the quarry', plain: 'catch the quarry' },
      { past: 'got away', plain: 'get away' },
    ],
    draw: 'Both shot down',
    statuses: { down: 'caught or shot', fled: 'gave up or ran on' },
    mortal: false,
  },
  ships: {
    combat: 'engagement',
    round: 'round',
    member: 'ship',
    victories: [{ past: 'took or wrecked its foe', plain: 'take or wreck its foe' }],
    draw: 'An escape, or both lost',
    statuses: { down: 'boarded or crashed', fled: 'sailed on' },
    mortal: false,
    lost: 'boarded or crashed',
  },
} satisfies Record<string, SystemWords>;

export interface WithSystem {
  /** The id of the system, if it is one that is told in words of its own, such as `chase`. */
  readonly system?: string;
}

const BY_SYSTEM = new Map<string | undefined, SystemWords>(Object.entries(OWN_WORDS));

/** Those of a result or a scenario. Undefined for fights. */
export const ownWordsOf = ({ system }: WithSystem): SystemWords | undefined => BY_SYSTEM.get(system);

export const OF_FIGHTS: SystemWords = {
  combat: 'fight',
  round: 'round',
  member: 'fighter',
  draw: 'Draw',
  statuses: {},
  mortal: true,
};

export const wordsOf = (told: WithSystem): SystemWords => ownWordsOf(told) ?? OF_FIGHTS;

/** Undefined where a side simply wins. */
export const victoryOf = (
  { victories }: SystemWords,
  side: number,
): { readonly past: string; readonly plain: string } | undefined => victories?.[side] ?? victories?.at(-1);

/** The name of the result in which this side wins. */
export function victoryLabel(words: SystemWords, name: string, side: number): string {
  const victory = victoryOf(words, side);
  return victory ? `${name} ${victory.past}` : `Won by ${name}`;
}

export const statusIn = ({ statuses }: SystemWords, status: Status): string => statuses[status] ?? status;
