/** The canvas: its size in the display's own pixels, its picture, and when it is drawn. */

/** @import { Area, Bytes } from "./protocol.js" */

import { send } from "./bridge.js";
import { watchRatio } from "./display.js";
import { canvas } from "./elements.js";
import { duringGesture } from "./gesture.js";

/** A deadline that is nearer than this is met by the browser's next frame. */
const FRAME_MILLIS = 17;

const context = canvas.getContext("2d", { alpha: false });
let timer = 0;
let frameRequest = 0;
let hasDrawn = false;

/**
 * @param {Area} area
 * @param {Bytes} bytes
 */
export function paint({ x, y, width, height }, bytes) {
  const pixels = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
  context?.putImageData(new ImageData(pixels, width, height), x, y);
}

/**
 * A hidden tab gets no frames, so it does no work until it is shown again.
 *
 * @param {number | null} millis
 */
export function wake(millis) {
  clearTimeout(timer);
  if (millis === null) {
    return;
  }
  if (millis < FRAME_MILLIS) {
    requestFrame();
  } else {
    timer = setTimeout(requestFrame, millis);
  }
}

function requestFrame() {
  frameRequest ||= requestAnimationFrame(() => {
    frameRequest = 0;
    drawFrame();
  });
}

function drawFrame() {
  send({ frame: [canvas.width, canvas.height] });
  if (!hasDrawn) {
    hasDrawn = true;
    performance.mark("first frame");
  }
}

/**
 * One pixel of the canvas is one of the display, so the picture is sharp at any pixel ratio.
 *
 * @param {ResizeObserverEntry[]} entries
 */
function resize([{ contentRect, devicePixelContentBoxSize }]) {
  let width = contentRect.width * devicePixelRatio;
  let height = contentRect.height * devicePixelRatio;
  // It has the browser's own rounding. Safari lacks it, and it ignores a ratio that is emulated.
  const exact = /** @type {ResizeObserverSize[] | undefined} */ (devicePixelContentBoxSize)?.[0];
  if (exact !== undefined && Math.abs(exact.inlineSize - width) <= 1) {
    width = exact.inlineSize;
    height = exact.blockSize;
  }
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  redraw();
}

function redraw() {
  send("canvasLost");
  drawFrame();
}

/** @param {boolean} isOn */
export function fullScreen(isOn) {
  if (isOn) {
    duringGesture(() => void changeFullScreen(true));
  } else {
    void changeFullScreen(false);
  }
}

/** @param {boolean} isOn */
async function changeFullScreen(isOn) {
  try {
    // An iPhone has neither function.
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    reportFullScreen();
    send({ problem: "This browser does not let the page fill the screen." });
  }
}

function reportFullScreen() {
  send({ fullScreen: Boolean(document.fullscreenElement) });
}

export function watchScreen() {
  const observer = new ResizeObserver(resize);
  if ("devicePixelContentBoxSize" in ResizeObserverEntry.prototype) {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } else {
    // Safari reports only changes in CSS pixels, but it always reports when it begins to observe.
    watchRatio(() => {
      observer.disconnect();
      observer.observe(canvas);
    });
  }
  canvas.addEventListener("contextrestored", redraw);
  document.addEventListener("fullscreenchange", reportFullScreen);
}
