// Lists that are JSON, or an array of strings in a program.
import type { Row } from "./rows.ts";

const ARRAY_OF_STRINGS = /^[^\n[{("']{0,80}[[{(]\s*["']/;
const STRING = /(?:"([^"\n]*)"|'([^'\n]*)')(:?)/g;

/** A row for each item, numbered as if it were a line. Objects have a first row of their keys. */
export function rowsInCode(lines: readonly string[]): { rows: Row[]; hasHeading: boolean } | undefined {
  const isCode = (line: string) => !/^\s*(?:$|```|\/\/|#)/.test(line);
  if (!/^\s*[[{(]|= ?[[{(]/.test(lines.find(isCode)?.slice(0, 100) ?? "")) return undefined;
  const text = lines.filter(isCode).join("\n").trim();
  // Python's quotes, and a comma after the last item.
  const json = (text.includes('"') ? text : text.replaceAll("'", '"')).replace(/,\s{0,99}([\]}])/g, "$1");
  const items = itemsOf(parseJson(json) ?? parseJson(`[${json.replace(/} *\n/g, "},")}]`)) ?? stringsIn(text);
  if (!items) return undefined;

  const keys = isObject(items[0]) ? Object.keys(items[0]).slice(0, 100) : undefined;
  const cellsOf = (item: unknown) => (isObject(item) && keys ? keys.map((key) => item[key]) : [item].flat());
  const rows = items.map((item, index) => ({ line: index + 1, cells: cellsOf(item).map(asText) }));
  return { rows: keys ? [{ line: 0, cells: keys }, ...rows] : rows, hasHeading: keys !== undefined };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const asText = (value: unknown) => (typeof value === "string" || typeof value === "number" ? `${value}`.trim() : "");

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An array; the arrays of words in an object; or else an object's keys, each with its text. */
function itemsOf(value: unknown): unknown[] | undefined {
  if (!isObject(value)) return Array.isArray(value) ? value : undefined;
  const arrays = Object.values(value).filter(Array.isArray);
  if (Array.isArray(value.words)) return value.words;
  const items = arrays.flat();
  const areWords = items.length > 0 && !items.some((item) => typeof item !== "string" || item.includes(" "));
  return arrays.length === 1 || areWords
    ? items
    : Object.entries(value).map(([key, text]) => (typeof text === "string" ? [key, text] : key));
}

/** Every string but the keys, or the bare words between one pair of brackets. */
function stringsIn(text: string): string[] | undefined {
  if (!ARRAY_OF_STRINGS.test(text))
    return /^\[([^[\]]*)\]$/
      .exec(text)?.[1]
      ?.trim()
      .split(/[\s,]+/);
  return [...text.matchAll(STRING)].flatMap(([, double, single, colon]) => (colon ? [] : (double ?? single!)));
}
