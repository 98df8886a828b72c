// What each route of a table takes. These schemas validate requests, and the OpenAPI document is made from them.
import * as v from "valibot";
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { SIZES } from "../../engine/game/sizes.ts";
import {
  MAX_NAME_CHARACTERS,
  MAX_POINTS,
  MAX_ROUND_SECONDS,
  MAX_ROUNDS,
  MAX_WORD_CHARACTERS,
} from "../../engine/game/table/limits.ts";
import { splitWords } from "../../engine/game/typed-list.ts";
import { trimTyped } from "../../engine/typed-text.ts";
import { MAX_LABEL_CHARACTERS } from "../limits.ts";
import { flag, languageFields, optionsSchema, wholeNumber } from "../options.ts";

const upTo = (limit: number) => v.pipe(wholeNumber, v.maxValue(limit));
const points = v.pipe(v.number(), v.integer(), v.minValue(-MAX_POINTS), v.maxValue(MAX_POINTS));

/** On one line, and without the marks that would turn the text around it. */
const name = v.pipe(
  v.string(),
  v.transform((typed) => trimTyped(typed.replace(/[\s\p{Cc}]+/gu, " "))),
  v.string(),
  v.minLength(1),
  v.maxLength(MAX_NAME_CHARACTERS),
);

const wordList = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(MAX_WORD_CHARACTERS))),
  v.maxLength(MAX_WORDS_PER_PLAYER),
);
const words = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((given) => (typeof given === "string" ? splitWords(given) : given.map(trimTyped).filter(Boolean))),
  wordList,
);

const { ui } = languageFields;
const { rules, min, distinct, qu } = optionsSchema.entries;
const strike = v.optional(flag);
const game = v.optional(wholeNumber);
const round = v.optional(wholeNumber);

export const viewQuery = v.object({ ui });

export const tableBody = v.object({
  ...languageFields,
  rules,
  min,
  distinct,
  strike,
  time: v.optional(upTo(MAX_ROUND_SECONDS)),
  rounds: v.optional(upTo(MAX_ROUNDS)),
  target: v.optional(upTo(MAX_POINTS)),
  locked: v.optional(flag),
});

export const joinBody = v.object({
  name,
  paper: v.optional(flag),
  key: v.optional(v.pipe(v.string(), v.maxLength(MAX_LABEL_CHARACTERS))),
  ui,
});

export const seatBody = v.object({
  name: v.optional(name),
  paper: v.optional(flag),
  min: v.optional(upTo(MAX_WORD_CHARACTERS)),
  bonus: v.optional(upTo(MAX_POINTS)),
  ui,
});

export const startBody = v.object({
  board: v.optional(v.string()),
  qu,
  size: v.optional(v.pipe(wholeNumber, v.picklist(SIZES))),
  round,
  ui,
});

export const wordsBody = v.object({
  round: wholeNumber,
  words,
  remove: v.optional(words),
  done: v.optional(flag),
  game,
  player: v.optional(wholeNumber),
  ui,
});

export const endBody = v.object({ round, wait: v.optional(flag), ui });

export const amendBody = v.object({
  board: v.optional(v.string()),
  qu,
  strike,
  accept: v.optional(words),
  reject: v.optional(words),
  ui,
});

export const correctBody = v.object({
  words: v.optional(words),
  points: v.optional(points),
  late: v.optional(v.picklist(["allow", "drop"])),
  ui,
});

export const newGameBody = v.object({ game, ui });
