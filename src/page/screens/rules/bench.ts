import { lasting, within } from '../../forms/spot.js';
import { spotAt } from '../../forms/spot-at.js';
import { Choices, type Rulebook } from './choices.js';
import type { Bench } from './rule-row.js';

const setAside = new Map<string, unknown>();

export function benchOf(book: Rulebook): Bench {
  const [rules, choices] = [within(lasting(spotAt([])), 'rules'), new Choices(book, setAside)];
  return { rules, choices, inForce: choices.inForce(rules.value) };
}
