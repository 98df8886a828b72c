// What a phone keeps about one table.
import type { TableView } from "../../engine/game/table/view.ts";

export interface RoundName {
  readonly game: number;
  readonly round: number;
}

/** Something that a player did, and that the table has not yet confirmed. */
export type Unsent = RoundName &
  ({ readonly kind: "add" | "remove"; readonly word: string } | { readonly kind: "done" });

export interface Membership {
  readonly hostToken?: string | undefined;
  readonly seat?: { readonly player: number; readonly token: string } | undefined;
  /** Names this phone's request to join, so that asking twice takes one seat. */
  readonly key?: string | undefined;
  readonly outbox: readonly Unsent[];
  /** The round in play with the player's confirmed words, so that it goes on after a reload with no signal. */
  readonly playing?: TableView | undefined;
  /** The server's clock less this phone's. */
  readonly skew: number;
  /** A list from paper that is still being typed. */
  readonly paper?: (RoundName & { readonly text: string }) | undefined;
  /** When the table was last heard from, on this phone's clock. */
  readonly heardAt: number;
}

export const NO_MEMBERSHIP: Membership = { outbox: [], skew: 0, heardAt: 0 };

export const isSameRound = (a: RoundName | undefined, b: RoundName): boolean =>
  a?.game === b.game && a.round === b.round;

const idOf = (unsent: Unsent) => `${unsent.game} ${unsent.round} ${"word" in unsent ? unsent.word : ""}`;

/** The last thing done to a word replaces what was done to it before. */
export function post(membership: Membership, ...unsent: Unsent[]): Membership {
  const ids = new Set(unsent.map(idOf));
  return { ...membership, outbox: [...membership.outbox.filter((each) => !ids.has(idOf(each))), ...unsent] };
}

/** Without what the table has answered for. What changed while that was on its way stays. */
export function confirm(membership: Membership, sent: readonly Unsent[]): Membership {
  const kinds = new Map(sent.map((each) => [idOf(each), each.kind]));
  return { ...membership, outbox: membership.outbox.filter((each) => kinds.get(idOf(each)) !== each.kind) };
}

/** What the next request takes: all that waits for the oldest round. */
export function nextBatch({ outbox }: Membership): readonly Unsent[] {
  return outbox.filter((each) => isSameRound(outbox[0], each));
}

export function wordsOfKind(unsent: readonly Unsent[], kind: "add" | "remove"): string[] {
  return unsent.flatMap((each) => (each.kind === kind ? each.word : []));
}

/** The player's words in a round, confirmed or not, in the order they were entered. */
export function ownWords({ playing, outbox }: Membership, round: RoundName): string[] {
  const unsent = outbox.filter((each) => isSameRound(each, round));
  const removed = wordsOfKind(unsent, "remove");
  const confirmed = (isSameRound(playing, round) && playing?.words) || [];
  return [...new Set([...confirmed, ...wordsOfKind(unsent, "add")])].filter((word) => !removed.includes(word));
}
