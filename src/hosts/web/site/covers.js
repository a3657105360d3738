/** What can lie over the machine or the shelf on a phone: the menu, a page or the shared link. */

import { send } from "./bridge.js";
import { element } from "./elements.js";
import { showMenu } from "./touch.js";

const root = document.documentElement;
const page = element("region-page", HTMLElement);
const dialog = element("share", HTMLDialogElement);

export function isCovered() {
  return root.classList.contains("menu-open") || !page.hidden || dialog.open;
}

export function closeCovers() {
  showMenu(false);
  dialog.close();
  send({ buttonClick: "close" });
}

/** @param {(isNew: boolean) => void} onChange It is called when the first opens or the last closes. */
export function watchCovers(onChange) {
  let wasCovered = false;
  const observer = new MutationObserver(() => {
    if (isCovered() !== wasCovered) {
      wasCovered = isCovered();
      onChange(wasCovered);
    }
  });
  for (const watched of [root, page, dialog]) {
    observer.observe(watched, { attributeFilter: ["class", "hidden", "open"] });
  }
}
