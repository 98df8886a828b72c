import { readFileSync } from "node:fs";
import { AffixFile } from "./affixes.ts";

/** A word with all its forms. */
export interface Family {
  readonly lemma: string;
  readonly forms: readonly string[];
  /** The forms with which it starts a compound. */
  readonly heads?: readonly string[];
}

/** Hunspell lets a suffix take one more. */
const MAX_SUFFIXES = 2;

/** A spelling checker's dictionary: `PATH.dic`, with `PATH.aff` beside it. */
export class Hunspell {
  readonly #entries: string[];
  readonly #affixes: AffixFile;
  readonly #isNoWord;
  readonly #needsAffix;
  readonly #isPartOnly;
  readonly #startsCompounds;

  constructor(path: string) {
    const affixes = readFileSync(path.replace(/dic$/, "aff"));
    const decoder = new TextDecoder(/SET (\S+)/.exec(affixes.toString("latin1"))?.[1]);
    const decode = (bytes: Uint8Array) => decoder.decode(bytes).replaceAll("ĳ", "ij");
    this.#entries = decode(readFileSync(path)).split("\n").slice(1);
    this.#affixes = new AffixFile(decode(affixes));
    this.#isNoWord = this.#affixes.marks("FORBIDDENWORD");
    this.#needsAffix = this.#affixes.marks("NEEDAFFIX");
    this.#isPartOnly = this.#affixes.marks("ONLYINCOMPOUND");
    this.#startsCompounds = this.#affixes.marks("COMPOUNDBEGIN", "COMPOUNDFLAG");
  }

  *families(): Generator<Family> {
    for (const entry of this.#entries) {
      const [, stem, flags] = /^([\p{L}·]+)(?:\/(\S*))?(?:\s*$|\t| \w\w:| #)/u.exec(entry) ?? [];
      // An irregular form may be an entry of its own that names its lemma.
      const lemma = /(?:\sst:|\[\$)(\p{L}+)/u.exec(entry)?.[1];
      if (stem) yield this.inflect(stem, flags, lemma);
    }
  }

  /** The family that a stem has with these flags. */
  inflect(stem: string, flagText = "", lemma = stem): Family {
    const stemFlags = this.#affixes.flagsIn(flagText);
    const forms = new Set<string>();
    const heads: string[] = [];
    if (this.#isNoWord(stemFlags)) return { lemma, forms: [] };
    const isPart = this.#isPartOnly(stemFlags);
    const { prefixes, suffixes } = this.#affixes;
    const prefixesOf = (flags: readonly string[]) => flags.flatMap((flag) => prefixes.get(flag) ?? []);
    const stemPrefixes = prefixesOf(stemFlags);

    const keep = (form: string, flags: readonly string[]) => {
      if (this.#needsAffix(flags) || this.#isNoWord(flags)) return;
      if (this.#startsCompounds(flags)) heads.push(form);
      if (!isPart && !this.#isPartOnly(flags)) forms.add(form);
    };
    const addSuffixes = (form: string, flags: readonly string[], room: number, takesPrefixes: boolean) => {
      keep(form, flags);
      for (const flag of room > 0 ? flags : []) {
        const affixes = suffixes.get(flag);
        affixes?.apply(form, (longer, next) => {
          addSuffixes(longer, next, room - 1, takesPrefixes);
          if (!takesPrefixes || !affixes.combines || this.#isPartOnly(next)) return;
          for (const prefix of [...stemPrefixes, ...prefixesOf(next)]) if (prefix.combines) prefix.apply(longer, keep);
        });
      }
    };
    addSuffixes(stem, stemFlags, MAX_SUFFIXES, true);
    // A prefix may bring suffixes of its own: kilo-gramme-s.
    for (const prefix of stemPrefixes) prefix.apply(stem, (longer, next) => addSuffixes(longer, next, 1, false));
    return { lemma, forms: [...forms], heads };
  }
}
