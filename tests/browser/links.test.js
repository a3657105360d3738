/** Links that are opened, and links that are shared. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import test from "node:test";

import { downloadBy, drop, goTo, scratch } from "./errands.js";
import {
  UPRIGHT_PHONE,
  desktop,
  newProfile,
  openTab,
  press,
  reload,
  screenshot,
} from "./harness.js";
import { sees } from "./texts.js";

const FIRST_GUESS = "Enter r b g y Enter";

/** What the desktop makes of the save that the page exports. */
async function stateOf(page) {
  const { bytes } = await downloadBy(page, "Alt+Shift+KeyE Enter");
  writeFileSync(scratch("save.json"), bytes);
  return JSON.parse(desktop("run", scratch("save.json"), "--state"));
}

/** Returns the link that these keys share. */
async function share(page, keys) {
  await press(page, keys);
  const field = page.getByLabel("The link");
  await page.getByText("Copied.").waitFor();
  const link = await field.inputValue();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  await screenshot(page, "shared-link");
  await press(page, "Escape");
  await field.waitFor({ state: "hidden" });
  return new URL(link).hash;
}

test("a link is the desktop's seed, outlasts a reload and leaves the visitor's game alone", async (t) => {
  const page = await openTab(await newProfile(t));
  await press(page, "Enter Enter y y y y Enter");
  await page.waitForURL(/#game=mastermind&seed=\d+$/);
  const own = await stateOf(page);
  await reload(page);
  assert.deepEqual(await stateOf(page), own);

  await goTo(page, "#game=mastermind&seed=7");
  await press(page, FIRST_GUESS);
  const keys = "A  A UP B UP C UP D RIGHT";
  const expected = JSON.parse(
    desktop("run", "mastermind", "--seed", "7", "--keys", keys, "--state"),
  );
  assert.deepEqual(await stateOf(page), expected);
  await reload(page);
  assert.deepEqual(await stateOf(page), expected);

  await press(page, "Alt+Shift+KeyQ");
  await page.waitForURL((address) => address.hash === "");
  await press(page, "Enter");
  assert.deepEqual(await stateOf(page), own);
});

test("each kind of Share opens in another browser", async (t) => {
  const profile = await newProfile(t);
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await openTab(profile, "#game=mastermind&seed=7");
  await press(page, FIRST_GUESS);
  await press(page, "Alt+Shift+KeyU");
  await sees(page, "This game from its start");
  await screenshot(page, "share-page");
  assert.equal(await share(page, "Enter"), "#game=mastermind&seed=7");

  const replay = await share(page, "Alt+Shift+KeyU ArrowDown Enter");
  const friend = await openTab(await newProfile(t), replay);
  await sees(friend, "The replay has ended");
  await screenshot(friend, "replay-ended");
  assert.deepEqual(await stateOf(friend), await stateOf(page));

  writeFileSync(scratch("listing.bas"), '10 POKE 53280,0:PRINT "<B>";6*7\n');
  await drop(page, scratch("listing.bas"));
  await sees(page, "<B> 42");
  await goTo(friend, await share(page, "Alt+Shift+KeyU ArrowDown Enter"));
  await sees(friend, "<B> 42");

  await goTo(page, "#game=tihp");
  await press(page, "Alt+Shift+KeyD");
  writeFileSync(scratch("tiny.txt"), "11 13 99\n");
  await drop(page, scratch("tiny.txt"));
  await sees(page, "tiny");
  await screenshot(page, "editor");
  await goTo(friend, await share(page, "Alt+Shift+KeyU"));
  await friend.waitForURL(/#game=tihp&seed=\d+&castle=1\./);
});

test("a bad link says why, as text, and leaves the shelf usable", async (t) => {
  const page = await openTab(await newProfile(t), "#game=<img src=x>chess");
  await sees(page, "There is no game <img src=x>chess");
  assert.equal(await page.locator("img").count(), 0);
  await screenshot(page, "bad-link");
  await goTo(page, "#game=tihp&castle=1.eNozNF");
  await sees(page, "Its castle cannot be read: it is cut off");
  await press(page, "Enter Enter");
  await page.waitForURL(/#game=mastermind/);
});

test("on a phone, a tap opens the share sheet", async (t) => {
  const profile = await newProfile(t, UPRIGHT_PHONE);
  // Chromium has no share sheet on Linux. Like a real one, this needs the user's gesture.
  await profile.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = navigator.userActivation.isActive ? url : "with no gesture";
    };
  });
  const page = await openTab(profile, "#game=mastermind&seed=7");
  await press(page, "Alt+Shift+KeyU");
  await sees(page, "This game from its start");
  await screenshot(page, "phone-share");
  const firstAnswer = [195, 150];
  await page.touchscreen.tap(...firstAnswer);
  await page.waitForFunction(() => window.shared);
  await screenshot(page, "phone-link");
  assert.equal(await page.evaluate(() => window.shared), page.url());
});
