import type { Dictionary } from "../../engine/lexicon/dictionary.ts";
import { Refusal } from "../../refusal.ts";
import { loadDictionary } from "../dictionary.ts";
import type { Invitation } from "./link.ts";

/**
 * A dictionary and the code that searches it, which is of no use before and so stays out of the first load. The code
 * comes second because a browser never retries a failed import: by then the network or the cache has answered once.
 */
export async function loadWithWords<Code>(lang: string, load: () => Promise<Code>): Promise<[Dictionary, Code]> {
  const dictionary = await loadDictionary(lang);
  return [dictionary, await load().catch(unreachable)];
}

/** What the page's address invites to. Only an address with a query loads the board parser. */
export async function loadInvitation(): Promise<Invitation | undefined> {
  if (!location.search) return undefined;
  const { readInvitation } = await import("./link.ts").catch(unreachable);
  return readInvitation(location.search);
}

function unreachable(): never {
  throw new Refusal("dictionary-unavailable", (texts) => texts.damaged);
}
