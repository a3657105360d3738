/** Each of these waits until a part of the page has a text, or matches a pattern. */

async function waitForText(page, selector, hasText) {
  await page.locator(selector, { hasText }).first().waitFor({ state: "attached" });
}

/** Anywhere in the outline. */
export async function sees(page, text) {
  await page.locator("#outline").getByText(text).first().waitFor({ state: "attached" });
}

/** In the status, or on the machine's screen. */
export function shows(page, text) {
  return waitForText(page, "#region-status, #region-screen", text);
}

export function statusShows(page, text) {
  return waitForText(page, "#region-status", text);
}

export function screenShows(page, text) {
  return waitForText(page, "#region-screen", text);
}

/** Within one line of the machine's screen. */
export function showsLine(page, text) {
  return waitForText(page, "#region-screen p", text);
}

/** In what a screen reader has been given to say. */
export function announced(page, text) {
  return waitForText(page, "[aria-live] p", text);
}
