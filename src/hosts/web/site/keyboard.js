/** The PC's keyboard, while the canvas has the focus. */

import { send } from "./bridge.js";
import { isPasteKey } from "./clipboard.js";
import { canvas } from "./elements.js";

/** @param {KeyboardEvent} event */
export function keyDown(event) {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  const altGraph = event.getModifierState("AltGraph");
  const isOurs = send({ keyDown: { key, code, shiftKey, ctrlKey, altKey, metaKey, altGraph } });
  if (isOurs && !isPasteKey(event)) {
    event.preventDefault();
  }
}

export function watchKeyboard() {
  canvas.addEventListener("keydown", keyDown);
  addEventListener("keyup", (event) => send({ keyUp: event.code }));
  addEventListener("blur", () => send("focusLost"));
  canvas.focus();
}
