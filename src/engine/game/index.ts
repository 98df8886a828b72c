export { type CasualOptions, casualRoll, dailyRoll, type Roll } from "./casual-roll.ts";
export { type DiceOptions, roll } from "./dice.ts";
export { type GivenEntry, type MadeBoard, type MakeOptions, makeBoard, type PlacedWord } from "./make/make-board.ts";
export { makePack } from "./make/make-pack.ts";
export { type Nudge, type NudgeOptions, nudge } from "./nudge.ts";
export {
  type Player,
  type PlayerScore,
  type Sheet,
  type SheetOptions,
  type SheetWord,
  scoreSheet,
  type TeamScore,
  type WordStatus,
} from "./sheet.ts";
