// What /play keeps of its games, which /words shows too. A damaged value throws, and so reads as none.
import * as v from "valibot";
import { boardShape } from "../engine/board/shape.ts";
import { SIZES } from "../engine/game/sizes.ts";
import { CLUE_KINDS, type Game } from "../engine/game/solo/game.ts";
import { NO_RECORDS, RECORDS_VERSION, type Records, withLongest, withWordsNoted } from "../engine/game/solo/records.ts";
import { count, integer, moment, rulesSchema, timerSchema } from "./schemas.ts";
import { stored } from "./storage.ts";

const flag = v.optional(v.boolean());
const day = v.pipe(v.string(), v.isoDate());
const share = { found: count, of: count };

const roundSchema = v.object({
  board: boardShape,
  options: rulesSchema,
  timer: timerSchema,
  guesses: v.array(v.object({ word: v.string(), valid: v.boolean(), points: integer })),
  hintsUsed: count,
  clue: v.nullable(v.object({ word: v.string(), path: v.array(count), shown: count })),
  stopped: v.boolean(),
});

/** `v.record` would drop the clue of the word "constructor". */
const ownCluesSchema = v.custom<Record<string, string>>(
  (clues) => typeof clues === "object" && Object.values(clues ?? [null]).every((clue) => typeof clue === "string"),
);

/** Version 1 had the first four fields, and version 2 lacked `ownClues`. Both read as they are. */
const gameSchema = v.object({
  lang: v.string(),
  startedAt: moment,
  toBeat: v.optional(integer),
  round: roundSchema,
  goal: v.optional(v.array(v.string())),
  clues: v.optional(v.picklist(CLUE_KINDS)),
  ownClues: v.optional(ownCluesSchema),
  day: v.optional(day),
  share: v.optional(v.object(share)),
  overtime: v.optional(roundSchema),
  isPractice: flag,
  isRecorded: flag,
  isNewBest: flag,
  areAnswersShown: flag,
});

export const settingsSchema = v.object({
  lang: v.string(),
  size: v.picklist(SIZES),
  seconds: count,
  options: rulesSchema,
});

const firstRecordsSchema = v.object({ best: v.record(v.string(), integer), recent: v.array(gameSchema) });

/** Version 2 lacked `notedGuesses`, `isShared` and a day's `isPractice`. */
const recordsSchema = v.object({
  ...firstRecordsSchema.entries,
  recent: v.array(v.object({ ...gameSchema.entries, notedGuesses: v.optional(count), isShared: flag })),
  days: v.array(
    v.object({ ...settingsSchema.entries, ...share, day, points: integer, isOnTime: v.boolean(), isPractice: flag }),
  ),
  trend: v.array(v.object({ ...share, lang: v.string() })),
  longest: v.record(v.string(), v.string()),
});

/** Version 1 showed the answers as soon as a round ended, and kept no longest word. */
function fromVersion1({ best, recent }: Pick<Records, "best" | "recent">): Records {
  return {
    ...NO_RECORDS,
    best,
    recent: recent.map((game) => ({ ...game, isRecorded: true, areAnswersShown: true })),
    longest: recent.reduce(withLongest, {}),
  };
}

export function reviveRecords(data: unknown, version: number): Records {
  const records = version === 1 ? fromVersion1(v.parse(firstRecordsSchema, data)) : v.parse(recordsSchema, data);
  // Noting an earlier release's rounds now would bring back the words that the player has removed since.
  return version < 3 ? records.recent.reduce(withWordsNoted, records) : records;
}

export const reviveGame = (data: unknown): Game | null => v.parse(v.nullable(gameSchema), data);

export const savedRecords = stored("records", RECORDS_VERSION, reviveRecords);
