/**
 * Serves the site offline, and never mixes two builds.
 *
 * Every file but the page has its hash in its name, so a page can only ask for files of its own
 * build. A build is cached whole or not at all. A new one waits until the last tab closes, so an
 * open page keeps the files that it has yet to load.
 */

/** Each file of this build, with its digest. The build puts it before this code. */
declare const FILES: Record<string, string>;

const worker = self as unknown as ServiceWorkerGlobalScope;
const PAGE = "index.html";
const SCOPE = worker.registration.scope;
/** Other sites, and other copies of this one, may share the origin and so the caches. */
const CACHE_PREFIX = `wallbreaker ${SCOPE} `;
/** The page names all other files, directly or not, so its digest tells builds apart. */
const CACHE = CACHE_PREFIX + FILES[PAGE];
const NETWORK_PATIENCE_MS = 3_000;

async function cacheBuild(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([name, integrity]) =>
      new Request(name, { integrity, cache: name === PAGE ? "no-cache" : "default" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function deleteOtherBuilds(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** A host may redirect /index.html to /, and browsers refuse a redirected answer to a visit. */
async function cachedPage(): Promise<Response | undefined> {
  const cached = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  return cached && new Response(cached.body, cached);
}

/** The newest page if the network gives it promptly, else the cached one. */
async function servePage(request: Request): Promise<Response> {
  const cached = await cachedPage();
  if (!cached) return fetch(request);
  return Promise.race([
    fetch(request, { cache: "no-cache" }).then(
      (response) => (response.status < 400 ? response : cached),
      () => cached,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, cached)),
  ]);
}

const serveFile = async (request: Request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(cacheBuild()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(deleteOtherBuilds().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET") return;
  if (address === SCOPE || address === SCOPE + PAGE) {
    event.respondWith(servePage(event.request));
  } else if (address?.startsWith(`${SCOPE}assets/`)) {
    event.respondWith(serveFile(event.request));
  }
});
