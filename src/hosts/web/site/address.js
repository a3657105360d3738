/**
 * The address bar, and the Back button.
 *
 * On a phone, going from the shelf to a game adds an entry to the history, and so does opening a
 * page or the menu. Back undoes one of those steps. If our own buttons undo it, we go back too, so
 * entries never pile up. Back itself never adds an entry, and so always leads out of the site.
 */

/** @import { Address } from "./protocol.js" */

import { send } from "./bridge.js";
import { closeCovers, isCovered, watchCovers } from "./covers.js";

/** @typedef {"arrival" | "game" | "cover"} Step What made an entry of the history. */

/** @type {Address} As the program last knew it. */
let known = { link: "", bookmark: null };
/** @type {Step} Of the entry that we are on. */
let step = "arrival";
/** Whether we have asked to go back, and the browser has yet to do so. */
let isGoingBack = false;
/** Whether a cover has opened that has no entry yet. */
let hasNewCover = false;

/** @param {Address} address */
export function showAddress(address) {
  known = address;
  updateHistory();
}

/** @param {Address} address */
function isShelf({ link, bookmark }) {
  return link === "" && bookmark === null;
}

function currentEntry() {
  /** @type {unknown} */
  const state = history.state;
  const noted = /** @type {{ bookmark?: unknown, step?: Step } | null} */ (state);
  const bookmark = typeof noted?.bookmark === "string" ? noted.bookmark : null;
  return { address: { link: location.hash.slice(1), bookmark }, step: noted?.step ?? "arrival" };
}

/** Browsers skip an entry that was added without a gesture. */
function mayAddEntry() {
  const activation = /** @type {UserActivation | undefined} */ (navigator.userActivation);
  return document.documentElement.classList.contains("touch") && (activation?.isActive ?? true);
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Step} newStep
 */
function writeEntry(method, newStep) {
  const hash = known.link === "" ? "" : `#${known.link}`;
  const state = { bookmark: known.bookmark, step: newStep };
  try {
    history[method](state, "", location.pathname + location.search + hash);
    step = newStep;
  } catch (error) {
    // Safari refuses more than a hundred changes in ten seconds. The play must go on.
    console.warn(error);
  }
}

function updateHistory() {
  if (isGoingBack) {
    return;
  }
  const hasMoved = isShelf(currentEntry().address) !== isShelf(known);
  const isUndone = step === "cover" ? hasMoved || !isCovered() : step === "game" && isShelf(known);
  if (isUndone && history.length > 1) {
    isGoingBack = true;
    history.back();
    return;
  }
  if (hasMoved && !isShelf(known) && mayAddEntry()) {
    writeEntry("pushState", "game");
  } else {
    writeEntry("replaceState", step);
  }
  if (hasNewCover && step !== "cover" && mayAddEntry()) {
    writeEntry("pushState", "cover");
  }
  hasNewCover = false;
}

function reportAddress() {
  ({ address: known, step } = currentEntry());
  send({ address: known });
  updateHistory();
}

function followHistory() {
  const { address, step: reached } = currentEntry();
  const isTyped = history.state === null;
  const wasOurs = isGoingBack && !isTyped;
  const hasLeftCover = step === "cover" && !wasOurs;
  // Enter in the address bar drops the bookmark, and the entry under a cover may have an old one.
  const isSamePlace =
    address.link === known.link &&
    (isTyped ||
      address.bookmark === known.bookmark ||
      (hasLeftCover && isShelf(address) === isShelf(known)));
  isGoingBack = false;
  step = reached;
  if (hasLeftCover) {
    closeCovers();
  }
  if (wasOurs || isSamePlace) {
    updateHistory();
  } else {
    reportAddress();
  }
}

export function watchAddress() {
  // It comes before `hashchange`, by which time a frame could have put the old address back.
  addEventListener("popstate", followHistory);
  watchCovers((isNew) => {
    hasNewCover = isNew;
    updateHistory();
  });
  reportAddress();
}
