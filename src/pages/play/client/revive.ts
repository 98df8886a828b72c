// Checks what /play has stored, and migrates it. Each function throws if its value is damaged.
import * as v from "valibot";
import { boardSchema, count, integer, moment, rulesSchema, timerSchema } from "../../../browser/schemas.ts";
import { SIZES } from "../../../engine/game/sizes.ts";
import { CLUE_KINDS, type Game } from "../../../engine/game/solo/game.ts";
import { NO_RECORDS, type Records, withLongest } from "../../../engine/game/solo/records.ts";
import type { Settings } from "../state.ts";

const flag = v.optional(v.boolean());
const day = v.pipe(v.string(), v.isoDate());
const share = { found: count, of: count };

const roundSchema = v.object({
  board: boardSchema,
  options: rulesSchema,
  timer: timerSchema,
  guesses: v.array(v.object({ word: v.string(), valid: v.boolean(), points: integer })),
  hintsUsed: count,
  clue: v.nullable(v.object({ word: v.string(), path: v.array(count), shown: count })),
  stopped: v.boolean(),
});

/** Version 1 had the first four fields, and reads as it is. */
const gameSchema = v.object({
  lang: v.string(),
  startedAt: moment,
  toBeat: v.optional(integer),
  round: roundSchema,
  goal: v.optional(v.array(v.string())),
  clues: v.optional(v.picklist(CLUE_KINDS)),
  day: v.optional(day),
  share: v.optional(v.object(share)),
  overtime: v.optional(roundSchema),
  isPractice: flag,
  isRecorded: flag,
  isNewBest: flag,
  areAnswersShown: flag,
});

const settingsSchema = v.object({ lang: v.string(), size: v.picklist(SIZES), seconds: count, options: rulesSchema });

const firstRecordsSchema = v.object({ best: v.record(v.string(), integer), recent: v.array(gameSchema) });

const recordsSchema = v.object({
  ...firstRecordsSchema.entries,
  days: v.array(v.object({ ...settingsSchema.entries, ...share, day, points: integer, isOnTime: v.boolean() })),
  trend: v.array(v.object({ ...share, lang: v.string() })),
  longest: v.record(v.string(), v.string()),
});

/** Version 1 showed the answers as soon as a round ended, and kept no longest word. */
function migrateRecords({ best, recent }: Pick<Records, "best" | "recent">): Records {
  return {
    ...NO_RECORDS,
    best,
    recent: recent.map((game) => ({ ...game, isRecorded: true, areAnswersShown: true })),
    longest: recent.reduce(withLongest, {}),
  };
}

export const reviveSettings = (data: unknown): Settings => v.parse(settingsSchema, data);
export const reviveGame = (data: unknown): Game | null => v.parse(v.nullable(gameSchema), data);
export const reviveRecords = (data: unknown, version: number): Records =>
  version === 1 ? migrateRecords(v.parse(firstRecordsSchema, data)) : v.parse(recordsSchema, data);
