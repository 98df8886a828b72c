import { useState } from "preact/hooks";
import type { MyWord } from "../../engine/game/solo/my-words.ts";
import { useSite } from "../../ui/site.ts";
import { type Card, loadCards } from "./cards.ts";

/** For a button that needs the words' cards: it waits for their meanings, and goes on only with all of them. */
export function useCards(onCards: (cards: Card[]) => void) {
  const site = useSite();
  const [status, setStatus] = useState<"loading" | "failed" | undefined>(undefined);
  async function load(words: readonly MyWord[], into?: string): Promise<void> {
    if (status === "loading") return;
    setStatus("loading");
    const cards = await loadCards(site, words, into).catch(() => undefined);
    setStatus(cards ? undefined : "failed");
    if (cards) onCards(cards);
  }
  return { status, load };
}
