/** The PC's keyboard. The canvas gets every key but one, and the outline shares them with the browser. */

import { send } from "./bridge.js";
import { isPasteKey } from "./clipboard.js";
import { canvas } from "./elements.js";

/** @param {KeyboardEvent} event */
function describe(event) {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  const altGraph = event.getModifierState("AltGraph");
  return { key, code, shiftKey, ctrlKey, altKey, metaKey, altGraph };
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} isOurs
 */
function claim(event, isOurs) {
  if (isOurs && !isPasteKey(event)) {
    event.preventDefault();
  }
}

/** @param {KeyboardEvent} event */
export function keyDown(event) {
  // The shelf and some machines use Tab, so Shift+Tab is the way out.
  if (event.key !== "Tab" || !event.shiftKey) {
    claim(event, send({ keyDown: describe(event) }));
  }
}

/** @param {KeyboardEvent} event */
function keyDownBeside(event) {
  const isInField = event.target instanceof HTMLInputElement;
  claim(event, send({ keyDownBeside: { key: describe(event), isInField } }));
}

/** @param {KeyboardEvent} event */
function keyDownElsewhere(event) {
  // The shell's own dialogs and fields keep all their keys.
  const { target } = event;
  const isShells = target instanceof Element && target.closest("dialog, textarea") !== null;
  if (target !== canvas && !isShells) {
    keyDownBeside(event);
  }
}

export function watchKeyboard() {
  canvas.addEventListener("keydown", keyDown);
  document.addEventListener("keydown", keyDownElsewhere);
  addEventListener("keyup", (event) => send({ keyUp: event.code }));
  addEventListener("blur", () => send("focusLost"));
  canvas.focus();
}
