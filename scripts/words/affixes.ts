// Hunspell's affix files, as far as listing a dictionary's words needs them: https://man.archlinux.org/man/hunspell.5

/** One way to change a word's start or end. */
export interface Affix {
  readonly strip: string;
  readonly add: string;
  /** The flags of the word that it makes. */
  readonly flags: readonly string[];
}

interface Condition {
  readonly whole: RegExp;
  /** Its outermost letters, which rule out most words. */
  readonly edge: RegExp;
  readonly affixes: Affix[];
}

const EDGE_LETTERS = 2;

/** The prefixes or the suffixes of one flag. */
export class AffixClass {
  readonly #conditions = new Map<string, Condition>();
  readonly #byEdge = new Map<string, Condition[]>();

  constructor(
    private readonly isPrefix: boolean,
    /** Whether it may stand on a word that has an affix at the other end. */
    readonly combines: boolean,
  ) {}

  add(condition: string, affix: Affix): void {
    const letters = condition.replace(/[-()*+?\\]/g, "\\$&").match(/\[.*?\]|\\?./g) ?? [];
    const anchored = (some: string[]) => new RegExp(this.isPrefix ? `^${some.join("")}` : `${some.join("")}$`);
    const known = this.#conditions.get(condition);
    if (known) known.affixes.push(affix);
    else {
      const edge = anchored(this.isPrefix ? letters.slice(0, EDGE_LETTERS) : letters.slice(-EDGE_LETTERS));
      this.#conditions.set(condition, { whole: anchored(letters), edge, affixes: [affix] });
    }
  }

  /** Calls back with each word that these affixes make of this one. */
  apply(word: string, each: (form: string, flags: readonly string[]) => void): void {
    for (const { whole, affixes } of this.#conditionsFor(word)) {
      if (!whole.test(word)) continue;
      for (const { strip, add, flags } of affixes) {
        if (this.isPrefix && word.startsWith(strip)) each(add + word.slice(strip.length), flags);
        if (!this.isPrefix && word.endsWith(strip)) each(word.slice(0, word.length - strip.length) + add, flags);
      }
    }
  }

  #conditionsFor(word: string): Condition[] {
    const letters = this.isPrefix ? word.slice(0, EDGE_LETTERS) : word.slice(-EDGE_LETTERS);
    const conditions =
      this.#byEdge.get(letters) ?? [...this.#conditions.values()].filter(({ edge }) => edge.test(letters));
    this.#byEdge.set(letters, conditions);
    return conditions;
  }
}

export class AffixFile {
  readonly prefixes = new Map<string, AffixClass>();
  readonly suffixes = new Map<string, AffixClass>();
  readonly #settings = new Map<string, string>();
  /** Sets of flags that entries name by number. The first line only counts the others, so they start at 1. */
  readonly #aliases: string[] = [];

  constructor(text: string) {
    for (const line of text.split("\n")) {
      const [keyword = "", ...fields] = line.trim().split(/\s+/);
      if (keyword === "PFX" || keyword === "SFX") this.#readAffix(keyword === "PFX", fields);
      else if (keyword === "AF") this.#aliases.push(fields[0] ?? "");
      else this.#settings.set(keyword, fields[0] ?? "");
    }
  }

  flagsIn(text = ""): string[] {
    const flags = this.#aliases[Number(text || Number.NaN)] ?? text;
    const kind = this.#settings.get("FLAG");
    return flags.match(kind === "num" ? /\d+/g : kind === "long" ? /../g : /./gu) ?? [];
  }

  /** A test for the flags that these settings name, such as `NEEDAFFIX`. */
  marks(...settings: string[]): (flags: readonly string[]) => boolean {
    const marks = settings.flatMap((setting) => this.#settings.get(setting) ?? []);
    return (flags) => marks.some((mark) => flags.includes(mark));
  }

  #readAffix(isPrefix: boolean, [flag = "", strip = "", addition = "", condition = "."]: string[]): void {
    const classes = isPrefix ? this.prefixes : this.suffixes;
    const affixes = classes.get(flag);
    if (!affixes) return void classes.set(flag, new AffixClass(isPrefix, strip === "Y"));
    const [add = "", flags] = addition.split("/");
    // Most of a Romance dictionary's forms have an apostrophe or a hyphen. They are dropped before they multiply.
    if (!/^(0|[\p{L}·]*)$/u.test(add)) return;
    affixes.add(condition, {
      strip: strip === "0" ? "" : strip,
      add: add === "0" ? "" : add,
      flags: this.flagsIn(flags),
    });
  }
}
