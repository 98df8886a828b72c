// What each spelling may be a form of, and how likely that is.
import { sha256 } from "../build/files.ts";
import { guessLemmas } from "./endings.ts";
import { type Graph, kindOf, type Word } from "./graph.ts";
import { grouped } from "./grouped.ts";
import { analyse, type Tagged } from "./sources/apertium.ts";
import { zipfOf } from "./sources/frequencies.ts";
import { kept } from "./sources/source.ts";
import { stemsOf } from "./sources/stems.ts";
import type { Lemma, Written } from "./written.ts";

/** Apertium has too few of their words to be believed about what a form is not. */
const THINLY_ANALYSED = new Set(["de", "nl", "cs"]);

/** A dictionary's headword with this much support is a reading, whatever the analyser says. */
const WELL_KNOWN = 3;

/** Some verbs are listed only with their pronoun. */
const REFLEXIVE: Readonly<Record<string, readonly string[]>> = {
  fr: ["se *", "s'*", "s’*"],
  es: ["*se"],
  de: ["sich *"],
  nl: ["zich *"],
  pl: ["* się"],
  cs: ["* se", "* si"],
};

const ROUNDS = 5;

/** In doubt, a spelling is taken for a dictionary's headword and not for a form of another. */
const HEADWORD = 1.5;

/** A spelling's further reading needs this share of its occurrences. */
export const MIN_SHARE = 0.07;

export interface Analysis extends Lemma {
  readonly spelling: string;
  readonly word: Word;
  /** Of the occurrences of the spelling, in small or capital letters. */
  share: number;
}

export interface Lookups {
  readonly graph: Graph;
  readonly written: Written;
}

/** Apertium lists a queen under her king. Where the dictionaries know her, she is a lemma of her own. */
export function tagsOf(lang: string, spellings: readonly string[], graph: Graph): Tagged[] {
  const tagged = kept(`tags-${lang}-${sha256(spellings.join()).slice(0, 8)}`, () => analyse(lang, spellings));
  const isFeminine = ([, , part, tags]: Tagged) => part === "n" && /^<f><(sg|pl)>$/.test(tags);
  const singulars = tagged.filter(
    (each) => isFeminine(each) && each[3].includes("sg") && graph.find(lang, each[0], "n"),
  );
  const feminines = new Map(singulars.map(([form, lemma]) => [lemma, form]));
  return tagged.map((each) => (isFeminine(each) ? [each[0], feminines.get(each[1]) ?? each[1], "n", each[3]] : each));
}

/** By spelling, the likeliest first. */
export function analysesOf(lang: string, spellings: readonly string[], lookups: Lookups): Map<string, Analysis[]> {
  const tagged = grouped(tagsOf(lang, spellings, lookups.graph), ([form]) => form);
  const stems = kept(`stems-${lang}-${sha256(spellings.join()).slice(0, 8)}`, () => stemsOf(lang, spellings));
  const stemmed = grouped(stems, ([form]) => form);
  const all = spellings.flatMap((spelling) => {
    const fromTags = (tagged.get(spelling) ?? []).map(([, lemma, part]) => ({ lemma, part }));
    const fromStems = (stemmed.get(spelling) ?? []).map(([, lemma]) => lemma);
    return candidatesOf(lang, spelling, fromTags, fromStems, lookups);
  });
  weigh(lang, all, lookups.written);

  const bySpelling = grouped(all, ({ spelling }) => spelling);
  for (const [spelling, analyses] of bySpelling) {
    // Written readings come first, in their own order.
    const pinned = analyses.splice(0, lookups.written.readings(lang, spelling)?.length ?? 0);
    for (const analysis of pinned) analysis.share = Math.max(analysis.share, MIN_SHARE);
    analyses.sort((a, b) => b.share - a.share).unshift(...pinned);
  }
  return bySpelling;
}

function candidatesOf(lang: string, spelling: string, tagged: Lemma[], stems: string[], { graph, written }: Lookups) {
  const isKnown = (word: Word | undefined) => word && (word.support > 0 || written.partOf(word));
  const known = (lemmas: readonly Lemma[]): Analysis[] =>
    lemmas.flatMap(({ lemma, part }) => {
      const texts = ["*", ...((part === "v" && REFLEXIVE[lang]) || [])].map((pattern) => pattern.replace("*", lemma));
      const word = texts.map((text) => graph.find(lang, text, part)).find(isKnown);
      return word ? [{ spelling, lemma, part: written.partOf(word) ?? part, word, share: 1 }] : [];
    });
  const headwords = (lemma: string, minSupport = 0): Lemma[] => {
    const words = graph.spelled(lang, lemma);
    const floor = Math.max(minSupport, ...words.map(({ support }) => support / 5));
    return words.filter((word) => word.support >= floor || written.partOf(word)).map(({ part }) => ({ lemma, part }));
  };
  const inflected = stems
    .flatMap((stem) => headwords(stem))
    .filter(({ lemma, part }) => "nva".includes(part) && isSameCase(lemma, part, spelling));
  // Täter is no plural of Tat.
  const ownParts = headwords(spelling, WELL_KNOWN).map(({ part }) => part);
  const guesses = guessLemmas(lang, spelling).filter(({ lemma, part }) => lemma.length > 1 && !ownParts.includes(part));
  const attempts = [
    THINLY_ANALYSED.has(lang) && tagged.length === 0 ? [...headwords(spelling), ...inflected, ...guesses] : [],
    tagged.length > 0
      ? [...tagged, ...headwords(spelling, WELL_KNOWN), ...(THINLY_ANALYSED.has(lang) ? inflected : [])]
      : [],
    [...headwords(spelling), ...inflected],
    tagged.flatMap(({ lemma }) => headwords(lemma)),
    guesses,
    stems.flatMap((stem) => guessLemmas(lang, stem)),
  ];
  const pinned = known(written.readings(lang, spelling) ?? []);
  // What else a small word may be is too rare to show: the French noun son is written, and the noun pour is not.
  if (pinned.some(({ part }) => !"nva".includes(part))) return pinned;
  const found = [...pinned, ...(attempts.map(known).find(({ length }) => length > 0) ?? [])];
  return found.filter(({ word }, at) => found.findIndex((each) => each.word === word) === at);
}

/** Where nouns take a capital, no other word's form has one. */
const isSameCase = (lemma: string, part: string, spelling: string) =>
  /^\p{Lu}/u.test(lemma) === /^\p{Lu}/u.test(spelling) && (part === "n" || !/^\p{Lu}/u.test(lemma));

/**
 * Shares each spelling's frequency among its analyses, by expectation and maximisation: a lemma is as frequent as the
 * shares of its forms add up to, and an ending takes the same part of any lemma's frequency. So porte is mostly a door,
 * since the other forms of porter cannot explain how frequent it is.
 */
function weigh(lang: string, analyses: readonly Analysis[], written: Written): void {
  const items = analyses.map((analysis) => ({
    analysis,
    frequency: 10 ** zipfOf(lang, analysis.spelling),
    trust:
      (analysis.word.support + 0.1) ** 0.35 *
      (written.partOf(analysis.word) ? 1.5 : 1) *
      (analysis.lemma === analysis.spelling ? HEADWORD : 1),
    ending: kindOf(analysis.part) + changeOf(analysis.spelling, analysis.lemma),
    mass: 1,
    rate: 1,
  }));
  const rivals = [...grouped(items, ({ analysis }) => analysis.spelling.toLowerCase()).values()];
  const lemmas = [...grouped(items, ({ analysis }) => analysis.word).values()];
  const endings = [...grouped(items, ({ ending }) => ending).values()];
  type Item = (typeof items)[number];
  const sum = (group: readonly Item[], of: (item: Item) => number) =>
    group.reduce((total, item) => total + of(item), 0);
  const expected = ({ mass, rate, trust }: Item) => mass * rate * trust;
  const observed = ({ analysis, frequency }: Item) => analysis.share * frequency;

  for (let round = 0; round < ROUNDS; round++) {
    for (const group of rivals) {
      const total = sum(group, expected);
      for (const item of group) item.analysis.share = expected(item) / total;
    }
    for (const group of lemmas) {
      const mass = sum(group, observed);
      for (const item of group) item.mass = mass;
    }
    for (const group of endings) {
      // A lemma of which one form is known says nothing about endings.
      const telling = group.filter((item) => observed(item) < item.mass);
      const rate = (0.1 + sum(telling, (item) => observed(item) / item.mass)) / (1 + telling.length);
      for (const item of group) item.rate = "nva".includes(item.analysis.part) ? rate : 1;
    }
  }
}

/** How the lemma differs from the spelling: `2er` drops two letters and adds "er". */
export function changeOf(spelling: string, lemma: string): string {
  let shared = 0;
  while (shared < spelling.length && spelling[shared] === lemma[shared]) shared++;
  return `${spelling.length - shared || ""}${lemma.slice(shared)}`;
}
