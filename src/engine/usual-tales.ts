import { roundStarted, type Someone, stepEnded } from '../events/create.js';
import { Tale, taleOfOne } from '../events/tale.js';

/** For a tale in which nobody has a part. */
export const ANYONE: Someone = { id: 0 };

/** One rule's tales of the changes that every combat has. */
export class UsualTales {
  readonly round: Tale;
  readonly step: Tale;
  readonly stepEnd: Tale;
  readonly blow: Tale;
  private readonly joinings: Tale[] = [];

  constructor(private readonly rule: string) {
    this.round = new Tale([{ ...roundStarted, rule }]);
    this.step = taleOfOne('step-started', rule, '', false, {});
    this.stepEnd = new Tale([{ ...stepEnded, rule }]);
    this.blow = taleOfOne('hit-points-lost', rule, 'blow', true, {});
  }

  joining(side: number): Tale {
    const { joinings } = this;
    while (joinings.length <= side)
      joinings.push(taleOfOne('fighter-joined', this.rule, '', false, { basis: joinings.length }));
    return joinings[side] as Tale;
  }
}
