// Chooses the lemma and the senses of each English word. WordNet's own first sense is often absurd (are: a unit of
// area), so senses are ranked by how often they occur, across every lemma that the word may be a form of.
import type { PartOfSpeech, Sense } from "../../../src/engine/meanings/definition.ts";
import { isFitForChild, shortGloss } from "./gloss.ts";
import { stemsOf } from "./morphology.ts";
import { readWordNet, SUBJECT, type WordNetSense } from "./wordnet.ts";
import { readWritten } from "./written.ts";

const MAX_SENSES = 3;

/** A further sense is shown only if its weight is at least this share of the first one's. */
const MIN_SHARE = 0.02;

/** What a sense's weight is multiplied by for each sense already shown with its lemma and part of speech. */
const REPEAT = 0.3;

/** The weight of a written sense: that of a very usual word. */
const WRITTEN = 100;

const THINGS = new Set(Object.values(SUBJECT));

interface Weighed extends Sense {
  readonly lemma: string;
  readonly weight: number;
}

export interface Meaning {
  readonly lemma: string;
  readonly senses: readonly Sense[];
  /** The lemma of each sense. */
  readonly lemmas: readonly string[];
}

export interface EnglishWords {
  /** As tiles spell them, without the offensive ones. */
  readonly harmless: ReadonlySet<string>;
  readonly offensive: ReadonlySet<string>;
  /** Those that name a picture. The thing in it comes first: bear is an animal before it is a verb. */
  readonly pictured: ReadonlySet<string>;
}

export function englishMeanings(words: EnglishWords): Map<string, Meaning> {
  const written = readWritten();
  const byLemma = new Map<string, Weighed[]>();
  for (const [lemma, senses] of readWordNet((lemma) => words.harmless.has(lemma))) {
    byLemma.set(lemma, weigh(lemma, senses, words, written.firsts.get(lemma)));
  }
  for (const [lemma, senses] of written.senses) {
    byLemma.set(
      lemma,
      senses.map((sense, place) => ({ ...sense, lemma, weight: WRITTEN / 4 ** place })),
    );
  }

  const sensesOf = (lemma: string, partOfSpeech: PartOfSpeech) =>
    (byLemma.get(lemma) ?? []).filter((sense) => sense.partOfSpeech === partOfSpeech);
  const candidatesFor = (word: string): Weighed[] => {
    const own = byLemma.get(written.lemmas.get(word) ?? word) ?? [];
    if (written.lemmas.has(word) || written.senses.has(word)) return own;
    const inherited = stemsOf(word, (lemma, partOfSpeech) => sensesOf(lemma, partOfSpeech).length > 0)
      .filter(({ isDoubtful }) => !isDoubtful || sensesOf(word, "noun").length === 0)
      .flatMap(({ lemma, partOfSpeech, share }) =>
        sensesOf(lemma, partOfSpeech).map((sense) => ({ ...sense, weight: sense.weight * share })),
      );
    return [...own, ...inherited];
  };

  const meanings = new Map<string, Meaning>();
  for (const word of words.harmless) {
    const chosen = choose(candidatesFor(word));
    const lemma = chosen[0]?.lemma;
    if (lemma === undefined) continue;
    // Saw is a form of see, and a tool besides.
    const senses = chosen.map(({ partOfSpeech, gloss, lemma: own }) => ({
      partOfSpeech,
      gloss: own === lemma ? gloss : `${own}: ${gloss}`,
    }));
    meanings.set(word, { lemma, senses, lemmas: chosen.map((sense) => sense.lemma) });
  }
  return meanings;
}

function weigh(
  lemma: string,
  all: readonly WordNetSense[],
  { offensive, pictured }: EnglishWords,
  first?: string,
): Weighed[] {
  const ordinary = all.filter(({ synonyms }) => synonyms.includes(lemma));
  // WordNet writes a few ordinary words, such as zen, with a capital.
  const capitalised = all.filter(({ isInstance, synonyms }) => !isInstance && !synonyms.includes(lemma.toUpperCase()));
  const senses = (ordinary.length > 0 ? ordinary : capitalised).filter((sense) =>
    isFitForChild(sense, (word) => offensive.has(word)),
  );
  const subjects = new Set(senses.map(({ subject }) => subject));
  const weightOf = (sense: WordNetSense) => (sense.count + 1 / sense.place) * leaning(sense, subjects);

  const ranked = senses.toSorted((a, b) => weightOf(b) - weightOf(a));
  const promoted = ranked.find(({ text, subject }) =>
    first ? text.includes(first) : pictured.has(lemma) && THINGS.has(subject),
  );
  if (first && !promoted) throw new Error(`No sense of ${lemma} that is fit for a child says "${first}".`);
  const heaviest = ranked[0] ? weightOf(ranked[0]) : 0;
  return ranked.map((sense) => ({
    lemma,
    partOfSpeech: sense.partOfSpeech,
    gloss: shortGloss(sense.text),
    weight: sense === promoted ? heaviest * 5 : weightOf(sense),
  }));
}

/** Counts come from adult prose. A child's tiger is no fierce person, and a child's cherry no tree or timber. */
function leaning({ subject, partOfSpeech, count }: WordNetSense, subjects: ReadonlySet<number>): number {
  if (subject === SUBJECT.animal) return 1.5;
  if (subject === SUBJECT.person && subjects.has(SUBJECT.animal)) return 0.3;
  if (subject === SUBJECT.plant && subjects.has(SUBJECT.food)) return 0.15;
  return partOfSpeech === "verb" && count < 2 ? 0.4 : 1;
}

/** The heaviest senses, with a leaning to variety. */
function choose(candidates: readonly Weighed[]): Weighed[] {
  const chosen: Weighed[] = [];
  const weightNow = ({ lemma, partOfSpeech, weight }: Weighed) =>
    weight * REPEAT ** chosen.filter((each) => each.lemma === lemma && each.partOfSpeech === partOfSpeech).length;
  while (chosen.length < MAX_SENSES) {
    const floor = (chosen[0]?.weight ?? 0) * MIN_SHARE;
    const [next] = candidates
      .filter(({ gloss, weight }) => gloss !== "" && weight >= floor && !chosen.some((each) => each.gloss === gloss))
      .sort((a, b) => weightNow(b) - weightNow(a));
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}
