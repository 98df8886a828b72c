import { DROP_ACCENTS, fold } from "../../languages/fold.ts";
import type { Definition } from "./definition.ts";

export interface WordClue {
  /** What the word means, for the reader. */
  clue?: string;
  /** An emoji. */
  picture?: string;
}

/** A word's meaning and picture, as a riddle: a translation or a sense that holds the word would give it away. */
export function clueFrom({ word, lemma, translations, senses, picture }: Definition): WordClue {
  const plain = (text: string) => fold(text, DROP_ACCENTS);
  const secrets = [plain(word), plain(lemma)];
  const keepsSecret = (text: string) =>
    !plain(text)
      .split(/\P{L}+/u)
      .some((each) => secrets.includes(each));
  const clue = [...translations, ...senses.map(({ gloss }) => gloss)].find(keepsSecret);
  return { ...(clue && { clue }), ...(picture && { picture }) };
}
