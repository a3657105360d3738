/** Fetches the program and makes it ready to run. */

/**
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.Instance>}
 */
export async function loadProgram(imports) {
  const response = await fetch(new URL("bygone.wasm", import.meta.url));
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  return instance;
}
