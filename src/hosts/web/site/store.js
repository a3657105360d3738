/**
 * The browser's local storage. It answers at once, as the program needs, and a write is whole or
 * not at all. It holds only text, so each byte is one character.
 */

/** @import { Bytes } from "./protocol.js" */

import { writeLocks } from "./locks.js";

/** Other pages of the same host share the storage. */
const PREFIX = "bygone:";

export function storedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @returns {Bytes | undefined}
 */
export function stored(name) {
  try {
    const text = localStorage.getItem(PREFIX + name) ?? "";
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function store(name, bytes) {
  writeLocks();
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  try {
    localStorage.setItem(PREFIX + name, characters.join(""));
    return undefined;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "full" : "forbidden";
  }
}

/** @param {string} name */
export function remove(name) {
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Where nothing may be stored, there is nothing to remove.
  }
}
