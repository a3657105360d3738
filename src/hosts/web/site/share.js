/** Gives the user a link: in a field, and through the phone's share sheet or the clipboard. */

import { isTouchDevice } from "./display.js";
import { element } from "./elements.js";
import { duringGesture } from "./gesture.js";

const dialog = element("share", HTMLDialogElement);
const field = element("share-link", HTMLInputElement);
const status = element("share-status", HTMLElement);
const sendButton = element("share-send", HTMLButtonElement);

let gameTitle = "";

/** @param {{ link: string, title: string }} what */
export function share({ link, title }) {
  gameTitle = title;
  field.value = `${location.origin}${location.pathname}#${link}`;
  status.textContent = "";
  sendButton.hidden = !("share" in navigator);
  dialog.showModal();
  field.select();
  duringGesture(isTouchDevice() && !sendButton.hidden ? openShareSheet : copyLink);
}

function openShareSheet() {
  navigator.share({ title: gameTitle, url: field.value }).catch((/** @type {unknown} */ error) => {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) {
      copyLink();
    }
  });
}

function copyLink() {
  const copy = async () => {
    await navigator.clipboard.writeText(field.value);
    status.textContent = "Copied. Paste it wherever you like.";
  };
  copy().catch(() => {
    status.textContent = "The browser did not let us copy it. Copy it from the field.";
    field.select();
  });
}

export function watchShare() {
  sendButton.addEventListener("click", openShareSheet);
  element("share-copy", HTMLButtonElement).addEventListener("click", copyLink);
}
