/** Files that leave the browser. */

/** @import { Bytes } from "./protocol.js" */

/** By then the browser has read the file, even if it first asked the user where to put it. */
const FORGET_AFTER_MILLIS = 5 * 60 * 1000;

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, FORGET_AFTER_MILLIS);
}
