/** Browsers that lack something, lose an event or make one up. The play goes on. */

import assert from "node:assert/strict";
import test from "node:test";

import { UPRIGHT_PHONE, newProfile, openTab, press } from "./harness.js";
import { sees, statusShows } from "./texts.js";

const MASTERMIND = "#game=mastermind&seed=7";

test("a game is won with no Web Audio and no record of the user's gestures", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    delete Navigator.prototype.userActivation;
    delete globalThis.AudioContext;
  });
  const page = await openTab(profile, MASTERMIND);
  await press(page, "Enter Enter p g b o Enter");
  await sees(page, "cracked");
});

test("an event with no key is ignored, and half an emoji is replaced", async (t) => {
  const page = await openTab(await newProfile(t), MASTERMIND);
  await page.evaluate(() => {
    dispatchEvent(new Event("keyup"));
    history.replaceState("\uD83D", "", "#game=chess");
    dispatchEvent(new Event("popstate"));
  });
  await sees(page, "There is no game chess");
});

test("a key is let go by the next finger, if its own was never lifted", async (t) => {
  const page = await openTab(await newProfile(t, UPRIGHT_PHONE), "#game=commodore");
  const held = page.locator("#region-keypad .down");
  const lostFinger = { pointerId: 77, pointerType: "touch", isPrimary: true };
  await page.locator("#region-keypad .holdable").first().dispatchEvent("pointerdown", lostFinger);
  assert.equal(await held.count(), 1);
  await page.locator("#menu-button").tap();
  assert.equal(await held.count(), 0);
});

test("a page that the Back button brings back saves nothing before it is reloaded", async (t) => {
  const page = await openTab(await newProfile(t));
  await press(page, "Enter a r r b b Enter");
  await statusShows(page, "Guess 2 of 10");
  const reloaded = page.waitForEvent("load");
  const [before, after] = await page.evaluate(() => {
    const saves = () => Object.entries(localStorage).sort().join();
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    const left = saves();
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key: "g" }));
    dispatchEvent(new PageTransitionEvent("pagehide"));
    return [left, saves()];
  });
  await reloaded;
  assert.ok(after === before, "the storage has changed");
});
