// The changes to one player's list.
import { type FoldRule, fold } from "../../../languages/fold.ts";
import { MAX_WORDS_PER_PLAYER } from "../limits.ts";
import { GRACE_MS } from "./limits.ts";
import { TableRefusal } from "./refusal.ts";
import type { Handicap, List, TableRound } from "./table.ts";

/** What a player sends. */
export interface Delivery {
  readonly words?: readonly string[] | undefined;
  /** Words that the player takes back. */
  readonly remove?: readonly string[] | undefined;
  /** The list from paper is complete. */
  readonly done?: boolean | undefined;
  /** How the round's language spells with tiles. Two spellings of the same tiles are one word. */
  readonly rule?: FoldRule | undefined;
}

/**
 * Adds the words that the list lacks: to those that count if they are in time, and otherwise to the late ones. A
 * delivery that changes nothing gives the same list back.
 */
export function deliver(list: List, round: TableRound, delivery: Delivery, now: number): List {
  const { endsAt, isRevealed } = round;
  const isInTime = endsAt === null || now <= endsAt + GRACE_MS || (list.paper && !isRevealed);
  const tilesOf = (word: string) => fold(word, delivery.rule);

  // Once the results are out, taking a word back would undo its penalty, or give its points to a rival.
  const removed = new Set(isInTime && !isRevealed ? delivery.remove?.map(tilesOf) : []);
  const kept = list.words.filter((word) => !removed.has(tilesOf(word)));
  const known = new Set([...kept, ...list.late].map(tilesOf));
  const fresh = (delivery.words ?? []).filter((word) => !known.has(tilesOf(word)) && known.add(tilesOf(word)));
  const handedIn = list.handedIn || delivery.done === true;

  if (fresh.length === 0 && kept.length === list.words.length && handedIn === list.handedIn) return list;
  const added = isInTime ? { words: [...kept, ...fresh] } : { late: [...list.late, ...fresh] };
  return withinLimit({ ...list, ...added, handedIn });
}

/** What the host changes in a list. */
export interface Correction extends Partial<Handicap> {
  /** Replaces the words, and any points that stood for them. */
  readonly words?: readonly string[] | undefined;
  /** Stands instead of the words' points. */
  readonly points?: number | undefined;
  /** Whether the late words count from now on, or are dropped. */
  readonly late?: "allow" | "drop" | undefined;
}

export function correct(list: List, correction: Correction): List {
  const { words = list.words, min = list.min, bonus = list.bonus, late } = correction;
  const waiting = list.late.filter((word) => !words.includes(word));
  return withinLimit({
    ...list,
    min,
    bonus,
    points: correction.points ?? (correction.words ? null : list.points),
    words: late === "allow" ? [...words, ...waiting] : words,
    late: late ? [] : waiting,
  });
}

function withinLimit(list: List): List {
  if (list.words.length + list.late.length > MAX_WORDS_PER_PLAYER) throw new TableRefusal("listFull");
  return list;
}
