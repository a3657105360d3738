/** The site as a download: its size, where it fetches from, and how it is kept and renewed. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";

import { SITE, host, newProfile, openTab, press, reload, siteAddress } from "./harness.js";

const MAX_DOWNLOAD_BYTES = 1_200_000;

function read(name) {
  return readFileSync(path.join(SITE, name));
}

async function startGame(page) {
  await press(page, "Enter");
  await page.waitForFunction(() => document.title.startsWith("Mastermind"));
}

/** Visits the site, and waits until the browser has kept it. */
async function firstVisit(t) {
  t.after(() => {
    host.isDown = false;
    host.replaced.clear();
  });
  const page = await openTab(await newProfile(t));
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return page;
}

/** Puts a version on the host whose page says `lang="en-GB"`. */
function publishNewVersion() {
  const fingerprint = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);
  const page = read("index.html").toString().replace('lang="en"', 'lang="en-GB"');
  const worker = read("service-worker.js")
    .toString()
    .replace(fingerprint(read("index.html")), fingerprint(page))
    .replace(/"version":"\w+"/, '"version":"new"');
  host.replaced.set("index.html", page);
  host.replaced.set("service-worker.js", worker);
}

/** Waits until the browser has taken up the host's new version, or has given it up. */
function fetchNewVersion(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
  });
}

function language(page) {
  return page.locator("html").getAttribute("lang");
}

test("all the files together are within the limit, with gzip", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(read(name)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= MAX_DOWNLOAD_BYTES, `${total} bytes`);
});

test("the site works from a sub-path, and asks for nothing outside it", async (t) => {
  const profile = await newProfile(t);
  const asked = [];
  const missing = [];
  profile.on("request", (request) => asked.push(request.url()));
  profile.on("response", (response) => response.ok() || missing.push(response.url()));
  const page = await openTab(profile);
  await startGame(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  assert.notEqual(new URL(siteAddress()).pathname, "/");
  assert.ok(asked.includes(`${siteAddress()}bygone.pack`));
  const elsewhere = asked.filter((address) => !address.startsWith(siteAddress()));
  assert.deepEqual(elsewhere, []);
  assert.deepEqual(missing, []);
});

test("after one visit, a game can be played with no network", async (t) => {
  const first = await firstVisit(t);
  await first.close();
  host.isDown = true;
  await startGame(await openTab(first.context(), "?from=a-friend"));
});

test("a reload takes up a new version, and the old one's files go, but no others", async (t) => {
  const page = await firstVisit(t);
  const others = ["another site", `bygone ${siteAddress()}copy/ 1234`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
  publishNewVersion();
  await fetchNewVersion(page);

  await reload(page);
  assert.equal(await language(page), "en-GB");
  const names = await page.evaluate(() => caches.keys());
  assert.deepEqual(names, [...others, `bygone ${siteAddress()} new`]);
});

test("a tab goes on getting the files of the version that it began with", async (t) => {
  const older = await firstVisit(t);
  await reload(older);
  publishNewVersion();
  await fetchNewVersion(older);

  const newer = await openTab(older.context());
  const fetchPage = async () => (await fetch("index.html")).text();
  assert.match(await newer.evaluate(fetchPage), /lang="en-GB"/);
  assert.match(await older.evaluate(fetchPage), /lang="en"/);
});

test("a version that is only half on the host is not kept", async (t) => {
  const page = await firstVisit(t);
  publishNewVersion();
  host.replaced.delete("index.html");
  await fetchNewVersion(page);

  host.isDown = true;
  await reload(page);
  assert.equal(await language(page), "en");
});
