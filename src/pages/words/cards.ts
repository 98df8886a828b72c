// What the two sides of a word's card say, in a review and in a file of flashcards.
import type { MyWord } from "../../engine/game/solo/my-words.ts";
import { clueFrom } from "../../engine/meanings/clue.ts";
import type { Definition, Sense } from "../../engine/meanings/definition.ts";
import type { Meanings } from "../../engine/meanings/meanings.ts";
import { ENGLISH } from "../../engine/meanings/table-names.ts";
import type { Site } from "../../ui/site.ts";

/** How many senses are asked for at a time. */
const AT_ONCE = 4;

export interface Card {
  readonly word: MyWord;
  readonly picture?: string | undefined;
  /** A teacher's clue, or else the translations, or else the English sense. Empty if there is none. */
  readonly meaning: string;
  /** A meaning that does not give the word away. */
  readonly clue?: string | undefined;
}

export function cardOf(word: MyWord, meanings: Meanings | undefined, senses: readonly Sense[] = []): Card {
  const { spellings = [word.word] } = word;
  const readings = spellings.flatMap((spelling) => meanings?.reading(word.word, spelling) ?? []);
  // All the translations of one spelling, or the first of each of several.
  const all = readings.flatMap(({ translations }) => (readings.length > 1 ? translations.slice(0, 1) : translations));
  const translations = [...new Set(all)];
  const lemma = readings[0]?.lemma ?? word.word;
  const { clue } = clueFrom({ word: word.word, lemma, translations, senses: [...senses], link: "", readings });
  return {
    word,
    picture: readings[0]?.picture,
    meaning: word.clue ?? (translations.join(", ") || (senses[0]?.gloss ?? "")),
    clue: word.clue ?? clue,
  };
}

export const canBeAsked = ({ clue, picture }: Card): boolean => Boolean(clue || picture);

/** Whether it may yet get a clue, from a sense that has to be fetched. Only English words have senses. */
export const lacksSense = ({ word, clue }: Card): boolean => !clue && word.lang === ENGLISH;

/** The cards of words of one language, once their meanings have come. It rejects if they do not. */
export async function loadCards(
  { services, dictionaries }: Site,
  words: readonly MyWord[],
  into?: string,
): Promise<Card[]> {
  const lang = words[0]?.lang ?? "";
  const meanings = dictionaries[lang]?.language && (await services?.loadMeanings(lang, into));
  const cards = words.map((word) => cardOf(word, meanings));
  const waiting = [...cards.entries()].filter(([, card]) => lacksSense(card));
  for (let start = 0; start < waiting.length; start += AT_ONCE) {
    await Promise.all(
      waiting.slice(start, start + AT_ONCE).map(async ([place, { word }]) => {
        const definition = await services?.callApi<Definition>("define", { word: word.word, lang });
        cards[place] = cardOf(word, meanings, definition?.senses);
      }),
    );
  }
  return cards;
}

/** Front and back, with no heading, which a flashcard program would take for a card. One with no back is left out. */
export function flashcardRows(cards: readonly Card[]): string[][] {
  return cards.flatMap(({ word: { word, spellings = [word] }, meaning, picture }) => {
    const back = meaning || picture;
    return back ? [[spellings.join(", "), back]] : [];
  });
}
