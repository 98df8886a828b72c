import { Dictionary, parseBoard } from "../../../src/index.ts";

export const MIXED_BOARD = "CHAT-MISE-LORN-UDEP";
export const mixedBoard = parseBoard(MIXED_BOARD);

const rude = (word) => ({ word, common: true, offensive: true });

/** "Rost" stands in for a slur that is off the board, "dor" for one on it, and "nerd" for an English one. */
export const LANGUAGES = {
  fr: Dictionary.fromWords([..."chat sol roi chaise mise or mûre".split(" "), rude("dor"), rude("rost")], {
    lang: "fr",
  }),
  sv: Dictionary.fromWords("mor sol ros dor mör hat".split(" "), { lang: "sv" }),
  de: Dictionary.fromWords("Rose Ode Bär hat".split(" "), { lang: "de" }),
  ru: Dictionary.fromWords(["кот"], { lang: "ru" }),
  en: Dictionary.fromWords([rude("nerd")], { lang: "en" }),
};
