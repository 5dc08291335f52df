import type { Scenario } from '../../../engine/scenario.js';
import type { Answer, Question } from '../../sql/answer.js';
import type { Listing } from '../../sql/listing.js';
import type { Errand } from '../protocol.js';

/** It leaves DuckDB and the tables in its worker, and so wants one of its own. Its news says what it is doing. */
export async function sql(question: Question, { tell }: Errand<string>): Promise<Answer> {
  const { answer } = await import('../../sql/answer.js');
  return answer(question, (partial, progress = 0) => tell({ partial, progress }));
}

export const sqlListing = async (scenario: Scenario): Promise<Listing> =>
  (await import('../../sql/listing.js')).listingOf(scenario);
