/** Files that are picked, dropped and downloaded, and that the desktop agrees with them. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import test from "node:test";

import { downloadBy, drop, goTo, payload, pick, scratch } from "./errands.js";
import { desktop, newProfile, openTab, press, screenshot } from "./harness.js";
import { sees } from "./texts.js";

const OPEN = "Alt+Shift+KeyF";
const SCREENSHOT = "Alt+Shift+Digit4";

/** Short, because a replay takes real time. */
const PLAYS = {
  mastermind: "A  A UP B UP C UP D RIGHT",
  "meta-tac-toe": "7 7 8",
  comp3: "START FIRE DOWN FIRE",
  tenpin: "SPACE SPACE A",
  tihp: "ENTER",
  basic: '"SIN 30" ENTER',
  commodore: '"?RND(1)" RETURN',
  atari: '"?RND(1)" RETURN',
};

test("a recording of each game replays to the desktop's pixels, by file and by link", async (t) => {
  const games = JSON.parse(desktop("list", "--json")).map((game) => game.id);
  assert.deepEqual(Object.keys(PLAYS), games);
  const page = await openTab(await newProfile(t));
  const [recording, picture] = [scratch("play.keys"), scratch("end.png")];
  for (const [game, keys] of Object.entries(PLAYS)) {
    desktop("run", game, "--seed", "7", "--keys", keys, "--record", recording);
    desktop("run", recording, "--screenshot", picture);
    const byFile = () => pick(page, OPEN, recording);
    const byLink = () => goTo(page, `#game=${game}&replay=${payload(readFileSync(recording))}`);
    for (const open of [byFile, byLink]) {
      await open();
      await sees(page, "The replay has ended");
      const { name, bytes } = await downloadBy(page, SCREENSHOT);
      assert.match(name, new RegExp(`^${game}-00[12].png$`));
      assert.ok(bytes.equals(readFileSync(picture)), `${game}, ${open.name}`);
    }
  }
});

test("a save goes to the desktop, is played on there, and comes back", async (t) => {
  const page = await openTab(await newProfile(t), "#game=basic");
  await press(page, "a = 6 Enter");
  await sees(page, "6.");
  const { name, bytes } = await downloadBy(
    page,
    "Alt+Shift+KeyE ArrowDown ArrowDown ArrowDown ArrowDown Enter",
  );
  writeFileSync(scratch(name), bytes);
  desktop("run", scratch(name), "--keys", '"A*707" ENTER', "--save", scratch("back.json"));

  await drop(page, scratch("back.json"));
  await sees(page, "Make it my game in progress");
  await screenshot(page, "open-a-save");
  await press(page, "ArrowDown Enter Alt+Shift+KeyQ");
  await sees(page, "As you left it");
  await screenshot(page, "shelf-keys");
  await press(page, "Enter");
  await sees(page, "4242.");
  await press(page, "Alt+Shift+KeyH");
  await sees(page, "Open (Alt+Shift+F)");
  await screenshot(page, "help-keys");
});

test("a picture becomes the reference, and what is not one file is refused", async (t) => {
  const page = await openTab(await newProfile(t), "#game=mastermind&seed=7");
  const picture = scratch("original.png");
  desktop("run", "mastermind", "--seed", "7", "--scale", "4", "--screenshot", picture);
  await drop(page, picture, picture);
  await sees(page, "These are 2 files");
  await drop(page, scratch(""));
  await sees(page, "It is the folder");
  await drop(page, picture);
  await sees(page, /Reference blended: \d+ pixels? differ/);

  await press(page, "Alt+Shift+Digit0 ArrowDown Enter");
  // The announcements keep what was said, so only the outline counts.
  await page
    .locator("#outline")
    .getByText("Reference blended")
    .first()
    .waitFor({ state: "detached" });
  const buffer = await jpegOf(page, readFileSync(picture));
  await pick(page, "Alt+Shift+Digit0", { name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await sees(page, /Reference blended: \d+ pixels? differ/);
});

async function jpegOf(page, png) {
  const converted = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height);
      canvas.getContext("2d").drawImage(picture, 0, 0);
      const jpeg = await canvas.convertToBlob({ type: "image/jpeg" });
      return [...new Uint8Array(await jpeg.arrayBuffer())];
    },
    [...png],
  );
  return Buffer.from(converted);
}

test("a GIF and a WAV are downloaded whole", async (t) => {
  const page = await openTab(await newProfile(t), "#game=mastermind&seed=7");
  await press(page, "Alt+Shift+Digit6");
  await sees(page, "Recording a GIF");
  await press(page, "Alt+Shift+Digit7 Enter p g b o Enter");
  await sees(page, "cracked");
  const decode = async (keys, how) => {
    const { name, bytes } = await downloadBy(page, keys);
    return { name, ...(await page.evaluate(how, [...bytes])) };
  };

  const gif = await decode("Alt+Shift+Digit6", async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await decoder.tracks.ready;
    const frames = decoder.tracks.selectedTrack.frameCount;
    await decoder.decode({ frameIndex: frames - 1 });
    return { moves: frames > 1 };
  });
  assert.deepEqual(gif, { name: "mastermind-001.gif", moves: true });

  const wav = await decode("Alt+Shift+Digit7", async (bytes) => {
    const context = new OfflineAudioContext(1, 1, 44100);
    const sound = await context.decodeAudioData(new Uint8Array(bytes).buffer);
    return { isHeard: sound.getChannelData(0).some((sample) => sample !== 0) };
  });
  assert.deepEqual(wav, { name: "mastermind-001.wav", isHeard: true });
});
