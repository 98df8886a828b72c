import { expect, test } from "vitest";
import { importCircles } from "../../scripts/lint/circles.ts";
import { wrongImports } from "../../scripts/lint/imports.ts";
import { compareCatalogue, unusedSentences } from "../../scripts/lint/sentences.ts";
import { withFallback } from "../../scripts/texts/catalogues.ts";

test.each([
  ["src/engine/board/a.ts", 'import { solve } from "../search/solve.ts";', "engine/board may not import engine/search"],
  [
    "src/engine/board/a.ts",
    'import type {\n  Entry,\n} from "../lexicon/pack-words.ts";',
    "engine/board may not import engine/lexicon",
  ],
  ["src/engine/search/a.ts", 'export * from "../../index.ts";', "engine/search may not import library"],
  ["src/server/pages/a.ts", 'const store = await import("../../worker/kv.ts");', "server may not import worker"],
  ["src/server/a.ts", 'import "../browser/main.ts";', "server may not import browser"],
  ["src/server/a.ts", 'import fs from "node:fs/promises";', "server may not import node:"],
  ["src/engine/game/a.ts", 'import { html } from "hono/html";', "engine/game may not import hono"],
  ["src/engine/limits.ts", 'import { x } from "./board/board.ts";', "engine may not import engine/board"],
  ["src/ui/a.ts", 'import { x } from "../browser/storage.ts";', "ui may not import browser"],
  ["src/api/a.ts", 'import { x } from "../server/app.ts";', "api may not import server"],
  ["src/browser/a.ts", 'import { x } from "../pages/play/state.ts";', "browser may not import pages"],
  ["src/pages/play/a.ts", 'import { x } from "./client/main.tsx";', "pages may not import client"],
  ["src/pages/play/a.ts", 'import { x } from "../../browser/storage.ts";', "pages may not import browser"],
  ["src/server/a.ts", 'import { x } from "../pages/play/client/main.tsx";', "server may not import client"],
  ["src/pages/play/client/a.ts", 'import { x } from "../../table/state.ts";', "pages/play may not import pages/table"],
  ["src/cli/a.ts", 'import { x } from "../../scripts/paths.ts";', "cli may not import scripts/"],
  ["scripts/a.ts", 'import { x } from "../test/support/run.ts";', "scripts/ may not import test/"],
  ["src/new/a.ts", "", "src/new has no place in scripts/lint/imports.ts"],
])("%s may not hold %j", (file, source, fault) => {
  expect(wrongImports(file, source)).toEqual([`${file}: ${fault}`]);
});

test("imports that point down pass", () => {
  const source =
    'import { Hono } from "hono/tiny";\nimport { a } from "../env.ts";\nimport "../../engine/search/solve.ts";';
  expect(wrongImports("src/server/pages/routes.ts", source)).toEqual([]);
});

test("a circle is found, through a type and a late import too", () => {
  const sources = new Map([
    ["src/a.ts", 'import type { B } from "./b.ts";\nimport "./c.ts";'],
    ["src/b.ts", 'import "./c.ts";\nconst late = () => import("./a.ts");'],
    ["src/c.ts", 'import "preact";'],
  ]);
  expect(importCircles(sources)).toEqual(["circle: src/a.ts → src/b.ts → src/a.ts"]);
  expect(importCircles(sources.set("src/b.ts", 'import "./c.ts";'))).toEqual([]);
});

test("missing and stale sentences are named, and English stands in for both", () => {
  const english = { play: { title: "Play", best: "Best: {points}", kinds: { none: "None" } } };
  const french = { play: { title: "Jouer", best: "Record : {score}", gone: "Parti" } };
  expect(compareCatalogue(french, english)).toEqual({
    missing: ["play.kinds.none"],
    stale: ["play.best", "play.gone"],
  });
  expect(withFallback(french, english)).toEqual({ play: { ...english.play, title: "Jouer" } });
  expect(unusedSentences(english, "texts.title + texts.kinds[kind] + bestOf()")).toEqual(["play.best"]);
});
