/** Gives the screen reader something to say. `frontend/outline/announcer.rs` decides what. */

import { element } from "./elements.js";

/** The last few stay, to be read again. */
const KEPT = 20;

/** @param {string} text */
export function announce(text) {
  // Some screen readers hear nothing from outside a modal dialog.
  const isInPage = element("region-page", HTMLElement).contains(document.activeElement);
  const log = element(isInPage ? "page-announcements" : "announcements", HTMLElement);
  const line = document.createElement("p");
  line.textContent = text;
  log.append(line);
  if (log.childElementCount > (isInPage ? 1 : KEPT)) {
    log.firstElementChild?.remove();
  }
}
