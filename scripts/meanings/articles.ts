// The article that tells a learner a noun's gender.
import type { Tagged } from "./sources/apertium.ts";
import { germanGenders } from "./sources/ding.ts";

/** By Apertium's tag. `mf` is either gender, but in Dutch the common one. */
const ARTICLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  fr: { m: "le", f: "la" },
  es: { m: "el", f: "la" },
  it: { m: "il", f: "la" },
  de: { m: "der", f: "die", n: "das" },
  nl: { m: "de", f: "de", mf: "de", nt: "het" },
  pt: { m: "o", f: "a" },
  ca: { m: "el", f: "la" },
  sv: { ut: "en", nt: "ett" },
  da: { ut: "en", nt: "et" },
  nb: { m: "en", f: "en", nt: "et" },
  ro: { m: "un", mf: "un", nt: "un", f: "o" },
};

/** Where the noun's start changes its article. An l' hides the gender, so the indefinite article stands in for it. */
const BEFORE: Readonly<Record<string, readonly (readonly [RegExp, Readonly<Record<string, string>>])[]>> = {
  fr: [[/^[aeiouhàâéèêîôœ]/, { m: "un", f: "une" }]],
  ca: [[/^[aeiouhàéèíóòú]/, { m: "un", f: "una" }]],
  it: [
    [/^[aeiouh]/, { m: "un", f: "un’" }],
    [/^(s[^aeiouàèéìòù]|[xyz]|gn|ps|pn)/, { m: "lo" }],
  ],
  es: [[/^(h?á|h?a[^aeiouáéíóú]+(a|ua|ia|e)$)/, { f: "el" }]],
};

/** Dutch endings that settle the gender of a noun that Apertium lacks. */
const DUTCH_ENDINGS = [
  [/(.{2}[^n]je|tje|isme)$/, "nt"],
  [/.{4}(ing|heid|tie|teit)$/, "mf"],
] as const;

export function articleFinder(lang: string, tagged: readonly Tagged[]): (noun: string) => string | undefined {
  const genders = lang === "de" ? germanGenders() : gendersIn(tagged);
  return (noun) => {
    const byEnding = lang === "nl" ? DUTCH_ENDINGS.find(([ending]) => ending.test(noun))?.[1] : undefined;
    const gender = genders.get(noun) ?? byEnding ?? "";
    return BEFORE[lang]?.find(([start]) => start.test(noun))?.[1][gender] ?? ARTICLES[lang]?.[gender];
  };
}

/** A noun with two genders (le livre, la livre) gets none, and nor does one with no singular. */
function gendersIn(tagged: readonly Tagged[]): Map<string, string> {
  const genders = new Map<string, string>();
  for (const [form, lemma, part, tags] of tagged) {
    const gender = /<(m|f|mf|nt|ut)>/.exec(tags)?.[1];
    if (part !== "n" || form !== lemma || !gender || tags.includes("<pl>")) continue;
    genders.set(lemma, (genders.get(lemma) ?? gender) === gender ? gender : "");
  }
  return genders;
}
