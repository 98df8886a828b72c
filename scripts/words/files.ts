import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";

export function projectPath(path: string): string {
  return resolve(import.meta.dirname, "../..", path);
}

export function readText(path: string): string {
  const bytes = readFileSync(projectPath(path));
  return new TextDecoder().decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

/** The words of a list that is split by white space. */
export function split(list = ""): string[] {
  return list.match(/\S+/g) ?? [];
}

/** The rows of a table whose cells are split by `|`. Blank lines and those that start with `#` are skipped. */
export function readRows(path: string): string[][] {
  const lines = readText(path).match(/^[^#\s].*/gm) ?? [];
  return lines.map((line) => line.split("|").map((cell) => cell.trim()));
}
