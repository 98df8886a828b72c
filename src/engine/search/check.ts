import { capital, isSpellable, lettersOf } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import { type Board, formatBoard, formatTile, neighbours, WILD } from "../board/board.ts";
import type { Dictionary, Listing } from "../lexicon/dictionary.ts";
import { BASIC, COMMON, OFFENSIVE } from "../lexicon/flags.ts";
import { trimTyped } from "../typed-text.ts";
import { notesOn } from "./notes.ts";
import { foldTyped, makeQuery, type Query, type SearchOptions } from "./query.ts";
import { type Trace, Tracer } from "./trace.ts";
import { type WildLetter, wildLettersOn } from "./wild.ts";

export const REASONS = ["too-short", "not-in-dictionary", "not-on-board", "repeated-letter"] as const;
export type Reason = (typeof REASONS)[number];

export interface Verdict {
  board: string;
  /** As tiles spell it, in lower case. */
  word: string;
  valid: boolean;
  /** 0 unless the word is valid. */
  points: number;
  /** The word's cells, even if it is invalid for another reason. Empty when it is not on the board. */
  path: number[];
  /** Present when the path takes wild tiles: the letter that each stands for. */
  wild?: WildLetter[];
  reasons: Reason[];
  message: string;
  /** Present when the dictionary writes the word otherwise. */
  spellings?: string[];
  /** Present when there is something to say about how the board was read. */
  notes?: string[];
}

/** Whether one word is valid, with every cause if it is not. */
export function check(board: Board, dictionary: Dictionary, typed: string, options: SearchOptions = {}): Verdict {
  const query = makeQuery(board, dictionary, options);
  return judge(query, new Tracer(query.board), foldTyped(query, typed), typed);
}

/** `check` for many folded words on one board. They share one work budget. Messages quote a word as it was `typed`. */
export function checker(query: Query): (word: string, typed?: string) => Verdict {
  const tracer = new Tracer(query.board);
  return (word, typed = word) => judge(query, tracer, word, typed);
}

function judge(query: Query, tracer: Tracer, word: string, typed: string): Verdict {
  const { texts } = query;
  if (word === "") throw new Refusal("bad-parameter", (texts) => texts.noWord);
  const letters = lettersOf(word);
  const listing = query.dictionary.lookup(word);
  const trace = tracer.trace(word);
  const written = listing?.spellings?.join(" / ") ?? word;
  const repeated = query.distinct && firstRepeated(letters);

  const causes = new Map<Reason, string>();
  if (letters.length < query.min) causes.set("too-short", texts.tooShort({ min: query.min }));
  if (!listing) causes.set("not-in-dictionary", texts.notInDictionary({ word: trimTyped(typed) }));
  else if (!isAdmitted(listing, query))
    causes.set("not-in-dictionary", texts.notInChosenList({ word: trimTyped(typed) }));
  if (trace.path.length === 0) causes.set("not-on-board", whyNotOnBoard(letters, trace, tracer, query));
  if (repeated) causes.set("repeated-letter", texts.repeatedLetter({ letter: capital(repeated) }));

  const valid = causes.size === 0;
  const points = valid ? query.rules.points(letters.length) : 0;
  const notes = notesOn(query, word);
  const wild = wildLettersOn(query.board, word, trace.path);
  return {
    board: formatBoard(query.board),
    word,
    valid,
    points,
    path: trace.path,
    ...(wild && { wild }),
    reasons: [...causes.keys()],
    message: valid
      ? texts.valid({ word: written, points })
      : /\s/.test(word)
        ? texts.oneWord
        : [...causes.values()].join(" "),
    ...(listing?.spellings && { spellings: listing.spellings }),
    ...(notes.length > 0 && { notes }),
  };
}

function firstRepeated(letters: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return letters.find((letter) => seen.has(letter) || !seen.add(letter));
}

function isAdmitted({ common, offensive, basic }: Listing, { admitted }: Query): boolean {
  const flags = (common ? COMMON : 0) | (offensive ? OFFENSIVE : 0) | (basic ? BASIC : 0);
  return ((admitted >> flags) & 1) === 1;
}

/** The plainest cause that a player can see for themselves on the board. */
function whyNotOnBoard(letters: string[], { reached, splitCell }: Trace, tracer: Tracer, query: Query): string {
  const { board, texts } = query;
  const shortage = whyTooFewTiles(letters, tracer, query);
  if (shortage) return shortage;

  const next = letters[reached];
  if (splitCell >= 0) return texts.tileSplit({ tile: formatTile(board.tiles[splitCell]!) });
  if (next === undefined) return texts.tileReused;
  if (tracer.trace(next).reached === 0) {
    return texts.tileSplit({ tile: formatTile(board.tiles.find((tile) => tile.endsWith(next))!) });
  }

  const last = letters[reached - 1]!;
  const spelled = letters.slice(0, reached).map(capital).join("");
  const shows = (tile: string, side: "startsWith" | "endsWith", letter: string) => tile === WILD || tile[side](letter);
  const touchSomewhere = board.tiles.some(
    (tile, cell) =>
      shows(tile, "endsWith", last) &&
      neighbours(board, cell).some((to) => shows(board.tiles[to]!, "startsWith", next)),
  );
  return touchSomewhere
    ? texts.pathEnds({ prefix: spelled, letter: capital(next) })
    : texts.lettersApart({ from: capital(last), to: capital(next) });
}

function whyTooFewTiles(letters: string[], tracer: Tracer, { texts }: Query): string | undefined {
  const { wildCount } = tracer;
  const lacking = tracer.lacking(letters);
  const missing = lacking.find((letter) => tracer.shown(letter) === 0 && (wildCount === 0 || !isSpellable(letter)));
  if (missing) return texts.letterMissing({ letter: capital(missing) });
  if (lacking.length <= wildCount) return undefined;
  if (wildCount > 0) return texts.tooFewWilds({ letters: lacking.map(capital).join(", "), shown: wildCount });
  const scarceOnes = new Set(lacking);
  const scarce = letters.find((letter) => scarceOnes.has(letter))!;
  return texts.tooFewTiles({
    letter: capital(scarce),
    needed: letters.filter((each) => each === scarce).length,
    shown: tracer.shown(scarce),
  });
}
