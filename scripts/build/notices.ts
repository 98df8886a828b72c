import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { ROOT } from "../paths.ts";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The name, version and licence text of every package that has code in an esbuild bundle. */
export function noticesFor({ inputs }: Metafile): string {
  const folders = new Set(Object.keys(inputs).flatMap((input) => input.match(PACKAGE_FOLDER)?.[0] ?? []));
  return [...folders]
    .sort()
    .map((folder) => noticeOf(join(ROOT, folder)))
    .join("\n\n");
}

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled, but has no licence file to pass on.`);
  return `${name} ${version}\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
}
