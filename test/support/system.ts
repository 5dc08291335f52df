import { resolved } from '../../src/testing/arbitraries.js';
import { playScript } from '../../src/testing/script.js';

/**
 * Plays Red against Blue in a system on scripted dice, all of which must be used. Each side is a fighter or a
 * list of them. It lasts one round unless `maxRounds` says otherwise.
 */
export function playSystem(system, { red = {}, blue = {}, ...rest }, ...script) {
  const sides = [
    { name: 'Red', fighters: [red].flat() },
    { name: 'Blue', fighters: [blue].flat() },
  ];
  const scenario = resolved({ system, maxRounds: 1, sides, ...rest });
  const { events, state } = playScript(scenario, script.join(','));
  return {
    scenario,
    events,
    state,
    ofType: (...types) => events.filter((event) => types.includes(event.type)),
    status: state.fighters.map((fighter) => fighter.status),
    /** Each fighter's counter with this name at the end. */
    counter: (name) => state.fighters.map((fighter) => fighter.counters[name] ?? 0),
  };
}
