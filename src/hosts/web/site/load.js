/** Fetches the program and makes it ready to run. `tools/web/packing` says how it is packed. */

import { keepForOfflineUse } from "./offline.js";

/**
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} unpack
 */

/**
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.Instance>}
 */
export async function loadProgram(imports) {
  const [unpacker, packed] = await Promise.all([loadUnpacker(), fetchFile("bygone.pack")]);
  const { instance } = await WebAssembly.instantiate(unpack(unpacker, packed), imports);
  keepForOfflineUse();
  return instance;
}

async function loadUnpacker() {
  // Not `instantiateStreaming`, which fails on a host that does not know the type of a module.
  const { instance } = await WebAssembly.instantiate(await fetchFile("unpack.wasm"));
  return /** @type {Unpacker} */ (/** @type {unknown} */ (instance.exports));
}

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) {
    throw new Error(`${name} could not be fetched (status ${response.status})`);
  }
  return response.arrayBuffer();
}

/**
 * @param {Unpacker} unpacker
 * @param {ArrayBuffer} packed
 */
function unpack(unpacker, packed) {
  /** @param {number} length */
  const buffer = (length) => {
    // This call can make the memory grow, so it comes first.
    const address = unpacker.buffer(length);
    return new Uint8Array(unpacker.memory.buffer, address, length);
  };
  buffer(packed.byteLength).set(new Uint8Array(packed));
  const length = unpacker.unpack();
  if (length === 0) {
    throw new Error("bygone.pack is damaged");
  }
  return buffer(length);
}
