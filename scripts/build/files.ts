import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

export const sha256 = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

/** The file itself, or every file below the folder, in a fixed order. Nothing if the path does not exist. */
export function filesIn(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** One hash of the files' contents and of their names below `base`, so it is the same in every clone. */
export function hashFiles(base: string, paths: readonly string[], keep = (_name: string) => true): string {
  const names = paths.flatMap((path) => filesIn(resolve(base, path))).map((file) => portableName(base, file));
  return sha256(JSON.stringify(names.filter(keep).map((name) => [name, sha256(readFileSync(join(base, name)))])));
}

export const portableName = (base: string, file: string): string => relative(base, file).replaceAll("\\", "/");

/** Writes the whole file or none of it. A file that already has this content is left alone, so watchers stay calm. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}
