// How a spelling differs from its lemma: plural, past and so on.
import { FORMS, type Form } from "../../src/engine/meanings/definition.ts";
import { DROP_ACCENTS, fold } from "../../src/languages/fold.ts";
import type { Lemma } from "./terms.ts";

/** Apertium's tags for each form, and the parts of speech in which they tell a learner something. */
const TAGS: Readonly<Partial<Record<Form, readonly [parts: string, tags: RegExp]>>> = {
  plural: ["na", /<pl>/],
  feminine: ["a", /<f>/],
  past: ["v", /<(past|pii|ifi|pis|pret|pmp|lp|aor)>/],
  future: ["v", /<(fti|fts|fut)>/],
  participle: ["v", /<(pp|pprs|supn)>/],
  comparative: ["ar", /<comp>/],
  superlative: ["ar", /<sup>/],
  diminutive: ["n", /<dim>/],
};

/** Where Apertium has no analysis, the endings that leave no doubt. Model-written. */
const ENDINGS: Readonly<Record<string, readonly (readonly [part: string, Form, spelling: RegExp, lemma?: RegExp])[]>> =
  {
    de: [
      ["v", "participle", /^(ab|an|auf|aus|ein|mit|vor|zu)?ge.+(t|en)$|end$/, /^(?!ge)/],
      ["v", "past", /te(st|n|t)?$/, /[^t]e?n$/],
      ["a", "comparative", /er(e[mnrs]?)$/, /(?<!er)$/],
      ["a", "superlative", /ste[mnrs]?$/, /(?<!ste?)$/],
      ["n", "plural", /(n|er)$/, /(e|ung|heit|keit|ion)$/],
      ["n", "plural", /[äöüÄÖÜ]/, /^[^äöüÄÖÜ]+$/],
    ],
    nl: [
      ["v", "participle", /^(aan|af|in|op|uit)?ge.+[tdn]$|end$/, /^(?!ge)/],
      ["v", "past", /[td]en?$/, /[^td]en$/],
      ["n", "diminutive", /jes?$/, /(?<!je)$/],
      ["n", "plural", /(en|s)$/],
    ],
    cs: [
      ["v", "past", /l[aioy]?$/, /(?<!l[aie]t)$/],
      ["a", "comparative", /^(?!nej).*ší$/, /(?<!ší)$/],
      ["a", "superlative", /^nej.*ší$/],
    ],
    es: [["n", "diminutive", /it[oa]s?$/, /(?<!it[oa])$/]],
    it: [["n", "diminutive", /(in|ett)[aeio]$/, /(?<!(in|ett)[aeio])$/]],
    pt: [["n", "diminutive", /inh[oa]s?$/, /(?<!inh[oa])$/]],
  };

/** The start that turns a word into its opposite, and that its lemma drops. */
const NEGATIONS: Readonly<Record<string, string>> = { cs: "ne", pl: "nie", hr: "ne", ro: "ne", ru: "не" };

/** `tagLists` has Apertium's tags for each analysis as this lemma. Only what all of them say is kept. */
export function formOf(lang: string, spelling: string, reading: Lemma, tagLists: readonly string[]): Form[] {
  if (spelling === reading.lemma) return [];
  const forms = tagLists.length > 0 ? byTags(reading.part, tagLists) : byEnding(lang, spelling, reading);
  return isNegative(lang, spelling, reading) ? [...forms, "negative"] : forms;
}

function byTags(part: string, tagLists: readonly string[]): Form[] {
  const each = tagLists.map((tags) =>
    FORMS.filter((form) => TAGS[form]?.[0].includes(part) && TAGS[form][1].test(tags)),
  );
  const shared = FORMS.filter((form) => each.every((forms) => forms.includes(form)));
  // "Walked" is a past tense or a past participle.
  const isPast = part === "v" && shared.length === 0 && each.every((forms) => forms.length > 0);
  return isPast && each.flat().includes("past") && !each.flat().includes("future") ? ["past"] : shared;
}

function byEnding(lang: string, spelling: string, { lemma, part }: Lemma): Form[] {
  const rules = (ENDINGS[lang] ?? []).filter(
    ([own, , ending, lemmas]) => own === part && ending.test(spelling) && (lemmas?.test(lemma) ?? true),
  );
  return rules.slice(0, part === "n" ? undefined : 1).map(([, form]) => form);
}

function isNegative(lang: string, spelling: string, { lemma, part }: Lemma): boolean {
  const negation = NEGATIONS[lang];
  if (!negation || !spelling.startsWith(negation) || !"nvar".includes(part)) return false;
  if (lang === "cs" && part !== "v" && spelling.startsWith("nej") && !lemma.startsWith("j")) return false;
  // The ne of nesl is that of nést, and the ne of nenechal is not.
  const start = fold(lemma, lang === "ru" ? undefined : DROP_ACCENTS).replace("ё", "е");
  return !start.startsWith(negation) || spelling.startsWith(negation + lemma.slice(0, negation.length + 1));
}
