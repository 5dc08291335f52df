import type { Batch } from './api.js';

const fragment = new URLSearchParams(location.hash.slice(1));

// The token leaves the address at once, so that copying the address does not give it away.
const given = fragment.get('token');
if (given !== null) {
  sessionStorage.setItem('token', given);
  fragment.delete('token');
  history.replaceState(null, '', `#${fragment.toString()}`);
}

export const token = sessionStorage.getItem('token');

/** What the address held when the page opened. */
export const linked = {
  scenario: fragment.get('scenario'),
  combats: fragment.get('combats'),
  seed: fragment.get('seed'),
};

/** The scenario travels in the fragment, which browsers send to no server. */
export function linkTo({ scenario, combats, seed }: Batch): string {
  const parts = new URLSearchParams({ v: '1', combats: String(combats), seed: String(seed), scenario });
  return new URL(`#${parts.toString()}`, location.href).href;
}
