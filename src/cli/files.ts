import { type FileHandle, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { listTooLarge } from "../engine/decode-text.ts";
import { isPacked } from "../engine/lexicon/format.ts";
import { MAX_LIST_BYTES } from "../engine/limits.ts";
import { BadInput } from "./bad-input.ts";
import { tell } from "./output.ts";

/** In place of a file's name. */
export const STANDARD_INPUT = "-";

export interface InputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "There is no such file or folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission denied.",
  ENOSPC: "The disk is full.",
};

export const statusOf = (path: string) => stat(path).catch(() => undefined);

export async function readInputFile(path: string): Promise<InputFile> {
  const name = path === STANDARD_INPUT ? "standard input" : path;
  try {
    return { name, bytes: await (path === STANDARD_INPUT ? readStandardInput() : readPath(path)) };
  } catch (error) {
    throw explain(name, error);
  }
}

/** Replaces the file whole or not at all. */
export async function writeOutputFile(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    // A device or a pipe must be written to, not replaced.
    if ((await statusOf(path))?.isFile() === false) return await writeFile(path, bytes);
    await writeFile(draft, bytes);
    await rename(draft, target);
  } catch (error) {
    await rm(draft).catch(() => {});
    throw explain(path, error);
  }
}

function explain(name: string, error: unknown): BadInput {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new BadInput(`${name}: ${CAUSES[code] ?? message}`);
}

function readStandardInput(): Promise<Uint8Array> {
  if (process.stdin.isTTY) tell("Type or paste the text, then press Ctrl-D on an empty line.");
  return readStream(process.stdin);
}

async function readPath(path: string): Promise<Uint8Array> {
  // Where standard input is a socket, as it is under Node's own `spawn`, it cannot be opened by name.
  if (path === "/dev/stdin") return readStandardInput();
  const file = await open(path);
  try {
    const status = await file.stat();
    if (!status.isFile()) return await readStream(file.createReadStream());
    // The limit is on text. A list within it may pack to more.
    if (status.size > MAX_LIST_BYTES && !(await startsPacked(file))) throw listTooLarge();
    return await file.readFile();
  } finally {
    await file.close();
  }
}

async function startsPacked(file: FileHandle): Promise<boolean> {
  return isPacked((await file.read({ buffer: new Uint8Array(16), position: 0 })).buffer);
}

/** A pipe has no size to look at first, and may have no end. */
async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_LIST_BYTES) throw listTooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
