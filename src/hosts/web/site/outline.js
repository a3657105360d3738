/**
 * Shows the outline as real elements: `#outline > section#region-ID`, and in those one element for
 * each part, whose class is its kind. They are patched in place, so the focus and a finger stay on
 * theirs.
 */

/** @import { Part } from "./protocol.js" */

import { element } from "./elements.js";
import { keepingFocus } from "./focus.js";

const TAGS = {
  region: "section",
  title: "h2",
  heading: "h3",
  text: "p",
  small: "p",
  notice: "p",
  group: "div",
  folded: "details",
  button: "button",
  field: "form",
};

/** @type {WeakMap<Element, string>} What tells each element from its siblings. */
const keys = new WeakMap();

/** @param {Part[]} regions Those that have changed. */
export function showOutline(regions) {
  keepingFocus(() => {
    for (const region of regions) {
      const section = element(`region-${region.id}`, HTMLElement);
      section.hidden = region.parts.length === 0;
      setAttribute(section, "aria-label", region.text);
      patchChildren(section, region.parts);
    }
  });
}

/**
 * Children that are no part of the outline stay, in front of those that are.
 *
 * @param {Element} parent
 * @param {Part[]} parts
 */
function patchChildren(parent, parts) {
  const old = [...parent.children].filter((child) => keys.has(child));
  const wanted = parts.map((part) => {
    const key = keyOf(part);
    const place = old.findIndex((child) => keys.get(child) === key);
    const child = place < 0 ? create(part) : old.splice(place, 1)[0];
    keys.set(child, key);
    patch(child, part);
    return child;
  });
  for (const child of old) {
    child.remove();
  }
  // Moving an element takes the focus from it, so only those that are out of place are moved.
  let next = [...parent.children].find((child) => keys.has(child)) ?? null;
  for (const child of wanted) {
    if (child === next) {
      next = child.nextElementSibling;
    } else {
      parent.insertBefore(child, next);
    }
  }
}

/**
 * Text has a key for each place between the buttons, so new text never pushes a button aside.
 *
 * @param {Part} part
 */
function keyOf({ kind, id, text, parts }) {
  return `${kind}/${parts.length > 0 ? text : id}`;
}

/** @param {Part} part */
function create({ kind, text }) {
  const created = document.createElement(TAGS[kind]);
  created.className = kind;
  if (kind === "button") {
    created.append(
      withText("span", "legend"),
      withText("span", "value"),
      withText("kbd", "shortcut"),
    );
  } else if (kind === "field") {
    const label = document.createElement("label");
    label.append(withText("span", "name"), createInput());
    created.append(label);
  } else if (kind === "folded") {
    created.append(withText("summary", "name", text));
  } else if (kind === "group") {
    const name = withText("span", "name", text);
    name.setAttribute("aria-hidden", "true");
    created.append(name);
    created.setAttribute("role", "group");
    created.setAttribute("aria-label", text);
  }
  return created;
}

function createInput() {
  const input = document.createElement("input");
  input.autocomplete = "off";
  input.autocapitalize = "none";
  input.spellcheck = false;
  return input;
}

/**
 * @param {string} tag
 * @param {string} className
 */
function withText(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

/**
 * @param {Element} shown
 * @param {Part} part
 */
function patch(shown, part) {
  if (part.kind === "button") {
    patchButton(shown, part);
  } else if (part.kind === "field") {
    const [name, input] = shown.querySelectorAll("span, input");
    setText(name, part.text);
    setAttribute(input, "value", part.value);
  } else if (part.kind === "group" || part.kind === "folded") {
    patchChildren(shown, part.parts);
  } else {
    setText(shown, part.text);
  }
}

/**
 * @param {Element} button
 * @param {Part} part
 */
function patchButton(button, part) {
  const { id, text, name, value, shortcut, state, canBeHeld, look, colour, isOff } = part;
  for (const [place, words] of [text, value, shortcut === text ? "" : shortcut].entries()) {
    setText(button.children[place], words);
  }
  const isValue = state === "chosen" || state === "notChosen";
  setAttribute(button, "data-id", id);
  setAttribute(button, "aria-label", name);
  setAttribute(button, "aria-description", shortcut === "" ? "" : `Key: ${shortcut}`);
  setAttribute(button, "aria-current", state === "current" ? "true" : "");
  setAttribute(button, "aria-pressed", isValue ? String(state === "chosen") : "");
  setAttribute(button, "data-look", look);
  setAttribute(button, "style", colour === null ? "" : `--piece: rgb(${colour.join(" ")})`);
  setAttribute(button, "aria-disabled", isOff ? "true" : "");
  button.classList.toggle("words", /[a-z]{2}/i.test(text));
  button.classList.toggle("holdable", canBeHeld);
}

/**
 * A screen reader may speak again what is set again, even to the same.
 *
 * @param {Element} shown
 * @param {string} text
 */
function setText(shown, text) {
  if (shown.textContent !== text) {
    shown.textContent = text;
  }
}

/**
 * @param {Element} shown
 * @param {string} name
 * @param {string} value If it is empty, the attribute is removed.
 */
function setAttribute(shown, name, value) {
  if (value === "") {
    shown.removeAttribute(name);
  } else if (shown.getAttribute(name) !== value) {
    shown.setAttribute(name, value);
  }
}
