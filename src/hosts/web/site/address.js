/** The address bar. */

/** @import { Address } from "./protocol.js" */

import { send } from "./bridge.js";

/** @type {Address} As the program last knew it. */
let known = { link: "", bookmark: null };

/** @param {Address} address */
export function showAddress(address) {
  known = address;
  const hash = address.link === "" ? "" : `#${address.link}`;
  try {
    history.replaceState(address.bookmark, "", location.pathname + location.search + hash);
  } catch (error) {
    // Safari refuses more than a hundred changes in ten seconds. The play must go on.
    console.warn(error);
  }
}

function reportAddress() {
  const bookmark = typeof history.state === "string" ? history.state : null;
  known = { link: location.hash.slice(1), bookmark };
  send({ address: known });
}

/** Enter in the address bar drops the bookmark, even if the address is the same. */
function followHistory() {
  if (location.hash.slice(1) === known.link && history.state === null) {
    showAddress(known);
  } else {
    reportAddress();
  }
}

export function watchAddress() {
  // It comes before `hashchange`, by which time a frame could have put the old address back.
  addEventListener("popstate", followHistory);
  reportAddress();
}
