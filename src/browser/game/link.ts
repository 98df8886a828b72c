import * as v from "valibot";
import { type Board, formatBoard } from "../../engine/board/board.ts";
import { roll } from "../../engine/game/dice.ts";
import type { GameRules } from "../../engine/game/round.ts";
import { excerpt } from "../../engine/typed-text.ts";
import { DEFAULT_LANG, findLanguage, requireLanguage } from "../../languages/index.ts";
import { Refusal } from "../../refusal.ts";
import { optionsSchema, readBoard, wholeNumber } from "../../server/options.ts";
import { optionFields, withQuery } from "../../ui/address.ts";
import { dictionaryKey } from "../catalog.ts";

/** A board and its rules, as an address carries them. */
export interface Invitation {
  readonly board: Board;
  readonly lang: string;
  readonly options: GameRules;
  /** The round's length, with 0 for no limit. Without it the player chooses. */
  readonly seconds?: number | undefined;
  readonly toBeat?: number | undefined;
}

const MAX_SECONDS = 24 * 60 * 60;

const LinkSchema = v.object({
  ...optionsSchema.entries,
  board: v.optional(v.string()),
  seed: v.optional(v.string()),
  size: v.optional(wholeNumber),
  time: v.optional(wholeNumber),
  beat: v.optional(wholeNumber),
});

function readQuery(query: string) {
  const given = [...new URLSearchParams(query)].filter(([, value]) => value !== "");
  const result = v.safeParse(LinkSchema, Object.fromEntries(given));
  if (result.success) return result.output;
  const [{ path, input, type, expected }] = result.issues;
  const [name, value] = [`${path?.[0].key}`, excerpt(`${input}`)];
  const choices = type === "boolean" ? ["true", "false"] : type === "picklist" && expected?.match(/\w+/g);
  throw new Refusal("bad-parameter", (texts) =>
    choices ? texts.badChoice(name, value, choices.join(", ")) : texts.badCount(name, value),
  );
}

/** What a query invites to, if it has a board or a seed. */
export function readInvitation(query: string): Invitation | undefined {
  const { board, seed, size, lang = DEFAULT_LANG, qu, time, beat, ...chosen } = readQuery(query);
  const options = { rules: chosen.rules ?? "letters", min: chosen.min, distinct: chosen.distinct ?? false };
  const seconds = time && Math.min(time, MAX_SECONDS);
  if (!dictionaryKey(lang)) requireLanguage(lang);
  const given = board ? readBoard(board, { lang, qu }) : seed && roll({ seed, size, lang: findLanguage(lang)?.code });
  return given ? { board: given, lang, options, seconds, toBeat: beat } : undefined;
}

export function invitationAddress({ board, lang, options, seconds, toBeat }: Invitation): string {
  const terms = { ...optionFields({ ...options, lang }), time: seconds?.toString(), beat: toBeat?.toString() };
  return withQuery("/play", { board: formatBoard(board), ...terms });
}
