/**
 * Keeps the keyboard's focus somewhere useful while the outline changes. A page that was opened
 * from the outline is a modal dialog. One that was opened from the canvas leaves the focus there.
 */

import { canvas, element } from "./elements.js";

const root = element("outline", HTMLElement);
const page = element("region-page", HTMLElement);

/** @type {HTMLElement | undefined} What the user last worked, unless that was the canvas. */
let lastUsed;
/** @type {HTMLElement | undefined} What gets the focus back when the page closes. */
let opener;

/** @param {Element | null | undefined} within */
function controlsIn(within) {
  const all = within?.querySelectorAll("button, summary, input") ?? [];
  return [...all].filter((control) => control instanceof HTMLElement).filter(canTakeFocus);
}

/** @param {HTMLElement} control */
function canTakeFocus(control) {
  const isFoldedAway = control.matches("details:not([open]) > :not(summary) *");
  const isShown = control.getClientRects().length > 0 && !isFoldedAway;
  return isShown && control.closest("[inert], :disabled") === null;
}

/**
 * A text field is left out on a touch screen, where it would bring up the keyboard.
 *
 * @param {Element | null} [region]
 */
function focusFirstControl(region) {
  const isTouch = document.documentElement.classList.contains("touch");
  const candidates = [
    ...controlsIn(page.hidden ? null : page),
    ...controlsIn(element("region-shelf", HTMLElement)).filter((card) => card.ariaCurrent),
    ...controlsIn(region),
    ...controlsIn(element("region-keypad", HTMLElement)),
    ...controlsIn(element("region-keys", HTMLElement)),
    ...controlsIn(root),
  ];
  (candidates.find((control) => !isTouch || !control.matches("input")) ?? canvas).focus();
}

/** @param {() => void} change It changes the outline's elements. */
export function keepingFocus(change) {
  const active = document.activeElement;
  const focused = active instanceof HTMLElement && root.contains(active) ? active : undefined;
  const region = focused?.closest("section");
  const pageBefore = page.hidden ? null : page.ariaLabel;
  change();
  const pageAfter = page.hidden ? null : page.ariaLabel;
  if (pageAfter !== pageBefore) {
    element("page-announcements", HTMLElement).replaceChildren();
  }
  for (const other of root.querySelectorAll("section")) {
    other.inert = !page.hidden && other !== page && other.id !== "region-message";
  }

  if (pageBefore === null && pageAfter !== null) {
    opener = focused ?? lastUsed;
    if (opener !== undefined) {
      page.focus();
    }
  } else if (focused === undefined) {
    // The focus is on the canvas or outside the page, and stays there.
  } else if (pageAfter !== null && pageAfter !== pageBefore) {
    (controlsIn(page).find((control) => control.ariaCurrent) ?? page).focus();
  } else if (pageBefore !== null && pageAfter === null) {
    restore(opener);
  } else if (focused !== document.activeElement || !canTakeFocus(focused)) {
    restore(focused, region);
  }
}

/**
 * @param {HTMLElement | undefined} control
 * @param {Element | null} [region] Where to look for another, if it has gone.
 */
function restore(control, region) {
  if (control !== undefined && canTakeFocus(control)) {
    control.focus();
  } else {
    focusFirstControl(region);
  }
}

/** @param {KeyboardEvent} event */
function keepTabInPage(event) {
  if (event.key !== "Tab" || event.defaultPrevented) {
    return;
  }
  const controls = controlsIn(page);
  if (event.shiftKey) {
    controls.reverse();
  }
  const isAtEnd = event.target === controls.at(-1) || (event.shiftKey && event.target === page);
  if (isAtEnd && controls.length > 0) {
    event.preventDefault();
    controls[0].focus();
  }
}

export function watchFocus() {
  element("to-controls", HTMLButtonElement).addEventListener("click", () => focusFirstControl());
  // Safari gives a button no focus when it is pressed.
  root.addEventListener("click", ({ target }) => {
    lastUsed = (target instanceof Element ? target.closest("button") : null) ?? undefined;
  });
  for (const type of ["keydown", "pointerdown"]) {
    canvas.addEventListener(type, () => {
      lastUsed = undefined;
    });
  }
  addEventListener("focusin", () => {
    page.ariaModal = String(page.contains(document.activeElement));
  });
  addEventListener("keydown", (event) => {
    if (page.contains(document.activeElement)) {
      keepTabInPage(event);
    }
  });
}
