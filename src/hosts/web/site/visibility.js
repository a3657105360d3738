/** A tab that is hidden, closed, or brought back by the Back button. */

import { send, stopProgram } from "./bridge.js";
import { unlockAll } from "./locks.js";

export function watchVisibility() {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      send("hidden");
    }
  });
  addEventListener("pagehide", () => {
    // The last save may take a lock, so it comes first.
    send("hidden");
    unlockAll();
  });
  // Another tab may have this page's files by now, and the old play must not write over them.
  addEventListener("pageshow", (event) => {
    if (event.persisted) {
      stopProgram();
      location.reload();
    }
  });
}
