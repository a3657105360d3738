/** Gamepads. A browser has no events for their buttons, so we look while one is plugged in. */

/** @import { GamepadState } from "./protocol.js" */

import { send } from "./bridge.js";

/** A stick at rest trembles, and that is no news. */
const STICK_STEPS = 20;

let isPolling = false;
let lastReport = "[]";

/**
 * @param {Gamepad} pad
 * @returns {GamepadState}
 */
function stateOf(pad) {
  const pressed = [...pad.buttons.keys()].filter((index) => pad.buttons[index].pressed);
  const axis = (/** @type {number} */ index) =>
    Math.round((pad.axes.at(index) ?? 0) * STICK_STEPS) / STICK_STEPS;
  return { pressed, stick: [axis(0), axis(1)] };
}

function poll() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const gamepads = pads.map(stateOf);
  const report = JSON.stringify(gamepads);
  if (report !== lastReport) {
    lastReport = report;
    send({ gamepads });
  }
  isPolling = pads.length > 0;
  if (isPolling) {
    requestAnimationFrame(poll);
  }
}

export function watchGamepads() {
  addEventListener("gamepadconnected", () => {
    if (!isPolling) {
      poll();
    }
  });
}
