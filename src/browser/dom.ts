import type { Child } from "hono/jsx";
import { nodesOf } from "./jsx-runtime.ts";

/** Attributes that the user or a script sets on a live element. A view never takes them away. */
const LIVE_ATTRIBUTES = ["open", "style"];

/** Makes the target's children match a view. Elements are kept where they can be, and with them focus and touches. */
export function render(target: Element, view: Child): void {
  patchChildren(target, nodesOf(view));
}

function patchChildren(parent: Element, wanted: readonly Node[]): void {
  const present = [...parent.childNodes];
  for (const [index, node] of wanted.entries()) {
    const old = present[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
  for (const extra of present.slice(wanted.length)) extra.remove();
}

function patchElement(old: Element, wanted: Element): void {
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !LIVE_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, [...wanted.childNodes]);
  // Once the user has touched a control, it no longer follows its attributes.
  if (old instanceof HTMLInputElement) old.checked = old.defaultChecked;
  if (old instanceof HTMLOptionElement && old.defaultSelected) old.selected = true;
}

/** The element that the page's own markup is known to have. */
export function element<Found extends Element>(
  selector: string,
  type: new () => Found,
  within: ParentNode = document,
): Found {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${selector}.`);
}

/** Handles clicks on whatever matches the selector, now or after any later render. */
export function onClick(root: HTMLElement, selector: string, handle: (clicked: HTMLElement) => unknown): void {
  root.addEventListener("click", (event) => {
    const clicked = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
    if (!clicked) return;
    event.preventDefault();
    handle(clicked);
  });
}
