import type { Scenario } from '../../../engine/scenario.js';
import { unitOf } from '../../../scenario/campaign/measure-names.js';
import { ownMeasuresOf } from '../../../summary/own-measures.js';
import { isCampaign } from '../../../systems/campaign/campaign.js';
import { DEFAULT_SYSTEM } from '../../../systems/index.js';
import { isGame } from '../../../systems/game/scenario.js';

/** A figure that a setting can be tuned for. */
export interface Aim {
  /** What comes before the = of a goal. */
  readonly figure: string;
  readonly label: string;
  /** An even fight has no target to give. */
  readonly target?: { readonly isRate: boolean; readonly usual: number };
}

const rate = (figure: string, label: string, usual: number): Aim => ({
  figure,
  label,
  target: { isRate: true, usual },
});
const mean = (figure: string, label: string, usual: number): Aim => ({
  figure,
  label,
  target: { isRate: false, usual },
});

export function aimsOf(scenario: Scenario): Aim[] {
  const own = ownMeasuresOf(scenario).map((measure) => {
    const { id, label, sideName, most } = measure;
    const isRate = isCampaign(scenario) ? unitOf(measure) === 'rate' : most === 1;
    const [figure, named] =
      sideName === null ? [id, label] : [`${sideName}.${id}`, `${sideName}: ${label.toLowerCase()}`];
    return isRate ? rate(figure, named, id === 'ruin' ? 10 : 50) : mean(figure, named, 1);
  });
  if (isCampaign(scenario)) return own;
  const { sides, system } = scenario;
  const isToTheDeath = system === DEFAULT_SYSTEM || isGame(scenario);
  return [
    ...(sides.length === 2 ? [{ figure: 'even', label: 'An even fight' }] : []),
    ...sides.flatMap(({ name }) => [
      rate(
        `${name}.wins`,
        `${name}: chance of winning`,
        sides.length === 2 ? 75 : Math.round(100 / sides.length),
      ),
      ...(isToTheDeath
        ? [
            rate(`${name}.any-death`, `${name}: chance that anyone dies`, 25),
            rate(`${name}.wipe-out`, `${name}: chance of a wipe-out`, 5),
            mean(`${name}.deaths`, `${name}: deaths, on average`, 1),
          ]
        : []),
    ]),
    mean('rounds', 'Rounds, on average', 5),
    rate('draw', 'Chance of a draw', 10),
    ...own,
  ];
}
