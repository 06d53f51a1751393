// Small helpers for the page. Users' text only ever goes in as text.
import { editor } from "./store.js";

export const find = (selector) => editor.querySelector(selector);
export const copyOf = (template) => document.getElementById(template).content.firstElementChild.cloneNode(true);

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function shape(tag, attributes) {
  return setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

/** With no text, the last complaint is taken down. */
export function showError(text = "") {
  Object.assign(find("[data-error]"), { textContent: text, hidden: !text });
}

/** Runs `draw` only when one of the values that it depends on is another. */
export function whenChanged(depends, draw) {
  let last = null;
  return () => {
    const now = depends();
    if (last?.every((value, index) => value === now[index])) return;
    last = now;
    draw(...now);
  };
}
