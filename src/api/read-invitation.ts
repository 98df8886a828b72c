// Reads the links of /play, /score and /print. The pages load it only for an address that has a query.
import * as v from "valibot";
import { dateOf } from "../engine/game/casual-roll.ts";
import { requireSize, roll } from "../engine/game/dice.ts";
import { writtenGoal } from "../engine/game/goal.ts";
import { readOwnClues } from "../engine/game/own-clues.ts";
import { CLUE_KINDS } from "../engine/game/solo/game.ts";
import { excerpt } from "../engine/typed-text.ts";
import { DEFAULT_LANG, findLanguage, requireLanguage } from "../languages/index.ts";
import { Refusal } from "../refusal.ts";
import type { Invitation } from "./invitation.ts";
import { optionsSchema, readBoard, wholeNumber } from "./options.ts";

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

function readQuery(query: string) {
  const given = [...new URLSearchParams(query)].filter(([, value]) => value !== "");
  const result = v.safeParse(linkSchema, Object.fromEntries(given));
  if (result.success) return result.output;
  const [{ path, input, type, expected }] = result.issues;
  const [name, value] = [`${path?.[0].key}`, excerpt(`${input}`)];
  const choices = type === "boolean" ? ["true", "false"] : type === "picklist" && expected?.match(/\w+/g);
  throw new Refusal("bad-parameter", (texts) =>
    choices ? texts.badChoice({ name, value, choices: choices.join(", ") }) : texts.badCount({ name, value }),
  );
}

/** What a query invites to, if it has a board, a seed, a date or a goal. `isListed` knows the site's dictionaries. */
export function readInvitation(query: string, isListed: (lang: string) => boolean): Invitation | undefined {
  const { board, seed, size, date, lang = DEFAULT_LANG, qu, clues, time, beat, ...chosen } = readQuery(query);
  if (!isListed(lang)) requireLanguage(lang);
  const terms = {
    lang,
    options: { rules: chosen.rules ?? "letters", min: chosen.min, distinct: chosen.distinct ?? false },
    goal: writtenGoal(chosen.goal),
    clues,
    ownClues: readOwnClues(chosen.goal, new URLSearchParams(query).getAll("clue")),
    seconds: time && Math.min(time, MAX_SECONDS),
    toBeat: beat,
  };
  if (board) return { ...terms, board: readBoard(board, { lang, qu }) };
  if (seed) return { ...terms, board: roll({ seed, size, lang: findLanguage(lang)?.code }) };
  if (date) dateOf(date);
  return date || terms.goal ? { ...terms, day: date, size: size && requireSize(size) } : undefined;
}
