/** Games and settings stay in the browser, or the page says that they do not. */

import assert from "node:assert/strict";
import test from "node:test";

import { downloadOf, newProfile, openTab, press, reload, screenshot } from "./harness.js";
import { statusShows } from "./texts.js";

/** Starts the shelf's first game, or goes on with it. */
async function openMastermind(profile) {
  const page = await openTab(profile);
  await press(page, "Enter");
  return page;
}

async function afterOneGuess(profile) {
  const page = await openMastermind(profile);
  await press(page, "a r r b b Enter");
  await statusShows(page, "Guess 2 of 10");
  return page;
}

/** The names of the games in progress. */
function autosaves(page) {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .flatMap((key) => key.match(/^bygone:saves.*(auto-\d+)\.json$/)?.[1] ?? [])
      .sort(),
  );
}

test("a second tab gets a copy, and neither writes over the other", async (t) => {
  const profile = await newProfile(t);
  const first = await afterOneGuess(profile);
  const second = await openMastermind(profile);
  await second.locator("#region-message", { hasText: "this is a copy" }).waitFor();
  await press(second, "g g y y Enter g g y o Enter");
  await statusShows(second, "Guess 4 of 10");
  await first.bringToFront();
  await press(first, "p p o o Enter");
  await statusShows(first, "Guess 3 of 10");

  assert.deepEqual(await autosaves(first), ["auto-1", "auto-2"]);
  await reload(first);
  await statusShows(first, "Guess 3 of 10");
  await second.bringToFront();
  await reload(second);
  await statusShows(second, "Guess 4 of 10");
});

test("the game of a tab that has crashed goes on in the same file", async (t) => {
  const profile = await newProfile(t);
  const crashing = await afterOneGuess(profile);
  const crashed = crashing.waitForEvent("crash");
  const session = await profile.newCDPSession(crashing);
  session.send("Page.crash").catch(() => {});
  await crashed;
  await crashing.close();

  const page = await openMastermind(profile);
  await press(page, "g g y y Enter");
  await statusShows(page, "Guess 3 of 10");
  assert.deepEqual(await autosaves(page), ["auto-1"]);
});

test("full storage is reported, offers the save, and is used again once there is room", async (t) => {
  const page = await openMastermind(await newProfile(t));
  await page.evaluate(() => {
    let filling = "";
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("another page", filling + "x".repeat(length));
        filling += "x".repeat(length);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await press(page, "a r r b b Enter");
  await statusShows(page, "Guess 2 of 10");
  await page.getByRole("alert").getByText("storage for this site is full").waitFor();
  await screenshot(page, "storage-full");

  const offer = page.getByRole("button", { name: "Download the save" });
  const { name, bytes } = await downloadOf(page, () => offer.click());
  assert.equal(name, "mastermind.json");
  assert.match(bytes.toString(), /RRBB/);

  await page.evaluate(() => localStorage.removeItem("another page"));
  await press(page, "g");
  await offer.waitFor({ state: "hidden" });
  await reload(page);
  await statusShows(page, "Guess 2 of 10");
});

test("forbidden storage is reported at once, and the games still play", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get: refuse });
    Object.defineProperty(globalThis, "sessionStorage", { get: refuse });
  });
  const page = await afterOneGuess(profile);
  const warning = await page.locator("#trouble").innerText();
  assert.match(warning, /does not let this site store anything/);
});
