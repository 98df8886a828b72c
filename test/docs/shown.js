// Whether a result is what an example shows. This is JavaScript because the examples' own process imports it.
import { inspect } from "node:util";

const MARK = "…";

/** Stands for `…`: spread into an array or an object, it leaves the mark there. */
export const MORE = { [MARK]: true, [Symbol.iterator]: () => [MARK].values() };

/** `…` stands for any text. White space counts only inside and between lines, and in JSON not at all. */
export function showsText(shown, text) {
  const isJson = /^[[{]/m.test(shown);
  const tidy = (each) => (isJson ? each.replace(/\s/g, "") : each.replace(/[ \t\r]+$/gm, "").trimEnd());
  const [first, ...rest] = tidy(shown).split(/\s*…\s*/);
  const actual = tidy(text);
  const last = rest.pop();
  if (last === undefined) return actual === first;
  let position = first.length;
  for (const piece of rest) {
    const found = actual.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return actual.startsWith(first) && actual.slice(position).endsWith(last);
}

export function showsValue(shown, value) {
  if (typeof shown === "string" && typeof value === "string")
    return shown.includes(MARK) ? showsText(shown, value) : shown === value;
  if (typeof shown !== "object" || typeof value !== "object" || !shown || !value) return Object.is(shown, value);
  if (Array.isArray(shown)) return Array.isArray(value) && showsItems(shown, value);
  const keys = Object.keys(shown).filter((key) => key !== MARK);
  return (
    keys.every((key) => showsValue(shown[key], value[key])) &&
    (MARK in shown || Object.keys(value).every((key) => key in shown))
  );
}

function showsItems([first, ...rest], items) {
  if (first === undefined) return items.length === 0;
  if (first === MARK) return [...items.keys(), items.length].some((index) => showsItems(rest, items.slice(index)));
  return items.length > 0 && showsValue(first, items[0]) && showsItems(rest, items.slice(1));
}

export function checkShown(value, shown, line) {
  if (showsValue(shown, value)) return;
  console.error(`${line}\ngives ${inspect(value, { depth: 4, maxArrayLength: 8 })}`);
  process.exitCode = 1;
}
