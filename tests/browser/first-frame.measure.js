/**
 * Measures the time from asking for the page to its first frame, in a browser that has never seen
 * it. It is no test, because a busy computer would fail it: `npm run measure`.
 */

import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { LAPTOP, UPRIGHT_PHONE, newProfile, siteAddress } from "./harness.js";

const VISITS = 5;
/** A new browser is busy with itself for a while, and so is the test driver if it keeps asking. */
const QUIET_MILLIS = 1500;
const SCREENS = { "1366×768": LAPTOP, "390×844 at 3×": { ...UPRIGHT_PHONE, deviceScaleFactor: 3 } };
const GAMES = ["mastermind", "tihp", "commodore"];
const LINKS = ["", ...GAMES.map((game) => `#game=${game}`)];

async function firstFrameMillis(t, screen, link) {
  const profile = await newProfile(t, screen);
  const page = await profile.newPage();
  await sleep(QUIET_MILLIS);
  await page.goto(siteAddress() + link);
  await sleep(QUIET_MILLIS);
  const millis = await page.evaluate(
    () => performance.getEntriesByName("first frame")[0].startTime,
  );
  await page.close();
  return Math.round(millis);
}

for (const [size, screen] of Object.entries(SCREENS)) {
  for (const link of LINKS) {
    test(`${link || "the shelf"}, ${size}`, async (t) => {
      const times = [];
      while (times.length < VISITS) {
        times.push(await firstFrameMillis(t, screen, link));
      }
      times.sort((a, b) => a - b);
      t.diagnostic(`median ${times[(VISITS - 1) / 2]} ms, from ${times[0]} to ${times.at(-1)}`);
    });
  }
}
