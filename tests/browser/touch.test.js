/** A phone, upright and on its side, worked with fingers alone. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import {
  SIDEWAYS_PHONE,
  UPRIGHT_PHONE,
  newProfile,
  openTab,
  reload,
  screenshot,
} from "./harness.js";
import { PLAYS } from "./plays.js";
import { shows, showsLine } from "./texts.js";

const PHONES = { upright: UPRIGHT_PHONE, sideways: SIDEWAYS_PHONE };
const FINGERTIP = 40;
/** The keys that the keypad has for the buttons of the Palm's screen. */
const ON_KEYPAD = { Done: "Back to the game" };

async function open(t, link, phone = UPRIGHT_PHONE) {
  return openTab(await newProfile(t, phone), link);
}

/** A pin's and a card's names go on with their numbers. */
function key(page, name) {
  const named = `:is([aria-label="${name}"], [aria-label^="${name}:"]):not([aria-disabled])`;
  return page.locator(`#region-keypad button${named}`);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The finger goes to where the key is, and so presses whatever may lie over it. */
async function tap(page, name) {
  const { x, y } = await centreOf(key(page, name));
  await page.touchscreen.tap(x, y);
}

async function command(page, name) {
  await page.locator("#menu-button").tap();
  await page.locator(`#outline [data-id$="/${name}"]:not(#region-bar *):visible`).tap();
}

/** Returns a function that takes the points where the fingers are now. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  return async (...points) => {
    const change = points.length > count ? "touchStart" : "touchMove";
    count = points.length;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await session.send("Input.dispatchTouchEvent", {
      type: count === 0 ? "touchEnd" : change,
      touchPoints,
    });
  };
}

async function assertKeysFitFingers(page) {
  const faults = await page.evaluate((least) => {
    const keys = document.querySelectorAll(":is(#region-bar, #region-keypad) button");
    const found = [];
    for (const button of [...keys].filter((each) => each.checkVisibility())) {
      const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
      const isInSight = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      if (width < least || height < least || !isInSight) {
        found.push(`${button.textContent}: ${width} by ${height} at ${left}, ${top}`);
      }
    }
    if (document.documentElement.scrollWidth > innerWidth) {
      found.push("the page scrolls sideways");
    }
    return found;
  }, FINGERTIP);
  assert.deepEqual(faults, []);
}

/** An upright Palm is worked with the pen, until the whole keypad is asked for. */
async function showWholeKeypad(page) {
  const button = page.locator("#keypad-button[aria-pressed=false]");
  if (await button.isVisible()) {
    await button.tap();
  }
}

// The PC-1211 takes its time over each door, so several games are played at once.
describe("each game is played to its end, with a reload in the middle", { concurrency: 4 }, () => {
  for (const { game, link, begins, moves, ending } of PLAYS.toReversed()) {
    for (const [way, phone] of Object.entries(PHONES)) {
      test(`${game}, ${way}`, async (t) => {
        const page = await open(t, link, phone);
        await shows(page, begins);
        for (const [index, move] of moves.entries()) {
          if (index === Math.floor(moves.length / 2)) {
            await reload(page);
            await screenshot(page, `${game}-${way}`);
          }
          await showWholeKeypad(page);
          await assertKeysFitFingers(page);
          for (const name of move.buttons) {
            await tap(page, ON_KEYPAD[name] ?? name);
          }
          await shows(page, move.shows);
        }
        await page.locator("#region-status .heading", { hasText: ending }).waitFor();
        await assertKeysFitFingers(page);
      });
    }
  }
});

test("a game starts from the shelf, and goes on when the phone is turned", async (t) => {
  const page = await open(t, "");
  const { x, y } = await centreOf(page.locator("#canvas"));
  await page.touchscreen.tap(x, y - 150);
  await shows(page, "Meta Tac Toe");
  await page.locator('[data-id="status/Play"]').tap();
  await tap(page, "Grid 5");
  await page.setViewportSize(SIDEWAYS_PHONE.viewport);
  await tap(page, "Dot 7");
  await shows(page, "took dot 7");

  const before = await page.locator("#canvas").boundingBox();
  await page.locator("#fold-button").tap();
  assert.ok((await page.locator("#canvas").boundingBox()).width > before.width + 200);
  await assertKeysFitFingers(page);

  await command(page, "Help");
  await page.locator('[data-id="close"]').tap();
  await page.locator("#region-page").waitFor({ state: "hidden" });
});

for (const ratio of [1, 2, 2.625, 3]) {
  test(`the canvas has the display's own pixels at a ratio of ${ratio}`, async (t) => {
    const page = await open(t, "#game=mastermind", { ...UPRIGHT_PHONE, deviceScaleFactor: ratio });
    await page.waitForFunction((scale) => {
      const canvas = document.querySelector("canvas");
      const { width, height } = canvas.getBoundingClientRect();
      const hasRoom = document.documentElement.classList.contains("hand-held");
      const wanted = [width, height].map((length) => Math.round(length * scale));
      return hasRoom && canvas.width === wanted[0] && canvas.height === wanted[1];
    }, ratio);
  });
}

/** Finds the Palm's glass by its colour. Returns a function from its screen's pixels to the page's. */
async function palmScreen(page) {
  const found = await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, 200);
    const isGlass = (x, y) => {
      const [red, green, blue] = data.slice(4 * (y * width + x));
      return green > red + 8 && green > blue + 20;
    };
    const top = [...Array(200).keys()].find((y) => isGlass(width / 2, y));
    const columns = [...Array(width).keys()].filter((x) => isGlass(x, top + 4));
    const { y } = canvas.getBoundingClientRect();
    return columns.length > 300 && { left: columns[0], top: y + top, zoom: columns.length / 168 };
  });
  const { left, top, zoom } = await found.jsonValue();
  return (x, y) => ({ x: left + (4 + x) * zoom, y: top + (5 + y) * zoom });
}

test("the finger is the Palm's pen, and writes Graffiti", async (t) => {
  const page = await open(t, "#game=tenpin&seed=7");
  const at = await palmScreen(page);
  const touch = await fingers(page);
  const stroke = async (...points) => {
    for (const [x, y] of points) {
      await touch(at(x, y));
    }
    await touch();
  };
  const frontPin = [43, 81];
  const memoButton = [151, 264];
  await stroke(frontPin);
  await shows(page, "Now tap the card");
  await stroke(memoButton);
  await shows(page, "Memo Pad");
  await stroke([45, 175], [45, 190], [45, 210], [58, 210], [70, 210]);
  await stroke([50, 175], [50, 190], [50, 210]);
  await showsLine(page, /^li$/i);

  await type(page, "é");
  await page.locator("#region-status").getByText("Accents and other").waitFor();
  await assertKeysFitFingers(page);
  await screenshot(page, "palm-typing");
});

/** As a phone's keyboard does it: text comes with no key. */
async function type(page, text) {
  await page.locator("#keyboard-button[aria-pressed=false]").tap();
  for (const character of text) {
    await page.keyboard.insertText(character);
  }
}

test("the phone's keyboard types a program into the PC-1211, beside its MODE key", async (t) => {
  const page = await open(t, "#game=basic");
  await tap(page, "MODE");
  await type(page, "1 print 2+2\n");
  await assertKeysFitFingers(page);
  for (const mode of ["RESERVE", "DEF", "RUN"]) {
    await tap(page, "MODE");
    await shows(page, `${mode} mode`);
  }
  await page.keyboard.insertText("run\n");
  await showsLine(page, "4.");
});

for (const game of ["commodore", "atari"]) {
  test(`the phone's keyboard types into the ${game}`, async (t) => {
    const page = await open(t, `#game=${game}`);
    await assertKeysFitFingers(page);
    await type(page, "print 2+3");
    await page.keyboard.press("Backspace");
    await page.keyboard.insertText("2");
    await assertKeysFitFingers(page);
    await page.keyboard.press("Enter");
    await showsLine(page, /^4$/);
  });
}

test("a word that Android composes and corrects, and curly quotes, are typed once", async (t) => {
  const page = await open(t, "#game=commodore");
  await type(page, "");
  const session = await page.context().newCDPSession(page);
  for (const text of ["p", "pr", "pro", "pron", "print"]) {
    const end = { selectionStart: text.length, selectionEnd: text.length };
    await session.send("Input.imeSetComposition", { text, ...end });
  }
  await page.keyboard.insertText("print");
  await page.keyboard.insertText("“ok”");
  await tap(page, "RETURN");
  await shows(page, /PRINT"OK"\s*OK/);
  await page.locator("#phone-keyboard:focus").waitFor({ state: "attached" });
});

test("one thumb pushes the Atari's stick on the slant while another fires", async (t) => {
  const page = await open(t, "#game=atari", SIDEWAYS_PHONE);
  await type(page, "1 s=stick(0)*10+strig(0):if s<>t then ? s:t=s\n2 goto 1\nrun\n");
  await page.locator("#keyboard-button").tap();
  await shows(page, "151");
  await assertKeysFitFingers(page);
  const stick = await centreOf(page.locator('#region-keypad [aria-label="Joystick 1"] > .name'));
  const upAndRight = { x: stick.x + 35, y: stick.y - 35 };
  const touch = await fingers(page);
  await touch(stick);
  await touch(upAndRight);
  await shows(page, "61");
  await touch(upAndRight, await centreOf(key(page, "FIRE")));
  await shows(page, "60");
  await screenshot(page, "stick");
  await touch();
  await shows(page, /60.*151/s);

  await page.locator("#fold-button").tap();
  await assertKeysFitFingers(page);
  await touch(await centreOf(key(page, "FIRE")));
  await shows(page, "150");
  await screenshot(page, "stick-folded");
});

test("a castle is drawn with a finger, and named", async (t) => {
  const page = await open(t, "#game=tihp");
  await command(page, "Draw your own castle");
  await shows(page, "No escape yet");
  await assertKeysFitFingers(page);
  const { x, y } = await centreOf(page.locator("#canvas"));
  await page.touchscreen.tap(x, y);
  await shows(page, "Drag to make it larger");
  await tap(page, "Save");
  await page.locator("#region-page input").fill("Tower");
  await page.locator('[data-id="page/Save"]').tap();
  await page.locator("#region-message", { hasText: "Tower" }).waitFor();
});

async function reachesStep(page, step) {
  await page.waitForFunction((wanted) => history.state.step === wanted, step);
}

test("Back closes a page or the menu, then goes to the shelf, and then leaves", async (t) => {
  const page = await open(t, "");
  const play = page.locator("#region-status .button").first();
  await play.tap();
  await reachesStep(page, "game");
  // Our own way back leaves no entry behind.
  await page.locator('[data-id="bar/Shelf"]').tap();
  await reachesStep(page, "arrival");
  await play.tap();
  await tap(page, "PLAY");

  await command(page, "Help");
  await page.locator("#region-page").waitFor();
  await reachesStep(page, "cover");
  await page.goBack();
  await page.locator("#region-page").waitFor({ state: "hidden" });
  await page.locator("#menu-button").tap();
  await page.goBack();
  await page.locator("#menu-button[aria-expanded=false]").waitFor();

  await page.locator("#menu-button").tap();
  await reload(page);
  await reachesStep(page, "game");
  await shows(page, "Guess 1 of 10");
  await page.goBack();
  await page.locator('[data-id="status/Continue"]').waitFor();
  await page.goForward();
  await shows(page, "Guess 1 of 10");
  await page.goBack();
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("Back from a link's game returns to where the link was", async (t) => {
  const page = await open(t, "#game=mastermind&seed=7");
  await tap(page, "PLAY");
  await shows(page, "Guess 1 of 10");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

async function waitUntilAbove(page, upper, lower) {
  await page.waitForFunction(
    (ids) => {
      const [first, second] = ids.map((id) => document.getElementById(id).getBoundingClientRect());
      return first.height > 0 && first.bottom <= second.top;
    },
    [upper, lower],
  );
}

test("a character that the machine lacks gets a message, which covers no button", async (t) => {
  const page = await open(t, "#game=atari");
  await type(page, "é");
  await page.locator("#region-message", { hasText: "has no key for é" }).waitFor();
  await command(page, "Record a GIF");
  await page.locator("#menu-button").tap();
  await waitUntilAbove(page, "region-message", "outline");
  await page.locator('[data-id="commands/Options"]').tap();
  await waitUntilAbove(page, "region-page", "region-message");
});
