// What each route takes. These schemas validate requests, and the OpenAPI document is made from them.
import * as v from "valibot";
import { MAX_PLAYERS, MAX_WORDS_PER_PLAYER } from "../engine/game/limits.ts";
import { SIZES } from "../engine/game/sizes.ts";
import { MAX_TEAMS } from "../engine/game/table/limits.ts";
import { MAX_WORD_LETTERS } from "../engine/limits.ts";
import { ORDER_NAMES } from "../engine/search/order.ts";
import { MAX_LABEL_CHARACTERS } from "./limits.ts";
import { flag, languageFields, optionsSchema, wholeNumber } from "./options.ts";

const word = v.pipe(v.string(), v.maxLength(MAX_WORD_LETTERS));
const label = v.pipe(v.string(), v.maxLength(MAX_LABEL_CHARACTERS));
const goal = v.optional(v.string());
const boardFields = { board: v.string(), ...optionsSchema.entries };
const ownWords = {
  dictionary: v.optional(v.union([v.string(), v.array(v.string())])),
  column: v.optional(wholeNumber),
};

export const solveQuery = v.object({
  ...boardFields,
  goal,
  paths: v.optional(flag),
  order: v.optional(v.picklist(ORDER_NAMES)),
  limit: v.optional(wholeNumber),
});
export const hintQuery = v.object({ ...boardFields, prefix: v.optional(word) });
export const nudgeQuery = v.object({
  ...boardFields,
  goal,
  found: v.optional(v.string()),
  step: v.optional(wholeNumber),
});
export const checkQuery = v.object({ ...boardFields, goal, word });

export const solveBody = v.object({ ...solveQuery.entries, ...ownWords });
export const hintBody = v.object({ ...hintQuery.entries, ...ownWords });
export const checkBody = v.object({ ...checkQuery.entries, ...ownWords });

export const defineQuery = v.object({ word, ...languageFields });

const diceFields = {
  size: v.optional(v.pipe(wholeNumber, v.picklist(SIZES))),
  seed: v.optional(label),
  ...languageFields,
};

export const rollQuery = v.object({ ...diceFields, date: v.optional(label) });
const entry = v.object({ word: v.string(), written: v.optional(v.string()), clue: v.optional(v.string()) });
export const makeBody = v.object({
  words: v.union([v.string(), v.array(v.union([v.string(), entry]))]),
  column: ownWords.column,
  ...diceFields,
});

const player = v.object({
  name: label,
  words: v.union([v.string(), v.pipe(v.array(word), v.maxLength(MAX_WORDS_PER_PLAYER))]),
  lang: languageFields.lang,
  team: v.optional(v.pipe(wholeNumber, v.maxValue(MAX_TEAMS))),
  min: v.optional(wholeNumber),
});

export const scoreBody = v.object({
  ...boardFields,
  players: v.pipe(v.array(player), v.minLength(1), v.maxLength(MAX_PLAYERS)),
  strike: v.optional(flag),
  mixed: v.optional(flag),
  goal,
  accept: v.optional(v.pipe(v.array(word), v.maxLength(MAX_PLAYERS * MAX_WORDS_PER_PLAYER))),
  ...ownWords,
});

export type SolveRequest = v.InferOutput<typeof solveBody>;
export type HintRequest = v.InferOutput<typeof hintBody>;
export type NudgeRequest = v.InferOutput<typeof nudgeQuery>;
export type CheckRequest = v.InferOutput<typeof checkBody>;
export type DefineRequest = v.InferOutput<typeof defineQuery>;
export type RollRequest = v.InferOutput<typeof rollQuery>;
export type MakeRequest = v.InferOutput<typeof makeBody>;
export type ScoreRequest = v.InferOutput<typeof scoreBody>;
