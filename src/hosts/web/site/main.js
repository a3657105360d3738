/** Starts the program, and joins it to the browser. `../mod.rs` has the plan. */

/** @import { Handlers, LocalTime } from "./protocol.js" */

import { showAddress, watchAddress } from "./address.js";
import { announce } from "./announce.js";
import { fail, storageTrouble, watchBanners } from "./banners.js";
import { startProgram } from "./bridge.js";
import { watchButtons } from "./buttons.js";
import { copy, readClipboard, watchClipboard } from "./clipboard.js";
import { download, pickFile, watchFiles } from "./files.js";
import { watchFocus } from "./focus.js";
import { watchGamepads } from "./gamepads.js";
import { watchKeyboard } from "./keyboard.js";
import { watchLifts } from "./lifts.js";
import { lock, prepareLocks, unlock } from "./locks.js";
import { showOutline } from "./outline.js";
import { watchPointer } from "./pointer.js";
import { fullScreen, paint, wake, watchScreen } from "./screen.js";
import { share, watchShare } from "./share.js";
import { play, silence, watchForGestures } from "./sound.js";
import { remove, store, stored, storedNames } from "./store.js";
import { touchNeeds, watchTouch } from "./touch.js";
import { watchVisibility } from "./visibility.js";

/** @type {Handlers} */
const handlers = {
  paint,
  wake,
  title: (text) => {
    document.title = text;
  },
  outline: showOutline,
  announce,
  address: showAddress,
  touchNeeds,
  play,
  silence,
  fullScreen,
  download,
  pickFile,
  share,
  copy,
  readClipboard,
  storageTrouble,
  remove,
  unlock,
  warn: (text) => {
    console.warn(text);
  },
  fail,

  entropy: () => crypto.getRandomValues(new Uint32Array(1))[0],
  now: Date.now,
  localTime,
  storedNames,
  stored,
  store,
  lock,
};

/**
 * @param {number} moment
 * @returns {LocalTime}
 */
function localTime(moment) {
  const date = new Date(moment);
  const seconds = (date.getHours() * 60 + date.getMinutes()) * 60 + date.getSeconds();
  return { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate(), seconds };
}

async function main() {
  await startProgram(handlers, prepareLocks());
  watchAddress();
  watchTouch();
  watchScreen();
  watchKeyboard();
  watchLifts();
  watchPointer();
  watchButtons();
  watchFocus();
  watchGamepads();
  watchClipboard();
  watchFiles();
  watchShare();
  watchForGestures();
  watchBanners();
  watchVisibility();
}

main().catch((/** @type {unknown} */ error) => {
  fail(String(error));
});
