// Reads the links of the pages that start or print a round.
import * as v from "valibot";
import { dateOf } from "../engine/game/casual-roll.ts";
import { requireSize, roll } from "../engine/game/dice.ts";
import { writtenGoal } from "../engine/game/goal.ts";
import { readOwnClues } from "../engine/game/read-clues.ts";
import { CLUE_KINDS } from "../engine/game/solo/game.ts";
import { excerpt } from "../engine/typed-text.ts";
import { DEFAULT_LANG, findLanguage, requireLanguage } from "../languages/index.ts";
import { attempt, Refusal } from "../refusal.ts";
import type { Invitation } from "./invitation.ts";
import { optionsSchema, readBoard, wholeNumber } from "./options.ts";
import { RESULT_VERSION, readResult } from "./result-code.ts";

const MAX_SECONDS = 24 * 60 * 60;

const linkSchema = v.object({
  ...v.omit(optionsSchema, ["ui"]).entries,
  board: v.optional(v.string()),
  seed: v.optional(v.string()),
  size: v.optional(wholeNumber),
  date: v.optional(v.string()),
  goal: v.optional(v.string()),
  clues: v.optional(v.picklist(CLUE_KINDS)),
  time: v.optional(wholeNumber),
  beat: v.optional(wholeNumber),
});

function readFields(fields: URLSearchParams) {
  const given = [...fields].filter(([, value]) => value !== "");
  const result = v.safeParse(linkSchema, Object.fromEntries(given));
  if (result.success) return result.output;
  const [{ path, input, type, expected }] = result.issues;
  const [name, value] = [`${path?.[0].key}`, excerpt(`${input}`)];
  const choices = type === "boolean" ? ["true", "false"] : type === "picklist" && expected?.match(/\w+/g);
  throw new Refusal("bad-parameter", (texts) =>
    choices ? texts.badChoice({ name, value, choices: choices.join(", ") }) : texts.badCount({ name, value }),
  );
}

type IsListed = (lang: string) => boolean;

/** What a query invites to, if it has a board, a seed, a date or a goal. `isListed` knows the site's dictionaries. */
export function readInvitation(query: string, isListed: IsListed): Invitation | undefined {
  const terms = readTerms(query, isListed);
  return terms.board || terms.day || terms.goal ? terms : undefined;
}

/** The same for any query. One that names no board asks for a roll. */
export function readTerms(query: string, isListed: IsListed): Invitation {
  const fields = new URLSearchParams(query);
  const [version, code] = [fields.get("duel"), fields.get("result")];
  if (!version) return readRound(fields, isListed);
  if (version !== RESULT_VERSION) return { ...readRound(fields, isListed), noResult: "later" };
  const result = readResult(code ?? "");
  if (code !== null) return { ...readRound(fields, isListed), ...(result ? { result } : { noResult: "cut" }) };

  // The link was cut before its result, so its last field may be only a part: time=18 for time=180.
  const last = [...fields.keys()].at(-1) ?? "";
  if (last !== "board" && last !== "date") fields.delete(last);
  const round = attempt(() => readRound(fields, isListed));
  if (round instanceof Refusal || !(round.board || round.day)) {
    throw new Refusal("bad-parameter", (texts) => texts.linkCutShort);
  }
  return { ...round, noResult: "cut" };
}

function readRound(fields: URLSearchParams, isListed: IsListed): Invitation {
  const { board, seed, size, date, lang = DEFAULT_LANG, qu, clues, time, beat, ...chosen } = readFields(fields);
  if (!isListed(lang)) requireLanguage(lang);
  const terms = {
    lang,
    options: { rules: chosen.rules ?? "letters", min: chosen.min, distinct: chosen.distinct ?? false },
    goal: writtenGoal(chosen.goal),
    clues,
    ownClues: readOwnClues(chosen.goal, fields.getAll("clue")),
    seconds: time && Math.min(time, MAX_SECONDS),
    toBeat: beat,
  };
  if (board) return { ...terms, board: readBoard(board, { lang, qu }) };
  if (seed) return { ...terms, board: roll({ seed, size, lang: findLanguage(lang)?.code }) };
  if (date) dateOf(date);
  return { ...terms, day: date, size: size && requireSize(size) };
}
