// What each route of a table takes. These schemas validate requests, and the OpenAPI document is made from them.
import * as v from "valibot";
import { splitGoal } from "../../engine/game/goal.ts";
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { SIZES } from "../../engine/game/sizes.ts";
import {
  MAX_NAME_CHARACTERS,
  MAX_POINTS,
  MAX_ROUND_SECONDS,
  MAX_ROUNDS,
  MAX_TEAMS,
  MAX_WORD_CHARACTERS,
} from "../../engine/game/table/limits.ts";
import { splitWords } from "../../engine/game/typed-list.ts";
import { trimTyped } from "../../engine/typed-text.ts";
import { MAX_LABEL_CHARACTERS } from "../limits.ts";
import { flag, languageFields, optionsSchema, wholeNumber } from "../options.ts";

const upTo = (limit: number) => v.pipe(wholeNumber, v.maxValue(limit));
const points = v.pipe(v.number(), v.integer(), v.minValue(-MAX_POINTS), v.maxValue(MAX_POINTS));

/** Anything that leaves ink. The blank Braille pattern is a symbol that leaves none. */
const VISIBLE = /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** On one line and without direction marks, which would reverse the text beside it. With nothing visible, it is empty. */
const oneLine = (typed: string) => (VISIBLE.test(typed) ? trimTyped(typed.replace(/[\s\p{Cc}]+/gu, " ")) : "");

// The second `v.string()` tells the OpenAPI document what the transform gives.
const line = (limit: number) => v.pipe(v.string(), v.transform(oneLine), v.string(), v.maxLength(limit));
const name = v.pipe(line(MAX_NAME_CHARACTERS), v.minLength(1));

const wordList = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(MAX_WORD_CHARACTERS))),
  v.maxLength(MAX_WORDS_PER_PLAYER),
);
const words = v.pipe(
  v.union([v.string(), v.array(v.unknown())]),
  v.transform((given) => (typeof given === "string" ? splitWords(given) : given)),
  v.array(v.string()),
  v.transform((given) => given.map(trimTyped).filter(Boolean)),
  wordList,
);

const goal = v.pipe(
  v.union([v.string(), v.array(v.unknown())]),
  v.transform((given) => (typeof given === "string" ? splitGoal(given) : given)),
  v.transform((entries): unknown[] => entries.map((entry) => (typeof entry === "string" ? { word: entry } : entry))),
  v.array(
    v.object({ word: v.string(), clue: v.optional(v.string()), written: v.optional(line(MAX_LABEL_CHARACTERS)) }),
  ),
);

const { lang, ui } = languageFields;
const { rules, min, distinct, qu } = optionsSchema.entries;
const optionalFlag = v.optional(flag);
const number = v.optional(wholeNumber);
const team = v.optional(upTo(MAX_TEAMS));
const late = v.picklist(["allow", "drop"]);

/** How the view that answers is to be written. */
const viewing = { ui, brief: optionalFlag, masked: optionalFlag };
/** A request that names its game is refused in any other. */
const inGame = { game: number, ...viewing };

export const viewQuery = v.object(viewing);
export const roundQuery = v.object({ player: number, ui, masked: optionalFlag });

export const settingsBody = v.object({
  lang,
  rules,
  min,
  distinct,
  strike: optionalFlag,
  time: v.optional(upTo(MAX_ROUND_SECONDS)),
  rounds: v.optional(upTo(MAX_ROUNDS)),
  target: v.optional(upTo(MAX_POINTS)),
  locked: optionalFlag,
  mixed: optionalFlag,
  teams: team,
  ...viewing,
});

export const joinBody = v.object({
  name,
  lang,
  team,
  paper: optionalFlag,
  confirms: optionalFlag,
  key: v.optional(v.pipe(v.string(), v.maxLength(MAX_LABEL_CHARACTERS))),
  ui,
});

export const seatBody = v.object({
  name: v.optional(name),
  lang,
  team,
  paper: optionalFlag,
  min: v.optional(upTo(MAX_WORD_CHARACTERS)),
  bonus: v.optional(upTo(MAX_POINTS)),
  nudges: optionalFlag,
  ...viewing,
});

export const startBody = v.object({
  board: v.optional(v.string()),
  qu,
  size: v.optional(v.pipe(wholeNumber, v.picklist(SIZES))),
  goal: v.optional(goal),
  strike: optionalFlag,
  round: number,
  ...inGame,
});

export const wordsBody = v.object({
  round: wholeNumber,
  words: v.optional(words),
  remove: v.optional(words),
  done: optionalFlag,
  confirms: optionalFlag,
  player: number,
  ...inGame,
});

export const endBody = v.object({ round: number, wait: optionalFlag, ...inGame });

export const amendBody = v.object({
  board: v.optional(v.string()),
  qu,
  strike: optionalFlag,
  accept: v.optional(words),
  reject: v.optional(words),
  ...inGame,
});

export const correctBody = v.object({
  words: v.optional(words),
  add: v.optional(words),
  remove: v.optional(words),
  points: v.optional(points),
  late: v.optional(late),
  ...inGame,
});

export const lateBody = v.object({ late, wait: optionalFlag, ...inGame });
export const gameBody = v.object(inGame);
