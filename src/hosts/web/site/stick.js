/** A joystick of the keypad. A thumb leans it, and that holds the outline's buttons for its sides. */

import { send } from "./bridge.js";
import { element } from "./elements.js";
import { preventFlings, whenLifted } from "./lifts.js";

/** As a share of the stick's travel. A resting thumb is never exactly in the middle. */
const DEAD_ZONE = 0.3;
/** The sine of 27°. A straight push gets more of the circle than a slanting one. */
const LEAST_SHARE = 0.45;
/** As a share of the base's width. */
const TRAVEL = 0.3;

/** @typedef {{ base: HTMLElement, closed: Map<Element, number> }} Grip */
/** @type {Map<number, Grip>} By the pointer that holds each stick. */
const grips = new Map();
/** Each switch is held by a finger of its own. The numbers fall, to be unlike any pointer's. */
let lastFinger = -1;

/** @param {PointerEvent} event */
function down(event) {
  const base = event.target;
  if (base instanceof HTMLElement && base.matches(".name:has(~ [data-look=fire])")) {
    const grip = { base, closed: new Map() };
    whenLifted(event, () => {
      grips.delete(event.pointerId);
      lean(grip, 0, 0);
    });
    grips.set(event.pointerId, grip);
    move(event);
  }
}

/** @param {PointerEvent} event */
function move({ pointerId, clientX, clientY }) {
  const grip = grips.get(pointerId);
  if (grip?.base.isConnected) {
    const box = grip.base.getBoundingClientRect();
    const travel = box.width * TRAVEL;
    const right = (clientX - box.left - box.width / 2) / travel;
    const below = (clientY - box.top - box.height / 2) / travel;
    lean(grip, right, below);
  }
}

/**
 * @param {Grip} grip
 * @param {number} right
 * @param {number} below
 */
function lean({ base, closed }, right, below) {
  const reach = Math.hypot(right, below);
  base.style.setProperty("--right", String(right / Math.max(1, reach)));
  base.style.setProperty("--below", String(below / Math.max(1, reach)));

  for (const [side, push] of Object.entries({ up: -below, down: below, left: -right, right })) {
    const button = base.parentElement?.querySelector(`[data-look=stick-${side}]`);
    if (!button) {
      continue;
    }
    const finger = closed.get(button);
    const isPushed = reach > DEAD_ZONE && push > reach * LEAST_SHARE;
    if (isPushed && finger === undefined) {
      lastFinger -= 1;
      closed.set(button, lastFinger);
      send({ buttonDown: [button.getAttribute("data-id") ?? "", lastFinger] });
    } else if (!isPushed && finger !== undefined) {
      closed.delete(button);
      send({ buttonUp: finger });
    }
  }
}

export function watchSticks() {
  const keypad = element("region-keypad", HTMLElement);
  keypad.addEventListener("pointerdown", down);
  preventFlings(keypad, () => grips.size > 0);
  addEventListener("pointermove", move);
}
