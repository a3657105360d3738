/** Gives the page links and files, and takes its downloads. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { deflateSync } from "node:zlib";

import { downloadOf, press } from "./harness.js";
import { sees } from "./texts.js";

const folder = mkdtempSync(path.join(tmpdir(), "bygone-"));
after(() => rmSync(folder, { recursive: true }));

/** A name for a file that lasts until the tests end. */
export function scratch(name) {
  return path.join(folder, name);
}

/** As if the link were typed into the open tab's address bar. */
export async function goTo(page, link) {
  await page.evaluate((hash) => (location.hash = hash), link);
}

/** A file as a link holds it, made with none of the program's code. */
export function payload(file) {
  return `1.${deflateSync(file).toString("base64url")}`;
}

export async function pick(page, key, file) {
  const picker = page.waitForEvent("filechooser");
  // Playwright asks the page for its pickers without waiting, and a key could overtake that.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await press(page, key);
  await (await picker).setFiles(file);
}

/** The browser itself makes the events, as it does for a drag from a file manager. */
export async function drop(page, ...files) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

export async function downloadBy(page, keys) {
  const file = await downloadOf(page, () => press(page, keys));
  await sees(page, `Downloaded ${file.name}`);
  return file;
}
