/** The page's side of `service-worker.js`. Without one, everything still works online. */

/** Long enough for the first frame to have the processor to itself. */
const REGISTER_AFTER_MILLIS = 1000;

/** @type {ServiceWorkerContainer | undefined} A page that came by plain HTTP has none. */
const workers = findWorkers();

function findWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
    return undefined;
  }
}

/** Has this version kept, or looks for a newer one. */
export function keepForOfflineUse() {
  setTimeout(() => {
    register().catch((/** @type {unknown} */ error) => {
      // A visit that is itself offline cannot look for a new version, and that is no fault.
      if (!workers?.controller) {
        console.warn(`bygone will not work offline: ${String(error)}`);
      }
    });
  }, REGISTER_AFTER_MILLIS);
}

async function register() {
  const registration = await workers?.register(new URL("service-worker.js", import.meta.url));
  if (registration?.active) {
    await registration.update();
  }
}
