import { Refusal } from "../refusal.ts";
import type { BrowserSite } from "./mount.tsx";

/** Why a job that needs the engine failed, in the reader's words. What is no refusal is code that did not arrive. */
export async function explain({ texts, services }: BrowserSite, error: unknown): Promise<string> {
  if (!(error instanceof Refusal)) return texts.page.partMissing;
  if (error.code === "dictionary-unavailable") return texts.page.unreachable;
  return services.loadTexts("engine").then(error.explain, () => error.message);
}
