import type { FighterState } from '../../reducers/state.js';
import { ADVANTAGE, ESCAPED } from './events.js';
import type { SystemNarrator } from '../declared.js';
import { FAULTS } from './keys.js';

const FAULT_WORDS: Readonly<Record<string, string>> = {
  leak: 'a leak',
  'shields-down': 'its shields down',
  'minor-damage': 'minor damage',
};

const ESCAPE_WORDS: Readonly<Record<string, string>> = {
  evaded: 'evades its foe and escapes',
  'slipped-away': 'outmanoeuvres its foe and slips away',
  'both-evaded': 'breaks off',
};

export const narrate: SystemNarrator = (event, _after, { fighters }) => {
  const { purpose, value, basis } = event;
  const [actor = '', target = ''] = [fighters[event.actor]?.name, fighters[event.target]?.name];
  const fault = FAULT_WORDS[purpose] ?? purpose;
  switch (event.type) {
    case 'modifier-applied':
      return value > 0 ? `${actor} has the advantage: +${value}.` : `${actor} has ${fault}: ${value}.`;
    case 'ship-outmanoeuvred':
      return `${target} outmanoeuvres ${actor}, for +${value} on its next roll.`;
    case 'ship-advantage-spent':
      return `${target} has used its advantage.`;
    case 'ship-damaged':
      return basis < 0 && basis <= value
        ? `${target} has ${fault} already, and is no worse off.`
        : `${actor} leaves ${target} with ${fault} (${value}).`;
    case 'ship-repaired':
      return `${target} makes repairs, and no longer has ${fault}.`;
    case 'ship-lost':
      return purpose === 'boarded'
        ? `${actor} kills the engine of ${target} and boards.`
        : `${actor} forces ${target} into a crash landing.`;
    case 'ship-escaped':
      return `${target} ${ESCAPE_WORDS[purpose] ?? 'escapes'}.`;
    case 'status-changed':
      return `${target} ${purpose === 'fled' ? 'sails on' : 'is out of the engagement'}.`;
    default:
      return undefined;
  }
};

export function describe({ counters }: FighterState): string {
  const words = [
    ...['boarded', 'crashed', ESCAPED].filter((fate) => counters[fate]),
    ...FAULTS.filter((fault) => counters[fault]).map((fault) => `${FAULT_WORDS[fault]} (${counters[fault]})`),
    ...(counters[ADVANTAGE] ? [`+${counters[ADVANTAGE]} on its next roll`] : []),
  ];
  return words.join(', ') || 'undamaged';
}
