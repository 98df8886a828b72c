import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.ts";

const FENCED = /^( *)```(.*)\n([\s\S]*?)^\1```$/gm;

function readPage(name) {
  const text = readFileSync(join(ROOT, name), "utf8");
  const blocks = [...text.matchAll(FENCED)].map(([, indent, kind, code]) => ({
    kind: kind.trim(),
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
  return { name, text, prose: text.replace(FENCED, ""), blocks };
}

const markdownIn = (folder) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith(".md") ? [folder + name] : []));

export const PAGES = [...markdownIn(""), ...markdownIn("docs/")].map(readPage);

export const codeOf = ({ blocks }, ...kinds) =>
  blocks
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ code }) => code)
    .join("");

const library = PAGES.find(({ name }) => name === "docs/library.md");

/** The program that loads a dictionary in a browser, and the command that bundles it. */
export const BROWSER_EXAMPLE = { code: codeOf(library, "ts browser"), command: codeOf(library, "sh").trim() };
