import type { Listing } from '../../../analysis/rules/list-everything.js';
import { EXAMPLES } from '../../shipped.js';

export const catalogue = async (): Promise<Listing> =>
  (await import('../../../analysis/rules/list-everything.js')).listEverything(EXAMPLES);
