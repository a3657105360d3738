/** Brings up a phone's keyboard for a hidden field. `phone_keyboard.rs` turns its edits into keys. */

import { send } from "./bridge.js";
import { element } from "./elements.js";
import { keyDown } from "./keyboard.js";

/** A phone reports Backspace only if there is something to delete. Line breaks join no word. */
const PADDING = "\n".repeat(80);
/** In CSS pixels. The browser's own bars come and go by less. */
const LOWEST_KEYBOARD = 120;

const root = document.documentElement;
const field = element("phone-keyboard", HTMLTextAreaElement);
const button = element("keyboard-button", HTMLButtonElement);

let lastText = "";
let wasCovered = false;

export function hideKeyboard() {
  field.blur();
}

function toggleKeyboard() {
  if (document.activeElement === field) {
    hideKeyboard();
  } else {
    field.focus({ preventScroll: true });
  }
}

function refill() {
  lastText = PADDING;
  field.value = PADDING;
  field.setSelectionRange(PADDING.length, PADDING.length);
}

/** @param {Event} event */
function edited(event) {
  send({ edited: [lastText, field.value] });
  lastText = field.value;
  // Changing the text under a word that is being composed makes Android type it again.
  const isComposing = event instanceof InputEvent && event.isComposing;
  if (!isComposing && lastText.endsWith("\n")) {
    refill();
  }
}

/**
 * A key that edits nothing goes straight to the machine, as an arrow of a tablet's keyboard does.
 *
 * @param {KeyboardEvent} event
 */
function keyInField(event) {
  const isEdit = event.key.length === 1 || ["Enter", "Backspace"].includes(event.key);
  const isUnknown = event.isComposing || event.keyCode === 229;
  if (!isUnknown && (!isEdit || event.ctrlKey || event.metaKey)) {
    keyDown(event);
  }
}

function followFocus() {
  const isTyping = document.activeElement === field;
  root.classList.toggle("typing", isTyping);
  button.ariaPressed = String(isTyping);
  wasCovered = false;
  refill();
}

/** The keyboard lies over the page, which must shrink to what is left in sight. */
function followViewport() {
  const { height, scale } = visualViewport ?? { height: innerHeight, scale: 1 };
  root.style.setProperty("--in-sight", `${height * scale}px`);
  const isCovered = root.clientHeight - height * scale > LOWEST_KEYBOARD;
  // Android's Back puts the keyboard away, and leaves the focus where it is.
  if (wasCovered && !isCovered) {
    hideKeyboard();
  }
  wasCovered = isCovered;
}

/** @param {MouseEvent} event */
function keepFocus(event) {
  if (document.activeElement === field) {
    event.preventDefault();
  }
}

export function watchPhoneKeyboard() {
  button.addEventListener("click", toggleKeyboard);
  field.addEventListener("focus", followFocus);
  field.addEventListener("blur", followFocus);
  field.addEventListener("input", edited);
  field.addEventListener("keydown", keyInField);
  addEventListener("mousedown", keepFocus);
  visualViewport?.addEventListener("resize", followViewport);
}
