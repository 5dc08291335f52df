// The static site's service worker. It keeps one whole build, so that the page opens with no network.

/** The files that every visit may need, from the site's own folder, and a hash of the build. */
declare const OFFLINE: { readonly files: readonly string[]; readonly build: string };

/** TypeScript cannot have a service worker's types beside a page's. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(
    type: 'install' | 'activate',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { readonly request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = self.registration;
const FAMILY = `tiltyard ${scope} `;
const CACHE = FAMILY + OFFLINE.build;

async function keepAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(OFFLINE.files.map((file) => new Request(scope + file, { cache: 'no-cache' })));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** What was left out at first, for its size, is kept once it has been used. */
async function answer(url: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const known = await cache.match(url);
  if (known) return known;
  const response = await fetch(url, { cache: 'no-cache' });
  if (response.ok) cache.put(url, response.clone()).catch(() => undefined);
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(keepAll()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (url === scope || url === `${scope}index.html`) event.respondWith(answer(scope));
  else if (url.startsWith(`${scope}page/`)) event.respondWith(answer(url));
});

export {};
