/** The keyboard, and what a screen reader is given. */

import assert from "node:assert/strict";
import test from "node:test";

import { newProfile, openTab, press, reload, screenshot } from "./harness.js";
import { PLAYS } from "./plays.js";
import { announced, shows } from "./texts.js";

/** Just large enough to be no phone, because these tests do not look at the picture. */
const SMALL_LAPTOP = { viewport: { width: 720, height: 450 } };

async function open(t, link) {
  return await openTab(await newProfile(t, SMALL_LAPTOP), link);
}

/** A button's value follows its name, after a comma. */
function button(within, name) {
  return within.getByRole("button", { name: new RegExp(`^${name}(,|$)`) });
}

async function hasFocus(locator) {
  await locator.and(locator.page().locator(":focus")).waitFor();
}

for (const { game, link, begins, moves, ending, isSlow } of PLAYS) {
  test(`${game} is played to its end by the PC's keys, with a reload in the middle`, async (t) => {
    const page = await open(t, link);
    await shows(page, begins);
    for (const [index, move] of moves.entries()) {
      await press(page, move.keys);
      if (isSlow) {
        await page.keyboard.down("F8");
      }
      await shows(page, move.shows);
      await page.keyboard.up("F8");
      if (index === Math.floor(moves.length / 2)) {
        await reload(page);
        await shows(page, move.shows);
      }
    }
    await shows(page, ending);
  });

  test(`${game} is played to its end from the labelled controls`, async (t) => {
    const page = await open(t, link);
    const controls = page.getByRole("region", { name: "Controls" });
    if (isSlow) {
      await page.getByText("More commands").press("Enter");
      await button(page, "Full speed").press("Enter");
    }
    await shows(page, begins);
    for (const move of moves) {
      for (const name of move.buttons) {
        await button(controls, name).press("Enter");
      }
      await shows(page, move.shows);
    }
    await announced(page, ending);
    await hasFocus(controls.locator("button, input"));
  });
}

// The PC-1211 takes PRINT only in a program.
const SUMS = { basic: "2+2", commodore: "PRINT 2+2", atari: "PRINT 2+2" };

for (const [game, line] of Object.entries(SUMS)) {
  test(`a line is typed into ${game} from its field, and the answer is announced`, async (t) => {
    const page = await open(t, `#game=${game}`);
    const field = page.getByRole("textbox", { name: "Type a line" });
    await field.pressSequentially(line);
    await field.press("Enter");
    await announced(page, /(^|\s)4\./);
    assert.equal(await field.inputValue(), "");
    await hasFocus(field);
  });
}

test("Tab, Enter and Space alone lead from the canvas to a game, and the focus is seen", async (t) => {
  const page = await open(t);
  await hasFocus(page.getByRole("application", { name: "Shift+Tab leaves" }));
  await press(page, "Shift+Tab Enter");
  await hasFocus(button(page, "Mastermind"));
  await press(page, "Enter");
  await hasFocus(page.getByRole("textbox"));
  await press(page, "Tab Space");
  await announced(page, "Guess 1 of 10");
  await press(page, "Tab Space");
  await announced(page, "Your row: red, empty, empty, empty.");
  await hasFocus(button(page, "Red"));
  const { width, height } = await page.locator("#region-keys").boundingBox();
  assert.ok(width > 100 && height > 100, `the controls are ${width} by ${height}`);
  await screenshot(page, "focused-controls");
});

test("a page takes the focus, keeps it, and gives it back", async (t) => {
  const page = await open(t);
  const options = button(page.getByRole("region", { name: "Commands" }), "Options");
  await options.press("Enter");
  const dialog = page.getByRole("dialog", { name: "Options" });
  await hasFocus(dialog);
  assert.equal(await dialog.getAttribute("aria-modal"), "true");
  await press(page, "Shift+Tab");
  await hasFocus(dialog.getByRole("button").last());
  await press(page, "Tab");
  await hasFocus(dialog.getByRole("button").first());
  await press(page, "Escape");
  await hasFocus(options);
});

test("a page that is opened from the canvas leaves the focus there, and is read out", async (t) => {
  const page = await open(t);
  await press(page, "Alt+Shift+H");
  await announced(page, "Five small games");
  await hasFocus(page.getByRole("application"));
});

test("a key is changed on the Keys page, and then works wherever the focus is", async (t) => {
  const page = await open(t);
  await button(page, "Help").press("Enter");
  await button(page.getByRole("dialog"), "Keys").press("Enter");
  const row = button(page.getByRole("dialog", { name: "Keys" }), "Options");
  await announced(page, "Choose a row");
  await row.press("Enter");
  await announced(page, "Options, Press a key");
  await press(page, "F4");
  await announced(page, "Options, F4");
  await press(page, "Escape");
  await hasFocus(button(page, "Help"));
  await press(page, "F4");
  await hasFocus(page.getByRole("dialog", { name: "Options" }));
});
