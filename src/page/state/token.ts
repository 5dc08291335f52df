/** Moves the service's token out of the address, so that copying the address does not give it away. */
export function takeToken(): void {
  const given = /(?:^#|&)token=[^&]*/.exec(location.hash)?.[0];
  if (given === undefined) return;
  sessionStorage.setItem('token', new URLSearchParams(given.slice(1)).get('token') ?? '');
  history.replaceState(null, '', `#${location.hash.replace(given, '').slice(1)}`);
}

export function token(): string | null {
  takeToken();
  return sessionStorage.getItem('token');
}
