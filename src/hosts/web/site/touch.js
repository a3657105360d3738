/**
 * Makes the outline the visible controls on a phone, a tablet or in a small window. What is open
 * and what the machine needs are classes of the root, by which `touch.css` shares the screen out.
 */

/** @import { TouchNeeds } from "./protocol.js" */

import { send } from "./bridge.js";
import { watchRatio } from "./display.js";
import { canvas, element } from "./elements.js";
import { hideKeyboard, watchPhoneKeyboard } from "./phone-keyboard.js";
import { watchSticks } from "./stick.js";

/** Below this size, the sidebar that the canvas draws cannot be read. */
const COMPACT = matchMedia("(pointer: coarse), (max-width: 700px), (max-height: 440px)");

/** In milliseconds. A tap's click comes no later than this. */
const CLICK_DELAY = 400;

const root = document.documentElement;
const outline = element("outline", HTMLElement);
const menuButton = element("menu-button", HTMLButtonElement);

/** @type {{ control: Element | null, endedAt: number }} */
const lastTap = { control: null, endedAt: -Infinity };

/** @param {TouchNeeds} needs */
export function touchNeeds({ isHandHeld, isTurned, takesText }) {
  root.classList.toggle("hand-held", isHandHeld);
  root.classList.toggle("turned", isTurned);
  root.classList.toggle("takes-text", takesText);
  if (!takesText) {
    hideKeyboard();
  }
}

function followScreen() {
  root.classList.toggle("touch", COMPACT.matches);
  send({ compact: COMPACT.matches ? devicePixelRatio : null });
}

/** @param {boolean} isOpen */
export function showMenu(isOpen) {
  root.classList.toggle("menu-open", isOpen);
  menuButton.ariaExpanded = String(isOpen);
  outline.scrollTop = 0;
  if (isOpen) {
    hideKeyboard();
    for (const commands of outline.querySelectorAll("#region-commands details")) {
      commands.setAttribute("open", "");
    }
  }
}

/**
 * The menu stays for the machine's own keys, and for what acts only while it is held.
 *
 * @param {Event} event
 */
function closeMenuAfterChoice({ target }) {
  const choices =
    "#region-commands button:not(.holdable), :is(#region-keys, #region-bar) [data-id]";
  if (target instanceof Element && target.closest(choices)) {
    showMenu(false);
  }
}

/** @param {Event} event */
function refuseLongPress(event) {
  if (
    COMPACT.matches &&
    event.target instanceof Element &&
    event.target.closest("button, canvas")
  ) {
    event.preventDefault();
  }
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("button, summary") : null;
}

/**
 * A key acts as the finger comes down, and may put another control in its place. The click that
 * follows the finger's lift would then press that one.
 *
 * @param {MouseEvent} event
 */
function dropStrayClick(event) {
  const isOfTap = event.timeStamp - lastTap.endedAt < CLICK_DELAY;
  if (isOfTap && event.isTrusted && controlOf(event) !== lastTap.control) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function watchTaps() {
  addEventListener("pointerdown", (event) => (lastTap.control = controlOf(event)), true);
  addEventListener("pointerup", (event) => (lastTap.endedAt = event.timeStamp));
  addEventListener("keydown", () => (lastTap.endedAt = -Infinity), true);
  addEventListener("click", dropStrayClick, true);
  addEventListener("contextmenu", refuseLongPress);
}

/**
 * @param {string} id Of a button.
 * @param {string} className What it gives the root, and takes away again.
 */
function watchSwitch(id, className) {
  const button = element(id, HTMLButtonElement);
  button.addEventListener("click", () => {
    showMenu(false);
    button.ariaPressed = String(root.classList.toggle(className));
  });
}

/** A page ends above the message, and so must know its height. */
function watchMessage() {
  const message = element("region-message", HTMLElement);
  new ResizeObserver(() => {
    root.style.setProperty("--message-height", `${message.offsetHeight}px`);
  }).observe(message);
}

export function watchTouch() {
  watchRatio(followScreen);
  COMPACT.addEventListener("change", followScreen);
  menuButton.addEventListener("click", () => showMenu(!root.classList.contains("menu-open")));
  watchSwitch("fold-button", "folded");
  watchSwitch("keypad-button", "whole-keypad");
  outline.addEventListener("click", closeMenuAfterChoice);
  canvas.addEventListener("pointerup", () => showMenu(false));
  watchTaps();
  watchMessage();
  watchSticks();
  watchPhoneKeyboard();
}
