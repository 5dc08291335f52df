import type { System } from '../system.js';
import type { CampaignScenario } from './campaign.js';
import { measuresOf } from './measures.js';
import { narrateCampaign } from './narration.js';
import { campaignProcedure } from './procedure.js';
import { narrateVoyage } from './voyage-narration.js';

const known = new WeakMap<CampaignScenario, System>();

/** A system whose combats are whole campaigns. `fights` gives the system of their fights. */
export function campaignSystem(scenario: CampaignScenario, fights: () => System): System {
  let system = known.get(scenario);
  if (system) return system;
  const inner = fights();
  system = {
    ...inner,
    ...{ faceToFace: undefined, reseat: undefined, fittedTo: undefined },
    ...{ symmetric: false, actsAsListed: false, measures: measuresOf(scenario) },
    compile: (played, driver, catalogue) =>
      campaignProcedure(played as CampaignScenario, inner, driver, catalogue),
    narrate: (event, after, played, before) =>
      narrateVoyage(event, scenario) ??
      narrateCampaign(event, played, after) ??
      inner.narrate(event, after, played, before),
  };
  known.set(scenario, system);
  return system;
}
