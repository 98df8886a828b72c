// Gathers the browser's scripts, styles and texts, each named by its content.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { OutputChunk } from "rolldown";
import type { Release } from "../../src/browser/updates/messages.ts";
import { listingsOf } from "../../src/server/pages/render.tsx";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import type { Bundles, Inlined } from "../../src/ui/page.ts";
import { readCatalog } from "../build/catalog.ts";
import { sha256 } from "../build/files.ts";
import { ROOT } from "../paths.ts";
import { textAreas } from "../texts/compile.ts";
import { bundleAlone, bundleScripts, DEVICE, mainOf } from "./scripts.ts";
import { bundleStyles, bundleTexts } from "./styles-and-texts.ts";

/** Files that are fetched by a fixed name, and kept offline too. */
const FIXED_FILES = ["/icon.svg", "/manifest.webmanifest"];

/** Texts that no script shows. */
const SERVER_AREAS = ["credits", "frame"];

/** Packages that few visits need, so that no phone keeps them ahead. */
const ON_DEMAND = /node_modules\/read-excel-file\//;

const styleOf = (page: string) => join(ROOT, "src/pages", page, "style.css");
const pathOf = (fileName: string) => `/assets/${fileName}`;

export async function bundlePages() {
  const files = new Map<string, string>();
  function add(name: string, ending: string, code: string): string {
    const path = pathOf(`${name}-${sha256(code).slice(0, 8)}.${ending}`);
    files.set(path, code);
    return path;
  }
  const names = PAGES.filter(({ framedPartOf }) => !framedPartOf).map(({ name }) => name);
  const sheets = await bundleStyles({
    base: "src/ui/styles/base.css",
    photo: "src/ui/board-entry/photo/photo.css",
    results: "src/pages/score/late.css",
    seated: "src/pages/table/screens.css",
    ...Object.fromEntries(names.filter((name) => existsSync(styleOf(name))).map((name) => [name, styleOf(name)])),
  });
  const {
    base = "",
    photo,
    results,
    seated,
    ...styles
  } = Object.fromEntries([...sheets].map(([name, css]) => [name, add(name, "css", css)]));

  const boot = add("boot", "js", await bundleAlone("boot.ts"));
  const scripted = PAGES.filter(({ name }) => existsSync(mainOf(name)));
  const chunks = await bundleScripts(scripted, {
    LISTINGS: listingsOf(readCatalog()),
    PHOTO_STYLE: photo,
    RESULTS_STYLE: results,
    SEATED_STYLE: seated,
    PHOTO_READER: add("photo", "js", await bundleAlone("photo/reader.ts")),
  });
  const isKept = ({ moduleIds }: OutputChunk) => !moduleIds.some((id) => ON_DEMAND.test(id));
  const sharedFiles = [
    ...files.keys(),
    ...chunks.filter(isKept).map(({ fileName }) => pathOf(fileName)),
    ...FIXED_FILES,
  ];
  for (const { fileName, code } of chunks) files.set(pathOf(fileName), code);

  const areas = textAreas().filter((area) => !SERVER_AREAS.includes(area));
  const texts = await bundleTexts(areas);
  for (const [path, code] of texts.flatMap((reader) => reader.files)) files.set(path, code);

  function withFramed<Value>(entries: [page: string, Value][]): Record<string, Value> {
    const own = Object.fromEntries(entries);
    const framed = PAGES.flatMap(({ name, framedPartOf }) => (framedPartOf ? [[name, own[framedPartOf]]] : []));
    return { ...own, ...Object.fromEntries(framed) };
  }
  const bundles: Bundles = {
    boot,
    styles: withFramed(names.map((name) => [name, [base, ...(styles[name] ? [styles[name]] : [])]])),
    scripts: withFramed(scripted.map(({ name }) => [name, firstScripts(name, chunks)])),
    areas: withFramed(scripted.map(({ name, areas }) => [name, ["page", ...areas]])),
    deviceThread: firstScripts(DEVICE, chunks)[0] as string,
    textFolders: Object.fromEntries(texts.map(({ reader, folder }) => [reader, folder])),
    id: sha256([...files.keys()].join()).slice(0, 16),
  };
  const textFiles = areas.map((area) => `${area}.js`);
  const release = { build: bundles.id, pages: names, sharedFiles, textFolders: bundles.textFolders, textFiles };
  return {
    bundles,
    inlined: inlinedFor("front", bundles, files),
    files,
    release: release satisfies Omit<Release, "id">,
    modules: chunks.flatMap(({ moduleIds }) => moduleIds),
  };
}

function inlinedFor(page: string, bundles: Bundles, files: ReadonlyMap<string, string>): Inlined {
  const codeOf = (paths: readonly string[] = []) => paths.map((path) => files.get(path)).join("");
  const sourceOf = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
  const [boot, style] = [codeOf([bundles.boot]), codeOf(bundles.styles[page])];
  return { boot, style, sources: { script: sourceOf(boot), style: sourceOf(style) } };
}

/** An entry, then every chunk that it starts with. */
function firstScripts(name: string, chunks: readonly OutputChunk[]): string[] {
  const found = new Set(chunks.filter((chunk) => chunk.isEntry && chunk.name === name).map(({ fileName }) => fileName));
  for (const fileName of found) {
    for (const imported of chunks.find((chunk) => chunk.fileName === fileName)?.imports ?? []) found.add(imported);
  }
  return [...found].map(pathOf);
}
