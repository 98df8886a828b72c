// Checks a concept's proposed words against what those words mean, so that a corrected lemma mends both directions.
import type { Concept } from "./concepts.ts";
import { mayBeLemma } from "./endings.ts";
import { grouped } from "./grouped.ts";
import type { Entry, Lexicon } from "./lexicon.ts";
import { zipfOfPhrase } from "./sources/frequencies.ts";
import type { Proposed } from "./terms.ts";

/** A proposed word gives way only to one that is at most this much rarer on the Zipf scale, or is frequent itself. */
const RIVAL = { gap: 1.2, zipf: 3.3 };

export function backChecker(lexicon: Lexicon): (concept: Concept) => readonly Proposed<string>[] {
  const { lang } = lexicon;
  const byMeaning = grouped(lexicon.all(), ({ meanings }) => meanings[0]?.[0]);
  const zipfOf = (text: string) => zipfOfPhrase(lang, text);
  const standing = ({ text, support, isWritten }: Entry) =>
    zipfOf(text) + Math.log(support + 0.1) + (isWritten ? 1 : 0);

  return (concept) => {
    const proposed = (concept.words[lang] ?? []).filter(([text]) => mayBeLemma(lang, text, concept.part));
    // A phrase has no entry to be checked by.
    const agrees = ([text]: Proposed<string>) =>
      lexicon.find(text, concept.part)?.meanings.some(([{ english }]) => english === concept.english) ?? true;
    const [first] = proposed;
    if (first && agrees(first)) return proposed.filter(agrees);

    const own = (byMeaning.get(concept) ?? []).toSorted((a, b) => standing(b) - standing(a));
    const rivals = [
      ...proposed.filter(agrees),
      ...own.map(({ text, meanings }) => [text, meanings[0]?.[1] ?? 0] as const),
    ];
    const floor = first ? Math.min(RIVAL.zipf, zipfOf(first[0]) - RIVAL.gap) : 0;
    const rival = rivals.find(([text]) => zipfOf(text) >= floor);
    return rival ? [rival] : proposed.slice(0, 1);
  };
}
