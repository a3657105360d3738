/** What kind of display the page is on. */

/** A phone or a tablet, whatever the size of its window. */
export function isTouchDevice() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * The pixel ratio changes with the browser's zoom, and from one display to another.
 *
 * @param {() => void} follow It is called now, and after each change.
 */
export function watchRatio(follow) {
  follow();
  const sameRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  sameRatio.addEventListener("change", () => watchRatio(follow), { once: true });
}
