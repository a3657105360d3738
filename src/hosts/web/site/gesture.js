/** For what a browser allows only in answer to the user. */

/** A finger that has not been lifted by then is not tapping. */
const LONGEST_TAP_MILLIS = 2000;

/** Firefox before 120 has none. We then try, and the browser may refuse. */
const activation = /** @type {UserActivation | undefined} */ (navigator.userActivation);

export function hasHadGesture() {
  return activation?.hasBeenActive ?? true;
}

/**
 * A key or a mouse button counts as it goes down, but a finger only as it is lifted, and a gamepad
 * may never count.
 *
 * @param {(isAllowed: boolean) => void} action
 */
export function duringGesture(action) {
  if (activation?.isActive ?? true) {
    action(true);
    return;
  }
  const onLift = () => {
    clearTimeout(timer);
    action(true);
  };
  const timer = setTimeout(() => {
    removeEventListener("pointerup", onLift);
    action(false);
  }, LONGEST_TAP_MILLIS);
  addEventListener("pointerup", onLift, { once: true });
}
