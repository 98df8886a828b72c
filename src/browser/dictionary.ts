import type { Dictionary } from "../engine/lexicon/dictionary.ts";
import { run } from "./device/client/jobs.ts";
import { tracked } from "./device/client/languages.ts";
import { chooseLanguage } from "./offline.ts";
import { isSandboxed } from "./sandbox.ts";

/** It is not on the device and could not be downloaded. */
export class NoDictionary extends Error {}

const loads = new Map<string, Promise<Dictionary>>();

/**
 * A built dictionary, for searches inside the page: from the device, or else downloaded, which `<Download>` shows.
 * A load that failed or stalled is tried afresh by the next call.
 */
export function loadDictionary(lang: string): Promise<Dictionary> {
  const load =
    loads.get(lang) ??
    open(lang).catch(() => {
      loads.delete(lang);
      throw new NoDictionary();
    });
  loads.set(lang, load);
  return load;
}

async function open(lang: string): Promise<Dictionary> {
  chooseLanguage(lang);
  const bytes = await tracked(lang, isSandboxed ? readWithoutThread(lang) : run("readDictionary", lang));
  // After the download has shown that there is a way through: a browser never retries an import that failed.
  const { Dictionary } = await import("../engine/lexicon/dictionary.ts");
  return Dictionary.fromBytes(bytes, { verified: true });
}

const readWithoutThread = async (lang: string) => (await import("./device/without-thread.ts")).downloadDictionary(lang);
