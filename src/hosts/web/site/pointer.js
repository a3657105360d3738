/** A mouse, a pen or a finger on the canvas. */

import { send } from "./bridge.js";
import { canvas } from "./elements.js";
import { preventFlings, whenLifted } from "./lifts.js";

/** One notch of a wheel, in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** @type {number | undefined} The pointer that is down. A second finger does nothing. */
let heldPointer;

/**
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function pointOf(event) {
  const box = canvas.getBoundingClientRect();
  const x = ((event.clientX - box.left) * canvas.width) / box.width;
  const y = ((event.clientY - box.top) * canvas.height) / box.height;
  return [x, y];
}

/** @param {PointerEvent} event */
function down(event) {
  if (event.button === 0 && heldPointer === undefined) {
    heldPointer = event.pointerId;
    canvas.setPointerCapture(event.pointerId);
    whenLifted(event, up);
    send({ pointerDown: pointOf(event) });
  }
}

/** @param {PointerEvent} event */
function move(event) {
  if (heldPointer === undefined || heldPointer === event.pointerId) {
    send({ pointerMove: pointOf(event) });
  }
}

function up() {
  heldPointer = undefined;
  send("pointerUp");
}

/** @param {WheelEvent} event */
function wheel(event) {
  // With Ctrl, the browser zooms.
  if (!event.ctrlKey) {
    send({ wheel: -event.deltaY / NOTCH[event.deltaMode] });
  }
}

export function watchPointer() {
  canvas.addEventListener("pointerdown", down);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("wheel", wheel, { passive: true });
  preventFlings(canvas, () => true);
}
