/**
 * Keeps two tabs from saving in one file.
 *
 * The program needs its answer at once, and the browser's own locks answer later. So a tab writes
 * its id under the file's name in local storage. A tab that has crashed never takes that out again,
 * so each tab also holds one of the browser's locks for as long as it lives.
 */

const PREFIX = "bygone-lock:";
const tabId = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {Set<string>} */
const held = new Set();

/** @param {string} name */
export function lock(name) {
  if (held.has(name)) {
    return false;
  }
  try {
    if (localStorage.getItem(PREFIX + name) !== null) {
      return false;
    }
  } catch {
    // Then no tab can store the file either.
  }
  held.add(name);
  writeLocks();
  return true;
}

/** Full storage has no room for a lock either, so this is tried again before each write. */
export function writeLocks() {
  try {
    for (const name of held) {
      if (localStorage.getItem(PREFIX + name) === null) {
        localStorage.setItem(PREFIX + name, tabId);
      }
    }
  } catch {
    // The page reports it when the file itself is refused.
  }
}

/** @param {string} name */
export function unlock(name) {
  held.delete(name);
  removeLocks((key, owner) => key === PREFIX + name && owner === tabId);
}

export function unlockAll() {
  held.clear();
  removeLocks((_, owner) => owner === tabId);
}

/** @param {(key: string, owner: string) => boolean} isOver */
function removeLocks(isOver) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && isOver(key, localStorage.getItem(key) ?? "")) {
        localStorage.removeItem(key);
      }
    }
  } catch {
    // There are no locks where nothing may be stored.
  }
}

export async function prepareLocks() {
  try {
    await new Promise((resolve, reject) => {
      const holdForEver = () => new Promise(() => resolve(undefined));
      navigator.locks.request(tabId, holdForEver).catch(reject);
    });
    const alive = (await navigator.locks.query()).held ?? [];
    removeLocks((_, owner) => !alive.some(({ name }) => name === owner));
  } catch {
    // A page that is not served over HTTPS has no such locks. A crashed tab's game is then copied.
  }
}
