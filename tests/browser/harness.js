/**
 * Serves the site under a sub-path, and opens it in headless Chromium.
 *
 * | Variable | Names | Default |
 * |---|---|---|
 * | `BYGONE_SITE` | The built site | `target/web` |
 * | `BYGONE` | The desktop program | `target/debug/bygone` |
 * | `CHROMIUM` | The browser | `chromium` on the path |
 * | `BYGONE_SHOTS` | Where screenshots go | `target/tmp/browser` |
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = process.env.BYGONE_SITE ?? path.join(CHECKOUT, "target/web");
const DESKTOP = process.env.BYGONE ?? path.join(CHECKOUT, "target/debug/bygone");
const SHOTS = process.env.BYGONE_SHOTS ?? path.join(CHECKOUT, "target/tmp/browser");

const SUB_PATH = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { hasTouch: true, isMobile: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
export const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 844, height: 390 } };

/** A test may take the host down, or have it serve other contents under some names. */
export const host = { isDown: false, replaced: new Map() };

let server;
let browser;

/** A static host that knows nothing about us. */
async function serve(request, response) {
  if (host.isDown) {
    response.destroy();
    return;
  }
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.slice(SUB_PATH.length) || "index.html";
  if (!pathname.startsWith(SUB_PATH) || !existsSync(path.join(SITE, name))) {
    response.writeHead(404).end();
    return;
  }
  const type = TYPES[path.extname(name)] ?? "application/octet-stream";
  const contents = host.replaced.get(name) ?? (await readFile(path.join(SITE, name)));
  response.writeHead(200, { "Content-Type": type }).end(contents);
}

function findChromium() {
  const places = process.env.PATH.split(path.delimiter).map((folder) => `${folder}/chromium`);
  return process.env.CHROMIUM ?? places.find(existsSync);
}

before(async () => {
  server = createServer(serve);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
});

after(async () => {
  await browser.close();
  server.close();
});

export function siteAddress() {
  return `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}

/** A browser that has never seen the site. The test fails if any of its pages throws. */
export async function newProfile(test, options = LAPTOP) {
  const profile = await browser.newContext(options);
  const errors = [];
  profile.on("weberror", (error) => errors.push(error.error().stack));
  test.after(async () => {
    for (const page of profile.pages()) {
      errors.push(...(await page.locator("#failure:visible").allTextContents()));
    }
    await profile.close();
    assert.deepEqual(errors, []);
  });
  return profile;
}

/** Opens a tab, and waits for its first frame. `link` begins with `#`. */
export async function openTab(profile, link = "") {
  const page = await profile.newPage();
  await page.goto(siteAddress() + link);
  await firstFrame(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await firstFrame(page);
}

async function firstFrame(page) {
  await page.waitForFunction(() => performance.getEntriesByName("first frame").length > 0);
}

/** Presses keys in turn, by Playwright's names for them, with spaces between. */
export async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
  }
}

/** Returns the name and the bytes of the file that `action` downloads. */
export async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Runs the desktop program, and returns what it prints. */
export function desktop(...options) {
  return execFileSync(DESKTOP, options, { encoding: "utf8" });
}

/** For people to look at. */
export async function screenshot(page, name) {
  await page.screenshot({ path: path.join(SHOTS, `${name}.png`) });
}
