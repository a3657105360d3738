import assert from "node:assert/strict";
import test from "node:test";

import { newProfile, openTab, press, screenshot } from "./harness.js";

test("a game starts from the shelf", async (t) => {
  const page = await openTab(await newProfile(t));
  await screenshot(page, "shelf");
  await press(page, "Enter");
  await page.waitForFunction(() => document.title !== "bygone");
  assert.equal(await page.title(), "Mastermind on the HP 48SX - bygone");
  await screenshot(page, "mastermind");
});
