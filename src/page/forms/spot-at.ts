import type { Path } from '../../scenario/place.js';
import { draft } from '../state/scenario.js';
import type { Spot } from './spot.js';

/** A place in the scenario on the bench. Unless it is given its value, whatever asks for it is drawn again after every edit. */
export const spotAt = (path: Path, value: unknown = draft.get(path)): Spot => ({
  path,
  value,
  change: (how, source) => draft.set(path, how(draft.get(path)), source),
});
