import type { Driver } from '../../../engine/driver.js';
import type { Player, Troupe } from '../../../engine/troupe.js';
import type { D20Scenario } from '../scenario.js';
import { Arena } from './arena.js';
import { joinAll } from './join.js';
import { shareMoment } from './moments.js';
import { D20Procedure } from './procedure.js';
import type { ActiveRule } from './rule.js';
import type { Task } from './task.js';

/** One arena for all the fights of a campaign. */
export function d20Troupe(cast: D20Scenario, rules: readonly ActiveRule[], driver: Driver): Troupe {
  const arena = new Arena(cast, rules, driver);
  // Its tasks name no fighter but in its opening, which is not used here.
  const idle = new D20Procedure(arena);
  const field = (players: readonly Player[]): void => {
    arena.lineUp(players, []);
    joinAll(arena);
  };
  return {
    fight(players, encounters) {
      const lineUp = arena.lineUp(players, encounters);
      return (lineUp.procedure ??= new D20Procedure(arena));
    },
    join: field,
    downtime(players) {
      field(players);
      const agenda: Task[] = (arena.agenda = []);
      arena.chain.reset();
      shareMoment(arena, 'downtime');
      for (let task = arena.agenda.pop(); task; task = agenda.pop()) idle.perform(task, agenda);
    },
  };
}
