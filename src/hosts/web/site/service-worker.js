/**
 * Keeps the whole site in the browser, so that it works offline.
 *
 * A version is kept whole or not at all, and a tab gets all its files from one version. A new one is
 * fetched in the background, and waits until no tab is playing the old one.
 */

/**
 * `tools/web` fills this in. `files` holds each file's fingerprint.
 *
 * @type {{ version: string, files: Record<string, string> }}
 */
const RELEASE = { version: "", files: {} };
const FINGERPRINT_BYTES = 8;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites, and other copies of this one, may share the origin and so its caches. */
const CACHE_PREFIX = `bygone ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverFromOnlyTab()));
worker.addEventListener("fetch", (event) => {
  const name = fileName(event.request.url);
  if (event.request.method === "GET" && name !== undefined) {
    event.respondWith(keptFile(name));
  }
});

/**
 * Returns nothing for an address that is not one of our files.
 *
 * @param {string} address
 */
function fileName(address) {
  const { origin, pathname } = new URL(address);
  const file = origin + pathname;
  const name = file.slice(scope.length) || "index.html";
  return file.startsWith(scope) && Object.hasOwn(RELEASE.files, name) ? name : undefined;
}

async function keepFiles() {
  const names = Object.keys(RELEASE.files);
  const responses = await Promise.all(names.map(fetchOurVersion));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

/** @param {string} name */
async function keptFile(name) {
  const kept = await caches.match(name, { cacheName: CACHE });
  // Another site on the origin may have emptied the caches. Then we are an ordinary site again.
  return kept ?? fetch(name, { cache: "no-cache" });
}

/**
 * Fails if the host has another version of the file, as it may while it is being updated.
 *
 * @param {string} name
 */
async function fetchOurVersion(name) {
  // The page has just fetched most of the files, so the browser's copy is tried first.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(name, { cache });
    const bytes = await response.arrayBuffer();
    if ((await fingerprint(bytes)) === RELEASE.files[name]) {
      // A new response, because one that was redirected may not answer a navigation.
      return new Response(bytes, { headers: response.headers });
    }
  }
  throw new Error(`${name} is not of this version`);
}

/** @param {ArrayBuffer} bytes */
async function fingerprint(bytes) {
  const digest = await crypto.subtle.digest("SHA-256", bytes);
  const start = new Uint8Array(digest, 0, FINGERPRINT_BYTES);
  return Array.from(start, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function deleteOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) {
      await caches.delete(name);
    }
  }
}

/** The tab that asks is only starting. Any other may be in the middle of a game. */
async function takeOverFromOnlyTab() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => fileName(tab.url) === "index.html").length === 1) {
    await worker.skipWaiting();
  }
}
