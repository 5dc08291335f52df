import { interned } from '../base/interned.js';

export const DEFENCES = ['immune', 'resists', 'vulnerable'] as const;

export type DefenceLists = Readonly<Partial<Record<(typeof DEFENCES)[number], readonly string[]>>>;

/** How a fighter takes harm of some types. */
export interface Feeling {
  readonly isHalved: boolean;
  readonly factor: number;
}

export const PLAINLY: Feeling = { isHalved: false, factor: 1 };

export const feltAs = ({ isHalved, factor }: Feeling, amount: number): number =>
  factor === 0 ? 0 : (isHalved ? Math.floor(amount / 2) : amount) * factor;

const [IMMUNE, RESISTS, VULNERABLE] = [1, 2, 4];

/** For each sum of those three. */
const FEELINGS = Array.from({ length: 8 }, (_, bits): Feeling => ({
  isHalved: (bits & RESISTS) !== 0,
  factor: bits & IMMUNE ? 0 : bits & VULNERABLE ? 2 : 1,
}));

const NO_TYPES: readonly string[] = [];

/** The types of damage and the conditions that a fighter feels less or more than others do. */
export class Defences {
  private constructor(private readonly entries: readonly { readonly type: string; readonly bit: number }[]) {}

  /** Undefined for one who has none. */
  static of({ immune = [], resists = [], vulnerable = [] }: DefenceLists): Defences | undefined {
    const entries = [immune, resists, vulnerable].flatMap((types, place) =>
      types.map((type) => ({ type: interned(type), bit: 1 << place })),
    );
    return entries.length > 0 ? new Defences(entries) : undefined;
  }

  private bitsOf(type: string): number {
    const { entries } = this;
    let bits = 0;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index] as (typeof entries)[number];
      if (entry.type === type) bits |= entry.bit;
    }
    return bits;
  }

  isImmuneTo(type: string): boolean {
    return (this.bitsOf(type) & IMMUNE) !== 0;
  }

  /** For harm that is of all the types in both lists. */
  feelingOf(types: readonly string[], more = NO_TYPES): Feeling {
    let bits = 0;
    for (let index = 0; index < types.length; index++) bits |= this.bitsOf(types[index] as string);
    for (let index = 0; index < more.length; index++) bits |= this.bitsOf(more[index] as string);
    return FEELINGS[bits] as Feeling;
  }

  /** What is left of some damage, or of the turns of a condition. */
  felt(amount: number, types: readonly string[]): number {
    return feltAs(this.feelingOf(types), amount);
  }
}
