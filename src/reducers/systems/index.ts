import type { Slice } from '../slice.js';
import { chaseSlice } from './chase.js';
import { degreesSlice } from './degrees.js';
import { delveSlice } from './delve.js';
import { oddsSlice } from './odds.js';
import { shipsSlice } from './ships.js';

export const SYSTEM_SLICES: Slice = {
  ...degreesSlice,
  ...oddsSlice,
  ...delveSlice,
  ...shipsSlice,
  ...chaseSlice,
};
