import { KeyedDice } from '../dice/keyed-dice.js';
import { Driver } from '../engine/driver.js';
import { play } from '../engine/procedure.js';
import type { Scenario } from '../engine/scenario.js';
import { createSimulator, procedureFor } from '../systems/simulator.js';
import type { CombatEvent } from '../events/event.js';
import type { Problem } from '../base/failure.js';
import type { Catalogue } from '../systems/catalogue.js';
import { type CampaignScenario, isCampaign } from '../systems/campaign/campaign.js';

const COMBATS = 40;
const ROUNDS = 50;
/** Bounds the time that a large battle takes. It gives each of 5,000 fighters some hundreds of events. */
const MAX_EVENTS = 1_000_000;

/** Ends the probe from inside the procedure. */
class Verdict extends Error {
  constructor(readonly harmed: boolean) {
    super();
  }
}

const harms = ({ type, purpose, detail, value }: CombatEvent): boolean =>
  ((type === 'combat-ended' || type === 'fight-ended') && purpose !== 'unresolved') ||
  (type === 'hit-points-lost' && value > 0) ||
  (type === 'counter-set' && detail !== '') ||
  type === 'status-changed';

/** Shows each die's highest face half of the time and its lowest a quarter, so that lucky blows come soon. */
class LuckyDice extends Driver {
  constructor(private readonly dice: KeyedDice) {
    super();
  }

  face(sides: number, purpose: string, fighter: number): number {
    const luck = this.dice.roll(4, purpose, fighter);
    return luck > 2 ? sides : luck === 2 ? 1 : this.dice.roll(sides, purpose, fighter);
  }
}

class Probe extends LuckyDice {
  private events = 0;

  override apply(event: CombatEvent, rule: string): void {
    if (harms(event)) throw new Verdict(true);
    if (++this.events > MAX_EVENTS) throw new Verdict(false);
    super.apply(event, rule);
  }
}

/** Past this many fighters, or turns in all, trying ordinary dice first could cost more than it saves. */
const [FEW_FIGHTERS, FEW_TURNS] = [200, 2000];

/** Plays as a batch does. Once V8 has seen the rules with another driver, it makes slower code for a batch. */
function isSoonHarmed(scenario: Scenario, catalogue: Catalogue): boolean {
  const maxRounds = Math.min(scenario.maxRounds, Math.ceil(FEW_TURNS / scenario.fighters.length));
  const record = (event: CombatEvent): void => {
    if (harms(event)) throw new Verdict(true);
  };
  try {
    createSimulator({ ...scenario, maxRounds }, catalogue, 1)(0, { record });
    return false;
  } catch (error) {
    // A fault is for the full trial to find, or the run.
    return error instanceof Verdict;
  }
}

/** About so many stand for a battle, since making the rules ready for thousands takes as long as reading them. */
const SAMPLE = 16;

/** The fight itself if it is small, or else that of fighters spread evenly through it, with the first of each side. */
function smallFightOf(scenario: Scenario): Scenario {
  const { fighters } = scenario;
  if (fighters.length <= FEW_FIGHTERS) return scenario;
  const stride = Math.ceil(fighters.length / SAMPLE);
  const some = fighters
    .filter(({ position }) => position % stride === 0)
    .map((sheet, id) => ({ ...sheet, id, position: sheet.position / stride }));
  return { ...scenario, fighters: some };
}

function anyoneIsHarmed(scenario: Scenario, catalogue: Catalogue): boolean {
  if (isSoonHarmed(smallFightOf(scenario), catalogue)) return true;
  const dice = new KeyedDice(1, scenario.fighters);
  const probe = new Probe(dice);
  const procedure = procedureFor(scenario, catalogue, probe);
  // The first combat runs its full length, for fights that begin with a long approach.
  for (let combat = 0; combat < COMBATS; combat++) {
    dice.begin(combat);
    try {
      play(procedure, probe, combat === 0 ? scenario.maxRounds : Math.min(scenario.maxRounds, ROUNDS));
    } catch (error) {
      if (error instanceof Verdict) return error.harmed;
      throw error;
    }
  }
  return false;
}

/** Whether a trial campaign had fights, and no harm in any. What happens in downtime does not count. */
function fightsAreHarmless(scenario: CampaignScenario, catalogue: Catalogue): boolean {
  const dice = new KeyedDice(1, scenario.fighters);
  const driver = new LuckyDice(dice);
  let [isFighting, rounds, events] = [false, 0, 0];
  driver.listener = {
    record(event) {
      if (event.type === 'round-started') [isFighting, rounds] = [true, rounds + 1];
      if (isFighting && harms(event)) throw new Verdict(true);
      if (event.type === 'fight-ended') isFighting = false;
      if (++events > MAX_EVENTS || rounds > scenario.campaign.maxRounds + COMBATS * ROUNDS)
        throw new Verdict(false);
    },
  };
  const procedure = procedureFor(scenario, catalogue, driver);
  try {
    for (let combat = 0; combat < COMBATS && scenario.campaign.legs.length > 0; combat++) {
      dice.begin(combat);
      play(procedure, driver, scenario.maxRounds);
    }
  } catch (error) {
    if (!(error instanceof Verdict)) throw error;
    if (error.harmed) return false;
  }
  return rounds > 0;
}

/** Warns if nobody is hurt and nothing is decided in a short trial of the real rules with very lucky dice. */
export function stalemateWarning(scenario: Scenario, catalogue: Catalogue): Problem | undefined {
  if (isCampaign(scenario)) {
    const message =
      'It seems that no one can hurt anyone, so the fights of this campaign can never end: a trial with the luckiest dice did no harm. ' +
      `Expect each expedition to be cut off at maxRounds (${scenario.campaign.maxRounds}), with no treasure.`;
    return fightsAreHarmless(scenario, catalogue) ? { message } : undefined;
  }
  if (anyoneIsHarmed(scenario, catalogue)) return undefined;
  return {
    message:
      'It seems that no one can hurt anyone, so this fight can never end: a trial with the luckiest dice did no harm. ' +
      `Expect every combat to be unresolved at maxRounds (${scenario.maxRounds}).`,
  };
}
