// What each spelling may be a form of.
import type { Form } from "../../src/engine/meanings/definition.ts";
import type { FormFamily } from "../../src/engine/meanings/table-names.ts";
import { guessLemmas } from "./endings.ts";
import { formOf } from "./grammar.ts";
import { grouped } from "./grouped.ts";
import type { Entry, Lexicon } from "./lexicon.ts";
import { analyse, type Tagged } from "./sources/apertium.ts";
import { keptByWord } from "./sources/source.ts";
import { type Stem, stemsOf } from "./sources/stems.ts";
import type { Lemma } from "./terms.ts";
import { type Weighed, weigh } from "./weigh.ts";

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
  hr: ["* se"],
  ro: ["se *"],
};

interface Candidate extends Lemma {
  /** "odbl" if only a list under that licence leads to the lemma. */
  readonly family?: FormFamily;
  readonly form?: readonly Form[] | undefined;
}

export interface Analysis extends Weighed {
  readonly form: readonly Form[];
  readonly family: FormFamily;
}

export function tagsOf(spellings: readonly string[], lexicon: Lexicon): Tagged[] {
  const { lang } = lexicon;
  const byForm = keptByWord(`tags-${lang}`, spellings, (forms) => analyse(lang, forms));
  const tagged = spellings.flatMap((spelling) => byForm.get(spelling) ?? []);
  // Apertium lists a queen under her king. Where the dictionaries know her, she is a lemma of her own.
  const isFeminine = ([, , part, tags]: Tagged) => part === "n" && /^<f><(sg|pl)>$/.test(tags);
  const singulars = tagged.filter((each) => isFeminine(each) && each[3].includes("sg") && lexicon.find(each[0], "n"));
  const feminines = new Map(singulars.map(([form, lemma]) => [lemma, form]));
  return tagged.map((each) => {
    const [form, lemma, part, tags] = each;
    if (isFeminine(each)) return [form, feminines.get(lemma) ?? lemma, part, tags];
    // It calls a Scandinavian participle an adjective, but lists it under its verb.
    if (part === "a" && /<(pp|pprs)>/.test(tags) && lexicon.find(lemma, "v")) return [form, lemma, "v", tags];
    // It takes a Russian reflexive for the passive of a plain verb.
    const isReflexive = part === "v" && /с[яь]$/.test(form) && lexicon.find(`${lemma}ся`, part);
    return isReflexive ? [form, `${lemma}ся`, part, tags] : each;
  });
}

/** By spelling: the written readings in their own order, then the written headwords, and then the likeliest. */
export function analysesOf(spellings: readonly string[], tagged: readonly Tagged[], lexicon: Lexicon) {
  const { lang } = lexicon;
  const tags = grouped(tagged, ([form]) => form);
  const stems = keptByWord(`stems-${lang}`, spellings, (forms) => stemsOf(lang, forms));
  const all = spellings.flatMap((each) => candidatesOf(each, tags.get(each) ?? [], stems.get(each) ?? [], lexicon));
  weigh(lang, all);
  const bySpelling = grouped(all, ({ spelling }) => spelling);
  const order = (each: Analysis) => (each.isPinned ? 3 : Number(isWrittenHeadword(each)) + each.share);
  for (const analyses of bySpelling.values()) analyses.sort((a, b) => order(b) - order(a));
  return bySpelling;
}

/** A player who spells a child's word means it, and not the form of another that it happens to match. */
export const isWrittenHeadword = ({ entry, spelling, lemma }: Analysis): boolean =>
  entry?.isWritten === true && spelling === lemma;

function candidatesOf(spelling: string, tags: readonly Tagged[], stems: readonly Stem[], lexicon: Lexicon): Analysis[] {
  const { lang } = lexicon;
  const analysisOf = (candidate: Candidate, entry: Entry | undefined, isPinned = false): Analysis => {
    const { lemma, part, family = "gpl" } = candidate;
    const own = tags.flatMap((each) => (each[1] === lemma && each[2] === part ? each[3] : []));
    const form = candidate.form ?? formOf(lang, spelling, candidate, own);
    return {
      spelling,
      lemma: entry?.text ?? lemma,
      part: entry?.part ?? part,
      entry,
      form,
      family,
      isPinned,
      share: 1,
    };
  };
  const translated = (candidates: readonly Candidate[], isPinned = false) =>
    candidates.flatMap((candidate) => {
      const patterns = ["*", ...((candidate.part === "v" && REFLEXIVE[lang]) || [])];
      const entries = patterns.map((pattern) => lexicon.find(pattern.replace("*", candidate.lemma), candidate.part));
      const entry = entries.find((each) => each?.meanings.length);
      return entry ? [analysisOf(candidate, entry, isPinned)] : [];
    });

  const pins = lexicon.pinsOf(spelling);
  const pinned = translated(pins ?? [], true);
  // What else a small word may be is too rare to show: the French noun son is written, and the noun pour is not.
  if (pins?.length === 0 || pinned.some(({ part }) => !"nva".includes(part))) return pinned;
  const found = [...pinned];
  for (const attempt of attemptsAt(spelling, tags, stems, lexicon)) {
    found.push(...translated(attempt));
    if (found.length > pinned.length) break;
  }
  if (found.length > 0) return found.filter(({ entry }, at) => found.findIndex((each) => each.entry === entry) === at);

  const bases: Candidate[] = [
    // Apertium lists a Romanian verb that it cannot translate under its first person.
    ...(lang === "ro" ? [] : tags).map(([, lemma, part]) => ({ lemma, part })),
    ...stems.map(([, lemma, family]) => ({ lemma, part: "", family })),
  ];
  const [base] = bases;
  return base && bases.every(({ lemma }) => lemma !== spelling) ? [analysisOf(base, undefined)] : [];
}

/** The most trusted first. */
function* attemptsAt(spelling: string, tags: readonly Tagged[], stems: readonly Stem[], lexicon: Lexicon) {
  const { lang } = lexicon;
  const headwords = (lemma: string, minSupport = 0): Candidate[] => {
    const entries = lexicon.spelled(lemma);
    const floor = Math.max(minSupport, ...entries.map(({ support }) => support / 5));
    return entries.filter((entry) => entry.support >= floor || entry.isWritten).map(({ part }) => ({ lemma, part }));
  };
  const tagged = tags.map(([, lemma, part]) => ({ lemma, part }));
  const inflected = stems
    .flatMap(([, stem, family]) => headwords(stem).map((headword) => ({ ...headword, family })))
    .filter(({ lemma, part }) => "nva".includes(part) && isSameCase(lemma, part, spelling));
  const wellKnown = headwords(spelling, WELL_KNOWN);
  // Täter is no plural of Tat.
  const guesses = () =>
    guessLemmas(lang, spelling).filter(
      ({ lemma, part }) => lemma.length > 1 && !wellKnown.some((own) => own.part === part),
    );

  const isThin = THINLY_ANALYSED.has(lang);
  if (tagged.length > 0) yield [...tagged, ...wellKnown, ...(isThin ? inflected : [])];
  else if (isThin) yield [...headwords(spelling), ...inflected, ...guesses()];
  yield [...headwords(spelling), ...inflected];
  yield tagged.flatMap(({ lemma }) => headwords(lemma));
  yield stems.flatMap(([, lemma, family]) => (lang in REFLEXIVE ? [{ lemma, part: "v", family }] : []));
  yield guesses();
  yield stems.flatMap(([, stem, family]) => guessLemmas(lang, stem).map((guess) => ({ ...guess, family })));
}

/** Where nouns take a capital, no other word's form has one. */
const isSameCase = (lemma: string, part: string, spelling: string) =>
  /^\p{Lu}/u.test(lemma) === /^\p{Lu}/u.test(spelling) && (part === "n" || !/^\p{Lu}/u.test(lemma));
