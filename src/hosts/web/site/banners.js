/** The two messages that stay on the page: games are not being stored, or the program has failed. */

import { send } from "./bridge.js";
import { canvas, element } from "./elements.js";

const failure = element("failure", HTMLElement);

/** @param {string | null} text */
export function storageTrouble(text) {
  element("trouble", HTMLElement).hidden = text === null;
  element("trouble-text", HTMLElement).textContent = text;
}

/** @param {string} reason The first one is the cause of any others. */
export function fail(reason) {
  if (failure.hidden) {
    failure.hidden = false;
    const text = `bygone has stopped. Load the page again to go on from your last save. (${reason})`;
    element("failure-text", HTMLElement).textContent = text;
  }
}

export function watchBanners() {
  element("download-save", HTMLButtonElement).addEventListener("click", () => {
    send("downloadSave");
    canvas.focus();
  });
}
