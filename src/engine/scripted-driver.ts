import { Driver } from './driver.js';

/** One die of a script: what it is rolled for, its size, and the face that it shows. */
export type ScriptedDie = readonly [purpose: string, sides: number, face: number];

/** Plays dice from a script, and throws at the first roll that the script did not foresee. */
export class ScriptedDriver extends Driver {
  private used = 0;

  constructor(private readonly script: readonly ScriptedDie[]) {
    super();
  }

  face(sides: number, purpose: string): number {
    const next = this.script[this.used++];
    const asked = `Die ${this.used} is a d${sides} for ${purpose}`;
    if (next === undefined) throw new Error(`${asked}, but the script has run out.`);
    const [forPurpose, withSides, face] = next;
    if (forPurpose !== purpose || withSides !== sides) {
      throw new Error(`${asked}, but the script has a d${withSides} for ${forPurpose}.`);
    }
    if (!Number.isInteger(face) || face < 1 || face > sides)
      throw new Error(`${asked}; it cannot show ${face}.`);
    return face;
  }

  /** Throws unless every die of the script was rolled. */
  finish(): void {
    const left = this.script.slice(this.used).map(([purpose, sides]) => `d${sides} for ${purpose}`);
    if (left.length > 0) throw new Error(`The combat ended with dice unrolled: ${left.join(', ')}.`);
  }
}
