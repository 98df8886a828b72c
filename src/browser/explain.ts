import { Refusal } from "../refusal.ts";
import { NoDictionary } from "./dictionary.ts";
import type { BrowserSite } from "./mount.tsx";

/** Why a job that needs the engine failed, in the reader's words. Any other failure is code that did not arrive. */
export async function explain({ texts, services }: BrowserSite, error: unknown): Promise<string> {
  if (error instanceof NoDictionary) return texts.page.unreachable;
  if (!(error instanceof Refusal)) return texts.page.partMissing;
  return services.loadTexts("engine").then(error.explain, () => texts.page.partMissing);
}
