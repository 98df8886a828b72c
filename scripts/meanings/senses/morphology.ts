import { createRequire } from "node:module";
import type { PartOfSpeech } from "../../../src/engine/meanings/definition.ts";

/** A lemma that a word may be a form of. */
export interface Stem {
  readonly lemma: string;
  readonly partOfSpeech: PartOfSpeech;
  /** Roughly the share of the lemma's occurrences that have this form. */
  readonly share: number;
  /** Wrong if the word is a noun in its own right: seed is no past of see, and owner no comparative of own. */
  readonly isDoubtful: boolean;
}

const require = createRequire(import.meta.url);
const exceptions = (kind: string) =>
  new Map<string, string>(Object.entries(require(`wink-lexicon/src/wn-${kind}-exceptions.js`)));

const IRREGULAR = (["noun", "verb", "adjective"] as const).map((kind) => [kind, exceptions(kind)] as const);

const STRONG_VERBS = new Set([...exceptions("verb")].flatMap(([form, verb]) => (/(ed|ing|s)$/.test(form) ? [] : verb)));

const PLURAL_ENDINGS = [
  [/([^s])s$/, "$1"],
  [/(s|x|z|ch|sh|o)es$/, "$1"],
  [/ies$/, "y"],
] as const;

/** What a word may be a form of, by its ending alone. `isLemma` settles between hope and hop for hoping. */
export function stemsOf(word: string, isLemma: (lemma: string, partOfSpeech: PartOfSpeech) => boolean): Stem[] {
  const stems: Stem[] = [];
  const add = (lemmas: readonly string[], partOfSpeech: PartOfSpeech, share: number, isIrregular = false) => {
    for (const lemma of lemmas) {
      const isKnown = stems.some((stem) => stem.lemma === lemma && stem.partOfSpeech === partOfSpeech);
      if (lemma === word || lemma.length < 2 || isKnown || !isLemma(lemma, partOfSpeech)) continue;
      const isDoubtful = word.endsWith("ed") ? STRONG_VERBS.has(lemma) : word.endsWith("er") && !isIrregular;
      stems.push({ lemma, partOfSpeech, share, isDoubtful });
    }
  };
  const without = (ending: string, partOfSpeech: PartOfSpeech): string[] => {
    if (!word.endsWith(ending)) return [];
    const rest = word.slice(0, -ending.length);
    if (/[^aeiou][aeiou][^aeiouwxy]$/.test(rest) && isLemma(`${rest}e`, partOfSpeech)) return [`${rest}e`];
    return [rest, `${rest}e`, rest.replace(/i$/, "y"), rest.replace(/(.)\1$/, "$1")];
  };

  const singulars = PLURAL_ENDINGS.map(([ending, singular]) => word.replace(ending, singular));
  add([...singulars, word.replace(/men$/, "man")], "noun", 0.4);
  add(singulars, "verb", 0.1);
  add(without("ed", "verb"), "verb", 0.3);
  add(without("ing", "verb"), "verb", 0.15);
  add([...without("er", "adjective"), ...without("est", "adjective")], "adjective", 0.1);
  for (const [partOfSpeech, forms] of IRREGULAR) add([forms.get(word) ?? word], partOfSpeech, 0.4, true);
  return stems;
}
