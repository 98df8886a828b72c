// What a phone keeps about one table.
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import type { SheetWord } from "../../engine/game/sheet.ts";
import { MAX_WORD_CHARACTERS } from "../../engine/game/table/limits.ts";
import type { TableView } from "../../engine/game/table/view.ts";
import { splitWords } from "../../engine/game/typed-list.ts";
import type { TonightsWord } from "../../ui/game/finds.ts";

interface RoundName {
  readonly game: number;
  readonly round: number;
}

/** Something that a player did, and that the table has not yet confirmed. */
export type Unsent = RoundName &
  ({ readonly kind: "add" | "remove"; readonly word: string } | { readonly kind: "done" });

/** What the host has typed of another player's list. */
export interface Draft extends RoundName {
  readonly player: number;
  readonly text: string;
}

/** A teacher's board, with the words to find on it. */
export interface Lesson {
  readonly board: string;
  readonly goal: readonly { readonly word: string; readonly clue: string; readonly written?: string | undefined }[];
  /** The game in which it was last played. */
  readonly playedIn?: number | undefined;
}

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
  readonly drafts?: readonly Draft[] | undefined;
  /** When the phone first saw each round's results, which dates its finds in My words. */
  readonly seen?: readonly (RoundName & { readonly at: number })[] | undefined;
  /** The words that the table has found in all its games, which it forgets with each new one. */
  readonly tonight?: readonly TonightsWord[] | undefined;
  readonly lesson?: Lesson | undefined;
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

export function draftOf({ drafts }: Membership, round: RoundName, player: number): string | undefined {
  return drafts?.find((draft) => isSameRound(draft, round) && draft.player === player)?.text;
}

/** With no text the list's draft goes. Those of an earlier game go in any case. */
export function withDraft(own: Membership, list: Omit<Draft, "text">, text: string | undefined): Membership {
  const isOther = (draft: Draft) => draft.round !== list.round || draft.player !== list.player;
  const others = own.drafts?.filter((draft) => draft.game === list.game && isOther(draft)) ?? [];
  return { ...own, drafts: text === undefined ? others : [...others, { ...list, text }] };
}

/** What is the host's stays. */
export const withoutSeat = ({ hostToken, drafts, lesson, heardAt }: Membership): Membership => ({
  ...NO_MEMBERSHIP,
  hostToken,
  drafts,
  lesson,
  heardAt,
});

/** Pushed views come every second, so one that teaches nothing leaves what is stored alone. */
export function noteView(
  own: Membership,
  { view, now }: { view: TableView; now: number },
  isNewest: boolean,
): Membership {
  const { playing, paper } = own;
  const isKnownRound = isSameRound(playing, view);
  if (!isNewest && !isKnownRound) return own;
  // The next round must not wipe a list that was half typed. It goes in late, for the host to allow.
  if (paper && !isSameRound(paper, view))
    return noteView(handInPaper(own, paper, splitWords(paper.text)), { view, now }, isNewest);
  if (view.phase !== "playing") return playing ? { ...own, playing: undefined, heardAt: now } : own;
  if (!playing || !isKnownRound) return { ...own, playing: view, skew: view.now - now, heardAt: now };

  // A view only ever comes late, so the one that puts the server's clock furthest ahead is the truest.
  const skew = Math.max(own.skew, view.now - now);
  const hasNewerWords = view.words !== undefined && (!playing.words || view.revision >= playing.revision);
  if (hasNewerWords) return { ...own, playing: view, skew };
  // A reload must not set the sand running again in a round that the host has ended.
  if (isNewest && view.endsAt !== playing.endsAt) return { ...own, playing: { ...playing, endsAt: view.endsAt }, skew };
  return skew === own.skew ? own : { ...own, skew };
}

/** Posts the list that was typed from paper. */
export function handInPaper(own: Membership, { game, round }: RoundName, typed: readonly string[]): Membership {
  const words = typed.slice(0, MAX_WORDS_PER_PLAYER);
  const added = words.map((word) => ({ game, round, kind: "add", word: word.slice(0, MAX_WORD_CHARACTERS) }) as const);
  return post({ ...own, paper: undefined }, ...added, { game, round, kind: "done" });
}

/** The round's clues. A push is the same for everybody, so the player's own finds come from the table's last answer. */
export function ownGoal({ playing }: Membership, view: TableView) {
  const found = isSameRound(playing, view) ? playing?.found : undefined;
  return view.goal?.map((entry, place) => ({ ...entry, word: found?.[place] ?? undefined }));
}

/** The table judges a word at once only while it plays together. */
export function verdictOn({ playing }: Membership, word: string): SheetWord | undefined {
  return playing?.verdicts?.[playing.words?.indexOf(word) ?? -1];
}
