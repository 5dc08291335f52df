import { ATTACK_ROLLS } from './attack-rolls.js';
import { FIRINGS } from './firings.js';
import { tableOf } from './fold.js';
import { ROUND_STATES } from './round-states.js';

export const FOLDS = {
  attack_rolls: tableOf(ATTACK_ROLLS),
  round_states: tableOf(ROUND_STATES),
  firings: tableOf(FIRINGS),
};

export type FoldName = keyof typeof FOLDS;
