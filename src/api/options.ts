// The fields that the API and the pages share. Each takes a query's text as well as a JSON value.
import * as v from "valibot";
import type { Board } from "../engine/board/board.ts";
import { parseBoard } from "../engine/board/parse.ts";
import { LIST_NAMES } from "../engine/search/query.ts";
import { RULE_NAMES } from "../engine/search/rules.ts";
import { findLanguage } from "../languages/index.ts";
import { READERS } from "../texts/readers.ts";
import { MAX_HTTP_CELLS } from "./limits.ts";

const FLAG_VALUES = new Map<unknown, boolean>([
  ...["true", "1", "on", 1].map((value) => [value, true] as const),
  ...["false", "0", 0].map((value) => [value, false] as const),
]);

export const flag = v.pipe(
  v.unknown(),
  v.transform((value) => FLAG_VALUES.get(typeof value === "string" ? value.toLowerCase() : value) ?? value),
  v.boolean(),
);

export const wholeNumber = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === "string" && /^\s*\d{1,15}\s*$/.test(value) ? Number(value) : value)),
  v.number(),
  v.integer(),
  v.minValue(0),
);

export const languageFields = {
  lang: v.optional(v.string()),
  ui: v.optional(v.picklist(READERS)),
};

/** The options of every search. One that is not given stays undefined, and the engine supplies its default. */
export const optionsSchema = v.object({
  ...languageFields,
  rules: v.optional(v.picklist(RULE_NAMES)),
  min: v.optional(wholeNumber),
  distinct: v.optional(flag),
  qu: v.optional(flag),
  list: v.optional(v.picklist(LIST_NAMES)),
});

export type Options = v.InferOutput<typeof optionsSchema>;

/** A request's board. An operator's list has no folding rule, so its boards are read as they are written. */
export function readBoard(text: string, { lang, qu }: Pick<Options, "lang" | "qu">): Board {
  return parseBoard(text, { lang: lang && findLanguage(lang)?.code, qu, maxCells: MAX_HTTP_CELLS });
}
