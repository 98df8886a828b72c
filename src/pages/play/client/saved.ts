import * as v from "valibot";
import { savedBoards } from "../../../browser/met-boards.ts";
import { savedGame, savedRecords, settingsSchema } from "../../../browser/records.ts";
import { count } from "../../../browser/schemas.ts";
import { stored } from "../../../browser/storage.ts";
import type { Rivals } from "../../../engine/game/solo/rivals.ts";
import type { Settings } from "../state.ts";

const rivalSchema = v.object({
  id: count,
  name: v.string(),
  words: v.array(v.string()),
  misses: count,
  hints: count,
  lost: count,
  seconds: v.optional(count),
});
const rivalsSchema = v.array(v.object({ board: v.string(), rivals: v.array(rivalSchema) }));

/** The fields of /play's state that are in the browser's storage. */
export const SAVED = {
  settings: stored<Settings>("play-settings", 1, (data) => v.parse(settingsSchema, data)),
  game: savedGame,
  records: savedRecords,
  metBoards: savedBoards,
  rivals: stored<Rivals>("rivals", 1, (data) => v.parse(rivalsSchema, data)),
  name: stored("play-name", 1, (data) => v.parse(v.string(), data)),
};
