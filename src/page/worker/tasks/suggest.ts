import type { Query, Suggestion } from '../../editor/completion/suggest.js';

/** The words that suit a place in a scenario's text. */
export async function suggest(query: Query): Promise<Suggestion[]> {
  const [completion, { PUBLISHED_SCHEMA }] = await Promise.all([
    import('../../editor/completion/suggest.js'),
    import('../../editor/completion/published-schema.js'),
  ]);
  return completion.suggest(query, PUBLISHED_SCHEMA);
}
