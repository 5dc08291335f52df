import type { RuleOffer } from '../../forms/form.js';
import type { Rulebook } from './choices.js';

/** For rules that are simply on or off: those of a game, and a scenario's house rules. */
export const rulebookOf = (rules: readonly RuleOffer[]): Rulebook => ({
  ids: rules.map(({ id }) => id),
  inForce: (switched) =>
    Object.fromEntries(rules.filter(({ id, isUsual }) => switched[id] ?? isUsual).map(({ id }) => [id, {}])),
});
