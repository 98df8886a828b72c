import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hashFiles, readIfPresent, writeWhole } from "./files.ts";

export function entryOf(cache: string, step: string, fingerprint: string): string {
  return join(cache, `${step}-${fingerprint.slice(0, 32)}`);
}

/** Copies a cache entry's files into `output`. False if the entry is missing or damaged. */
export function restore(entry: string, output: string): boolean {
  const files = join(entry, "files");
  if (readIfPresent(join(entry, "sha256")) !== hashFiles(files, ["."])) return false;
  cpSync(files, output, { recursive: true });
  return true;
}

/** Keeps a copy of `output` as a cache entry, which appears whole or not at all. */
export function save(entry: string, output: string): void {
  const draft = `${entry}.${process.pid}.tmp`;
  cpSync(output, join(draft, "files"), { recursive: true });
  writeWhole(join(draft, "sha256"), hashFiles(output, ["."]));
  if (existsSync(entry)) rmSync(entry, { recursive: true });
  renameSync(draft, entry);
}
