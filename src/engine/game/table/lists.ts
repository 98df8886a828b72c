// The changes to one player's list.
import { type FoldRule, fold } from "../../../languages/fold.ts";
import { MAX_WORDS_PER_PLAYER } from "../limits.ts";
import { GRACE_MS } from "./limits.ts";
import { TableRefusal } from "./refusal.ts";
import type { List, TableRound } from "./table.ts";

interface Edits {
  /** Words to take out. */
  readonly remove?: readonly string[] | undefined;
  /** How each of the round's languages spells with tiles. Two spellings are one word if they are so in all of them. */
  readonly foldRules?: readonly (FoldRule | undefined)[] | undefined;
}

/** What a player sends. */
export interface Delivery extends Edits {
  readonly words?: readonly string[] | undefined;
  /** The list is complete, so the results need not wait for it. */
  readonly done?: boolean | undefined;
}

/**
 * Adds the words that the list lacks: to those that count if they are in time, and otherwise to the late ones. Nothing
 * is in time once the results are out. A delivery that changes nothing gives the same list back.
 */
export function deliver(list: List, { endsAt, isRevealed }: TableRound, delivery: Delivery, now: number): List {
  const isInTime = !isRevealed && (endsAt === null || now < endsAt + GRACE_MS || list.paper);
  const kept = isInTime && delivery.remove ? without(list.words, delivery.remove, delivery) : list.words;
  const fresh = without(delivery.words ?? [], [...kept, ...list.late], delivery);
  const handedIn = list.handedIn || delivery.done === true;

  if (fresh.length === 0 && kept.length === list.words.length && handedIn === list.handedIn) return list;
  const added = isInTime ? { words: [...kept, ...fresh] } : { late: [...list.late, ...fresh] };
  return withinLimit({ ...list, ...added, handedIn });
}

/** What the host changes in a list. */
export interface Correction extends Edits, Partial<Pick<List, "min" | "bonus" | "lang" | "team">> {
  /** Replaces the words, and any points that stood for them. */
  readonly words?: readonly string[] | undefined;
  /** Words to put in, as when a teacher ticks one for a pupil. */
  readonly add?: readonly string[] | undefined;
  /** Stands instead of the words' points. */
  readonly points?: number | undefined;
  /** Whether the late words count from now on, or are dropped. */
  readonly late?: "allow" | "drop" | undefined;
}

export function correct(list: List, correction: Correction): List {
  const { min = list.min, bonus = list.bonus, lang = list.lang, team = list.team, add = [], remove, late } = correction;
  const given = correction.words ?? list.words;
  const kept = remove ? without(given, remove, correction) : given;
  const words = [...kept, ...without(add, kept, correction)];
  const waiting = without(list.late, words, correction);
  return withinLimit({
    ...list,
    min,
    bonus,
    lang,
    team,
    points: correction.points ?? (correction.words || add.length > 0 ? null : list.points),
    words: late === "allow" ? [...words, ...waiting] : words,
    late: late ? [] : waiting,
  });
}

/** The words that are not among `others`, each once. */
function without(words: readonly string[], others: readonly string[], { foldRules = [undefined] }: Edits) {
  if (words.length === 0) return [];
  const tilesOf = (word: string) => foldRules.map((rule) => fold(word, rule)).join();
  const known = new Set(others.map(tilesOf));
  return words.filter((word) => !known.has(tilesOf(word)) && known.add(tilesOf(word)));
}

function withinLimit(list: List): List {
  if (list.words.length + list.late.length > MAX_WORDS_PER_PLAYER) throw new TableRefusal("listFull");
  return list;
}
