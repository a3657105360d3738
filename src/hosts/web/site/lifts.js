/** Tells whatever a pointer holds when it is let go, even if the browser never reports that. */

/** @type {Map<number, { pointerType: string, release: () => void }>} By the pointer's id. */
const holds = new Map();

/**
 * @param {PointerEvent} event The pointer coming down.
 * @param {() => void} release It is called once.
 */
export function whenLifted({ pointerId, pointerType }, release) {
  lift(pointerId);
  holds.set(pointerId, { pointerType, release });
}

/** @param {number} pointerId */
function lift(pointerId) {
  const hold = holds.get(pointerId);
  holds.delete(pointerId);
  hold?.release();
}

/**
 * A pointer is primary only if no other of its type is down. A lift can go unreported when a file
 * picker opens, or when the element under the finger is removed.
 *
 * @param {PointerEvent} event
 */
function liftLostPointers({ isPrimary, pointerType }) {
  for (const [pointerId, hold] of holds) {
    if (isPrimary && hold.pointerType === pointerType) {
      lift(pointerId);
    }
  }
}

/** It listens on the window, because what was pressed may have gone. */
export function watchLifts() {
  addEventListener("pointerdown", liftLostPointers, { capture: true });
  addEventListener("pointerup", (event) => lift(event.pointerId));
  addEventListener("pointercancel", (event) => lift(event.pointerId));
  addEventListener("blur", () => {
    for (const pointerId of holds.keys()) {
      lift(pointerId);
    }
  });
}

/**
 * Chrome takes a quick stroke for a fling even where nothing scrolls, and then uses up the next tap
 * to stop it.
 *
 * @param {HTMLElement} area
 * @param {() => boolean} isOurStroke
 */
export function preventFlings(area, isOurStroke) {
  const moved = (/** @type {TouchEvent} */ event) => {
    if (isOurStroke()) {
      event.preventDefault();
    }
  };
  area.addEventListener("touchmove", moved, { passive: false });
}
