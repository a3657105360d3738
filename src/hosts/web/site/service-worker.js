/**
 * Keeps the whole site in the browser, so that it works offline.
 *
 * A version is kept whole or not at all, and a tab gets all its files from one version. A new one is
 * fetched in the background, and is used from the next time that the page is loaded. It may take
 * over while a tab is half loaded, so each version's cache has a mark for each tab that it began.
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
worker.addEventListener("fetch", (event) => {
  const name = fileName(event.request.url);
  if (event.request.method !== "GET" || name === undefined) {
    return;
  }
  if (event.request.mode === "navigate") {
    event.respondWith(beginTab(event.resultingClientId, name));
    event.waitUntil(deleteUnusedVersions());
  } else {
    event.respondWith(cacheOfTab(event.clientId).then((cache) => keptFile(cache, name)));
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
  await worker.skipWaiting();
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

/** @param {string} tab */
function markOf(tab) {
  return `tabs/${tab}`;
}

/**
 * @param {string} tab
 * @param {string} name
 */
async function beginTab(tab, name) {
  try {
    await (await caches.open(CACHE)).put(markOf(tab), new Response());
  } catch {
    // The storage is full. A tab with no mark gets the newest version, which is this one.
  }
  return keptFile(CACHE, name);
}

/** @param {string} tab */
async function cacheOfTab(tab) {
  for (const cacheName of await otherVersions()) {
    if (await caches.match(markOf(tab), { cacheName })) {
      return cacheName;
    }
  }
  return CACHE;
}

/**
 * @param {string} cacheName
 * @param {string} name
 */
async function keptFile(cacheName, name) {
  const kept = await caches.match(name, { cacheName });
  // Another site on the origin may have emptied the caches. Then we are an ordinary site again.
  return kept ?? fetch(name, { cache: "no-cache" });
}

async function otherVersions() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function deleteUnusedVersions() {
  const others = await otherVersions();
  // One of them may be newer than this one, and about to take over.
  if (worker.registration.installing || worker.registration.waiting) {
    return;
  }
  const tabs = await worker.clients.matchAll();
  const used = await Promise.all(tabs.map((tab) => cacheOfTab(tab.id)));
  const unused = others.filter((name) => !used.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
