/** Copy and paste. */

/** @import { Bytes } from "./protocol.js" */

import { send } from "./bridge.js";

let isWaitingForText = false;

/**
 * The browser must see this key too: its own paste needs no permission.
 *
 * @param {KeyboardEvent} event
 */
export function isPasteKey(event) {
  // Dvorak has its V in another place, and Russian has another letter in the usual place.
  const isV = event.key.toLowerCase() === "v" || event.code === "KeyV";
  return isWaitingForText && (event.ctrlKey || event.metaKey) && isV;
}

export function readClipboard() {
  isWaitingForText = true;
  const ask = async () => {
    if (isWaitingForText) {
      giveText(await navigator.clipboard.readText());
    }
  };
  // If the browser pastes by itself, it has done so by then.
  setTimeout(() => void ask().catch(refuse));
}

/** @param {string} text */
function giveText(text) {
  isWaitingForText = false;
  send("pasted", new TextEncoder().encode(text));
}

function refuse() {
  isWaitingForText = false;
  send("pasteRefused");
}

/**
 * @param {string | null} text
 * @param {Bytes} png
 */
export function copy(text, png) {
  /** @type {Record<string, Blob>} */
  const forms = { "image/png": new Blob([png], { type: "image/png" }) };
  if (text !== null) {
    forms["text/plain"] = new Blob([text], { type: "text/plain" });
  }
  const write = async () => {
    await navigator.clipboard.write([new ClipboardItem(forms)]);
  };
  write().catch(() => send({ problem: "But the browser did not let it onto the clipboard." }));
}

export function watchClipboard() {
  addEventListener("paste", (event) => {
    if (isWaitingForText && event.clipboardData !== null) {
      event.preventDefault();
      giveText(event.clipboardData.getData("text/plain"));
    }
  });
}
