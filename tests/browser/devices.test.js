/** The sound card, gamepads and the clipboard, and that an idle page leaves the processor alone. */

import assert from "node:assert/strict";
import test from "node:test";

import { newProfile, openTab, press } from "./harness.js";
import { screenShows } from "./texts.js";

test("the Atari's middle C reaches the sound card", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    globalThis.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      globalThis.heard.push(...this.buffer.getChannelData(0));
      globalThis.soundCard = this.context;
      start.call(this, when);
    };
  });
  const page = await openTab(profile, "#game=atari");
  await page.keyboard.type('sound 0,121,10,8:?"on"\n');
  await screenShows(page, /ON\s*READY/);
  await page.evaluate(() => (globalThis.heard = []));
  const rate = await page.evaluate(() => globalThis.soundCard.sampleRate);
  await page.waitForFunction((count) => globalThis.heard.length > count, rate);

  const samples = await page.evaluate((count) => globalThis.heard.slice(-count), rate / 2);
  const middle = (Math.max(...samples) + Math.min(...samples)) / 2;
  const rises = samples.filter((sample, at) => sample > middle && samples[at - 1] <= middle);
  // POKEY divides 64 kHz by twice 122.
  assert.ok(Math.abs(2 * rises.length - 262) <= 4, `${2 * rises.length} Hz`);
  assert.equal(await page.evaluate(() => globalThis.soundCard.state), "running");
});

test("a gamepad chooses a game on the shelf", async (t) => {
  const page = await openTab(await newProfile(t));
  await page.evaluate(async () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => [null, { buttons, axes: [0, 0] }];
    dispatchEvent(new Event("gamepadconnected"));
    const RIGHT = 15;
    const LOWER = 0;
    for (const number of [RIGHT, LOWER]) {
      for (const pressed of [true, false]) {
        buttons[number].pressed = pressed;
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }
  });
  assert.match(await page.title(), /^Meta Tac Toe/);
});

test("the browser's own paste types a program, with no permission to read the clipboard", async (t) => {
  const profile = await newProfile(t);
  await profile.grantPermissions(["clipboard-write"]);
  const page = await openTab(profile, "#game=commodore");
  await page.evaluate(() => navigator.clipboard.writeText("10 PRINT 6*7\nRUN\n"));
  await press(page, "Control+v");
  await screenShows(page, /RUN\s*42/);
});

test("a game that waits for its player asks for no frame, and for no timer within a minute", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    const { setTimeout, clearTimeout, requestAnimationFrame } = globalThis;
    const waiting = new Set();
    const track = (schedule, callback) => {
      const id = schedule(() => {
        waiting.delete(id);
        callback();
      });
      waiting.add(id);
      return id;
    };
    globalThis.requestAnimationFrame = (callback) =>
      track((call) => -requestAnimationFrame(call), callback);
    globalThis.setTimeout = (callback, millis) =>
      millis > 60_000
        ? setTimeout(callback, millis)
        : track((call) => setTimeout(call, millis), callback);
    globalThis.clearTimeout = (id) => {
      waiting.delete(id);
      clearTimeout(id);
    };
    globalThis.becomeIdle = async () => {
      while (waiting.size > 0) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      return true;
    };
  });
  const page = await openTab(profile, "#game=meta-tac-toe");
  await press(page, "5");
  const giveUp = new Promise((resolve) => setTimeout(resolve, 30_000, false).unref());
  assert.ok(await Promise.race([page.evaluate(() => globalThis.becomeIdle()), giveUp]));
});
