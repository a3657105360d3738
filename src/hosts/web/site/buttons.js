/**
 * Sends the outline's field, and presses its buttons. One that can be held follows the pointer, and
 * has the class `down` meanwhile. Any other waits for a click, so a list can scroll under a finger.
 */

import { send } from "./bridge.js";
import { element } from "./elements.js";
import { whenLifted } from "./lifts.js";

const root = element("outline", HTMLElement);

/**
 * A pointer has pressed these, so its clicks must not. With two thumbs, those can come in any order.
 *
 * @type {WeakSet<HTMLElement>}
 */
const pressedByPointer = new WeakSet();

/** @param {Event} event */
function buttonOf({ target }) {
  const button = target instanceof Element ? target.closest("button[data-id]") : null;
  return button instanceof HTMLElement ? button : undefined;
}

/** @param {PointerEvent} event */
function down(event) {
  const button = buttonOf(event);
  if (event.button !== 0 || button === undefined) {
    return;
  }
  if (!button.classList.contains("holdable")) {
    pressedByPointer.delete(button);
    return;
  }
  pressedByPointer.add(button);
  button.classList.add("down");
  whenLifted(event, () => {
    button.classList.remove("down");
    send({ buttonUp: event.pointerId });
  });
  send({ buttonDown: [button.dataset.id ?? "", event.pointerId] });
}

/** @param {MouseEvent} event */
function click(event) {
  const button = buttonOf(event);
  const isOfPointer = event.detail > 0;
  if (button === undefined || (isOfPointer && pressedByPointer.has(button))) {
    return;
  }
  // The program has not seen what is in a page's field yet.
  const field = button.closest("#region-page")?.querySelector("form");
  if (field && button.dataset.look === "main") {
    field.requestSubmit();
  } else {
    send({ buttonClick: button.dataset.id ?? "" });
  }
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  if (event.target instanceof HTMLFormElement) {
    send({ line: event.target.querySelector("input")?.value ?? "" });
    event.target.reset();
  }
}

export function watchButtons() {
  root.addEventListener("submit", submit);
  root.addEventListener("pointerdown", down);
  root.addEventListener("click", click);
}
