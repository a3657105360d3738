/**
 * Measures the time from asking for the page to its first frame, in a browser that has never seen
 * it. It is no test, because a busy computer would fail it: `npm run measure`.
 */

import test from "node:test";

import { LAPTOP, UPRIGHT_PHONE, newProfile, openTab } from "./harness.js";

const VISITS = 5;
const SCREENS = { "1366×768": LAPTOP, "390×844 at 3×": { ...UPRIGHT_PHONE, deviceScaleFactor: 3 } };
const GAMES = ["mastermind", "comp3", "meta-tac-toe", "tenpin", "tihp", "commodore"];
const LINKS = ["", ...GAMES.map((game) => `#game=${game}`)];

async function firstFrameMillis(t, screen, link) {
  const page = await openTab(await newProfile(t, screen), link);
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
