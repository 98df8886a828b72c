// Which languages are on the device, and the fetching and removing of one.
import { downloads, keptLanguages, setDownload } from "../../../ui/device.ts";
import { stored } from "../../storage.ts";
import { keptKeys, langOf } from "../kept.ts";
import { run } from "./jobs.ts";

/** The languages that the player removed. They come back only on request. */
const removed = stored<string[]>("removed-languages", 1, (data) => (Array.isArray(data) ? data : undefined));

export const wasRemoved = (lang: string) => removed.read()?.includes(lang) ?? false;

export function setRemoved(lang: string, isRemoved: boolean): void {
  if (isRemoved === wasRemoved(lang)) return;
  const others = (removed.read() ?? []).filter((each) => each !== lang);
  removed.write(isRemoved ? [...others, lang] : others);
}

/** Reads the device again, since another tab or the browser itself may have changed it. */
export async function findKeptLanguages(): Promise<readonly string[]> {
  const found = [...new Set((await keptKeys()).flatMap((key) => langOf(key) ?? []))].sort();
  if (found.join() !== keptLanguages.peek().join()) keptLanguages.value = found;
  return found;
}

/** Shows a job that may download as running, done or failed. */
export async function tracked<Result>(lang: string, job: Promise<Result>): Promise<Result> {
  if (typeof downloads.peek()[lang] === "string") setDownload(lang, undefined);
  try {
    const result = await job;
    setDownload(lang, undefined);
    return result;
  } catch (errorName) {
    setDownload(lang, errorName === "QuotaExceededError" ? "noRoom" : "failed");
    throw errorName;
  } finally {
    await findKeptLanguages();
  }
}

/** Fetches what the device lacks of a language's words and meanings. False if that failed. */
export function fetchLanguage(lang: string): Promise<boolean> {
  setRemoved(lang, false);
  return tracked(lang, run("fetchLanguage", lang)).then(
    () => true,
    () => false,
  );
}

export async function removeLanguage(lang: string): Promise<void> {
  setRemoved(lang, true);
  await tracked(lang, run("removeLanguage", lang)).catch(() => {});
}
