// Checks what /play has stored. Each function throws if its value is damaged.
import * as v from "valibot";
import { settingsSchema } from "../../../browser/records.ts";
import { count } from "../../../browser/schemas.ts";
import type { Rivals } from "../../../engine/game/solo/rivals.ts";
import type { Settings } from "../state.ts";

export { reviveGame, reviveRecords } from "../../../browser/records.ts";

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

export const reviveSettings = (data: unknown): Settings => v.parse(settingsSchema, data);
export const reviveRivals = (data: unknown): Rivals => v.parse(rivalsSchema, data);
