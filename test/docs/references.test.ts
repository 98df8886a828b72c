import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/paths.ts";
import { PAGES } from "./markdown.ts";

const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** As GitHub makes them from headings. */
const anchorsOf = ({ prose }) =>
  captured(prose, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(link, from) {
  const [path, anchor] = link.split("#");
  const target = path ? posix.join(from, "..", path) : from;
  const page = PAGES.find(({ name }) => name === target);
  return page && anchor ? anchorsOf(page).includes(anchor) : !target.startsWith("..") && existsSync(join(ROOT, target));
}

describe.each(PAGES)("$name", ({ name, text, prose }) => {
  test("links only to files and headings that exist", () => {
    const links = captured(prose, /(?:\]\(|<img [^>]*src=")(?![a-z]+:)([^)"\s]+)/g);
    expect(links.filter((link) => !resolves(link, name))).toEqual([]);
  });

  test("names only scripts and source paths that exist", () => {
    expect(
      captured(text, /npm run (?:-\S+ )*([a-z][\w:]*)/g).filter((script) => !(script in manifest.scripts)),
    ).toEqual([]);
    const paths = captured(prose, /`((?:src|scripts|test|docs)\/[a-z\d/._-]*)`/g).filter(
      (path) => !path.includes("/added/"),
    );
    expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  });
});
