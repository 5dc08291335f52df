import { solve } from 'yalps';
import { ROUNDING, sum, type Scores } from './scores.js';

export interface Equilibrium {
  /** The kits to pick at random, and how often, so that no kit has an edge over you. Other mixes may do as well. */
  readonly mix: readonly { readonly kit: number; readonly share: number }[];
  /** The most that any kit could score against the mix, within the uncertainty of the scores. It is 0.5 if they are exact. */
  readonly bestReplyAtMost: number;
}

/** With every payoff made positive, the largest weights that hold each reply to 1 are in the proportions of the best mix. */
export function equilibriumOf(scores: Scores): Equilibrium {
  const { kits } = scores;
  const column = (kit: number): [number | 'total', number][] => [
    ['total', 1],
    ...kits.map((reply): [number, number] => [reply, 1 + scores.of(reply, kit).value]),
  ];
  const { status, variables } = solve<number, number | 'total'>(
    {
      direction: 'maximize',
      objective: 'total',
      constraints: kits.map((reply) => [reply, { max: 1 }] as const),
      variables: kits.map((kit) => [kit, column(kit)] as const),
    },
    { precision: 1e-11 },
  );
  if (status !== 'optimal') throw new Error(`The equilibrium of the roster could not be found (${status}).`);
  const used = variables.filter(([, weight]) => weight > ROUNDING);
  const total = sum(used.map(([, weight]) => weight));
  const mix = used.map(([kit, weight]) => ({ kit, share: weight / total })).sort((a, b) => b.share - a.share);
  const replies = kits.map((reply) =>
    sum(mix.map(({ kit, share }) => share * scores.of(reply, kit).bounds[1])),
  );
  return { mix, bestReplyAtMost: Math.max(...replies) };
}
