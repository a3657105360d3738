/** Files that come into the browser, and files that leave it. */

/** @import { Bytes, FileFacts } from "./protocol.js" */

import { send } from "./bridge.js";
import { isTouchDevice } from "./display.js";
import { element } from "./elements.js";
import { duringGesture } from "./gesture.js";
import { readWithoutJpeg } from "./jpeg.js";

const picker = element("picker", HTMLInputElement);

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

/** @param {string[]} extensions */
export function pickFile(extensions) {
  // A phone's picker drops the endings that it does not know, and then refuses those files.
  const endings = isTouchDevice() ? [] : extensions;
  picker.accept = endings.map((extension) => `.${extension}`).join();
  // The same file can then be picked again.
  picker.value = "";
  duringGesture((isAllowed) => {
    if (isAllowed) {
      picker.click();
    } else {
      send({ problem: "The browser opens its file picker only for a click, a tap or a key." });
    }
  });
}

/**
 * @param {File[]} files
 * @param {boolean} isFolder About the first.
 */
function offer(files, isFolder) {
  /** @type {FileFacts[]} */
  const facts = files.map(({ name, size }) => [name, size, isFolder]);
  if (files.length > 0 && send({ files: facts })) {
    const [[name]] = facts;
    readWithoutJpeg(files[0]).then(
      (bytes) => send({ file: name }, new Uint8Array(bytes)),
      () => send({ problem: `The browser cannot read ${name}.` }),
    );
  }
}

/** @param {DragEvent} event */
function drop(event) {
  if (event.dataTransfer?.types.includes("Files")) {
    event.preventDefault();
    const { files, items } = event.dataTransfer;
    const isFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    offer([...files], isFolder);
  }
}

export function watchFiles() {
  picker.addEventListener("change", () => {
    offer([...(picker.files ?? [])], false);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  addEventListener("drop", drop);
}
