// Guesses at a form's lemma, which count only where a dictionary has that lemma. Model-written.
import type { Lemma } from "./terms.ts";

/** A part of speech, a pattern, and what it may stand for in the lemma. */
type Rule = readonly [part: string, pattern: RegExp, ...replacements: string[]];

const RULES: Readonly<Record<string, readonly Rule[]>> = {
  de: [
    ["n", /^(\p{Lu}.+)[ens]$/u, "$1"],
    ["n", /^(\p{Lu}.+)(e[nrs]|ern|nen|se|sen|ses)$/u, "$1"],
    ["v", /^(\p{Ll}.+?)(e?s?t|e?te(st|n|t)?|e)$/u, "$1en", "$1n"],
    ["v", /^(\p{Ll}.+)(e|t|et|te)$/u, "$1en"],
    ["v", /^(\p{Ll}.+[^e])$/u, "$1en"],
    ["v", /^(\p{Ll}.+n)d(e[mnrs]?)?$/u, "$1"],
    ["v", /^(\p{Ll}*?)ge(.+?)e?t(e[mnrs]?)?$/u, "$1$2en", "$1$2n"],
    ["v", /^(\p{Ll}+)zu(.+n)$/u, "$1$2"],
    ["v", /^(\p{Ll}.+)le$/u, "$1eln"],
    ["a", /^(\p{Ll}.+)e[mnrs]?$/u, "$1", "$1e"],
    ["a", /^(\p{Ll}.+?)(er|e?st)e[mnrs]?$/u, "$1"],
    ["a", /^(\p{Ll}.+)([lr])e[mnrs]?$/u, "$1e$2"],
  ],
  nl: [
    ["n", /(s|n|en|eren)$/, ""],
    ["n", /en$/, ""],
    ["n", /heden$/, "heid"],
    ["n", /jes?$/, ""],
    ["n", /e?[tp]jes?$/, ""],
    ["v", /^(.+?)([td]e|[td]en|[td]|ende?)$/, "$1en"],
    ["v", /^(.+[^en])$/, "$1en"],
    ["v", /^(.+[td])t?$/, "$1en"],
    ["v", /^(.*?)ge(.+)[td]e?$/, "$1$2en"],
    ["v", /^(.*?)ge(.+[td])e?$/, "$1$2en"],
    ["v", /^(.*?)ge(.+en)$/, "$1$2"],
    ["a", /(s|ere?|ste?)$/, ""],
    ["a", /e$/, ""],
  ],
  es: [
    ["n", /e?c?it([oa])s?$/, "$1", "e", ""],
    ["n", /e?s$/, ""],
    ["a", /(ísim|it)[oa]s?$/, "o", "e"],
    ["v", /(?<=[aei]r)(me|te|se|nos|os)?(l[aoe]s?)?$/, ""],
  ],
  it: [
    ["n", /(in|ett)[oi]$/, "o", "e"],
    ["n", /(in|ett)[ae]$/, "a"],
    ["a", /h?issim[aeio]$/, "o", "e"],
    ["v", /(?<=[aei]r)([mtcvs][ie]|gli|glie)?(l[aeio]|ne)?$/, "e"],
    ["n", /(?<=[lnr])$/, "e", "o"],
  ],
  pt: [["n", /z?inh([oa])s?$/, "$1", ""]],
  cs: [
    ["v", /(l[aioy]?|n[aoy]?)$/, "t"],
    ["v", /[áí](m|š|me|te)?$|ají$/, "at", "it", "et", "ět"],
    ["v", /uj(i|u|e|eš|eme|ete|í)$/, "ovat"],
    ["a", /(á|é|í|ou|ého|ému|ém|ým|ých|ými)$/, "ý"],
    ["n", /(a|e|ě|i|u|y|ů|em|ou|ech|ách|ám|ům|ami)$/, "", "a", "o", "e"],
  ],
};

/** The ways in which a guess may be spelled, where an ending changes the stem. */
const RESPELLINGS: Readonly<Record<string, (guess: string) => string[]>> = {
  de: (guess) => [guess.replace(/[äöü](?=[^äöü]*$)/i, (vowel) => vowel.normalize("NFD").charAt(0))],
  nl: (guess) => {
    const opened = guess.replace(/([aeou])\1([^aeiou]en)$/, "$1$2");
    const closed = guess.replace(/v$/, "f").replace(/z$/, "s");
    return [
      opened,
      opened.replace(/fen$/, "ven").replace(/sen$/, "zen"),
      guess.replace(/(?<![aeiou])([aeiou])([^aeiou])en$/, "$1$2$2en"),
      closed,
      closed.replace(/(?<![aeiou])([aeou])([^aeiou])$/, "$1$1$2"),
      guess.replace(/([^aeiou])\1$/, "$1"),
    ];
  },
};

export function guessLemmas(lang: string, form: string): Lemma[] {
  return (RULES[lang] ?? []).flatMap(([part, pattern, ...replacements]) => {
    const guesses = pattern.test(form) ? replacements.map((replacement) => form.replace(pattern, replacement)) : [];
    const spelled = guesses.flatMap((guess) => [guess, ...(RESPELLINGS[lang]?.(guess) ?? [])]);
    return [...new Set(spelled)].map((lemma) => ({ lemma, part }));
  });
}

/** How a lemma ends. Some dictionaries list inflected words too, and give no part of speech to tell them by. */
const LEMMA_ENDINGS: Readonly<Record<string, Readonly<Record<string, RegExp>>>> = {
  cs: { v: /(t|ci)( |$)/, a: /([ýí]|ův|in)$/, n: /(?<!ovat|ovit|nout|[a-z]{3}ý)$/ },
  hr: { v: /[tć]i( |$)/, a: /(?<![aeu]|[^aei]o|..[oi]m|..ih|..og|[ai]ti)$/, n: /(?<![aei]ti)$/ },
  pl: { v: /[ćc]( |$)/ },
  ru: { v: /(ть|чь|ти)(с[яь])?( |$)/ },
  es: { v: /[aeií]r(se)?( |$)/ },
  pt: { v: /[aeioô]r(-se)?( |$)/ },
  de: { v: /n$/ },
};

export const mayBeLemma = (lang: string, text: string, part: string): boolean =>
  LEMMA_ENDINGS[lang]?.[part]?.test(text) ?? true;
