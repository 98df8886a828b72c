import { fits, type Messages, sentencesOf } from "../texts/catalogues.ts";

/** A reader's `missing` sentences show in English. `stale` ones are gone from English, or take other arguments there. */
export function compareCatalogue(own: Messages, english: Messages): { missing: string[]; stale: string[] } {
  const [mine, model] = [sentencesOf(own), sentencesOf(english)];
  const isStale = ([path, sentence]: [string, string]) =>
    !model.has(path) || !fits(sentence, model.get(path) as string);
  return {
    missing: [...model.keys()].filter((path) => !mine.has(path)),
    stale: [...mine].filter(isStale).map(([path]) => path),
  };
}

/** The English sentences and groups of sentences whose key is nowhere in the code. */
export function unusedSentences(english: Messages, code: string): string[] {
  const words = new Set(code.match(/[\w-]+/g));
  return Object.entries(english).flatMap(([area, messages]) =>
    Object.keys(messages).flatMap((key) => (words.has(key) ? [] : `${area}.${key}`)),
  );
}
