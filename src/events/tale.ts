import { type CombatEvent, type EventType, NOBODY } from './event.js';

/** An event of some work between two fighters, in which they are 0 and 1. */
export interface Told extends CombatEvent {
  readonly rule: string;
}

/** Events that come again and again between one pair of fighters or another. */
export class Tale {
  /** A recorder keeps here what it made of them, and the file for which that holds. */
  cells: readonly number[] = [];
  file: object | undefined = undefined;

  constructor(readonly events: readonly Told[]) {}
}

/** A tale of one event, which is given its `value` as it is told. */
export const taleOfOne = (
  type: EventType,
  rule: string,
  purpose: string,
  hasTarget: boolean,
  { sides = 0, basis = 0 },
): Tale =>
  new Tale([
    { type, actor: 0, target: hasTarget ? 1 : NOBODY, purpose, detail: '', sides, value: 0, basis, rule },
  ]);

/** The id of the fighter who has this part in a tale, or `NOBODY` as it is. */
export const playerOf = (part: number, first: number, second: number): number =>
  part === 0 ? first : part === 1 ? second : part;
