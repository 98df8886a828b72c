// The shape of a table, written once. The types, the checks on what was stored and the OpenAPI document come from it.
// A field with a default is one that an earlier release did not store, so parsing its table is also the migration.
import * as v from "valibot";
import { boardShape } from "../../board/shape.ts";
import { RULE_NAMES } from "../../search/rules.ts";

export const about = <Schema extends v.GenericSchema>(text: string, schema: Schema) =>
  v.pipe(schema, v.description(text));

export const integer = v.pipe(v.number(), v.integer());
export const count = v.pipe(integer, v.minValue(0));
export const words = v.array(v.string());
export const playerNumber = about("The player's number. It stays when others leave.", count);

/** How a round's words are judged. */
export const termsShape = v.object({
  lang: v.string(),
  rules: v.picklist(RULE_NAMES),
  min: v.optional(count),
  distinct: v.boolean(),
  strike: v.boolean(),
});

export const settingsShape = v.object({
  ...termsShape.entries,
  time: about("A round's length in seconds, or 0 for no limit.", count),
  rounds: about("The game ends after this many rounds. 0 for no such end.", count),
  target: about("The game ends with the round in which a player or team has this total. 0 for no such end.", count),
  locked: about("Only the host can seat new players.", v.boolean()),
  mixed: v.optional(about("A player may have another language than the table's.", v.boolean()), true),
  teams: v.optional(about("How many teams there are. With 1, everybody plays together.", count), 0),
});

/** What a round copies from a seat, so that a later change to the seat leaves the round as it was played. */
const part = {
  player: playerNumber,
  lang: v.optional(about("Null for the table's.", v.nullable(v.string())), null),
  team: v.optional(about("From 1. It is 0 with no teams.", count), 0),
  paper: about("The player writes on paper, so the results wait until their list is handed in.", v.boolean()),
  confirms: v.optional(
    about("The player's phone confirms each list, so the standings wait for it.", v.boolean()),
    false,
  ),
  min: about("The player's own shortest word. 0 for the table's.", count),
  bonus: about("A head start, added to each round's points.", count),
};

export const seatShape = v.object({
  ...part,
  name: v.string(),
  nudges: v.optional(about("The host lets this player ask for nudges.", v.boolean()), false),
});

/** One player's part in one round. */
export const listShape = v.object({
  ...part,
  words,
  late: about("Words that came too late to count, unless the host allows them.", words),
  handedIn: about("The player has said that the list is complete.", v.boolean()),
  points: about("Points that were entered as a number. They stand instead of the words' points.", v.nullable(integer)),
});

export const goalEntryShape = v.object({
  word: about("As the tiles spell it, in lower case.", v.string()),
  spellings: v.optional(about("Present when the goal writes the word otherwise.", words)),
  written: v.optional(about("The entry as the teacher's list writes it, such as “le chat”.", v.string())),
  clue: v.optional(v.string()),
});

export const roundShape = v.object({
  /** Null when only points were entered. */
  board: v.nullable(boardShape),
  terms: termsShape,
  /** The words to find. Most rounds have none. */
  goal: v.optional(v.array(goalEntryShape), []),
  /** How many words the table hunts when it plays together, and otherwise null. */
  sharedTarget: v.optional(v.nullable(count), null),
  /** When the sand runs out or ran out. Null while a round with no limit goes on. */
  endsAt: v.nullable(count),
  /** False once the host has asked for the results without the lists on paper. */
  waitsForPaper: v.optional(v.boolean(), true),
  isRevealed: v.boolean(),
  lists: v.array(listShape),
  /** Invalid words that the table lets count. */
  allowed: words,
  /** What each list's words scored. Null until the round is scored, and again after any change to it. */
  scores: v.nullable(v.array(integer)),
  /** What each team's words scored, each word once. It holds only while there are `scores`. */
  teamScores: v.optional(v.array(v.object({ team: count, points: integer })), []),
});

export const tableShape = v.object({
  settings: settingsShape,
  seats: v.array(seatShape),
  /** How many players have ever joined, which makes it the next one's number. */
  joined: count,
  /** Counts from 1, so that a request for an earlier game cannot change this one. */
  game: count,
  /** The host ended the game before its settings did. */
  isFinished: v.optional(v.boolean(), false),
  /** Only the last can be unrevealed. Rounds are numbered from 1. */
  rounds: v.array(roundShape),
});

type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

/** The read-only type of a shape. */
export type Shaped<Shape extends v.GenericSchema> = Frozen<v.InferOutput<Shape>>;
