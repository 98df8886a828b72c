import { type FoldRule, fold, isSpellable, lettersOf, lowerCase } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import { MAX_WORD_LETTERS } from "../limits.ts";
import { hasTooManyMarks } from "../typed-text.ts";
import { Alphabet } from "./alphabet.ts";
import { AutomatonBuilder } from "./automaton-builder.ts";
import type { Contents } from "./contents.ts";
import { BASIC, COMMON, OFFENSIVE, packFlags } from "./flags.ts";
import { plainerRule } from "./plainer-rule.ts";
import { SpellingsBuilder } from "./spellings.ts";

/** A word with more to say about it than a plain string can. */
export interface Entry {
  /** As it is written, capitals and accents included. */
  readonly word: string;
  readonly common?: boolean;
  readonly offensive?: boolean;
  /** Among the first words that a learner meets. It makes the word `common` too. */
  readonly basic?: boolean;
}

export interface PackOptions {
  /** Fold the words by this built-in language's rule. */
  readonly lang?: string | undefined;
  /** Refuse a list whose automaton needs more nodes. Each takes about 150 bytes while the list is being packed. */
  readonly maxNodes?: number | undefined;
}

interface Packing extends PackOptions {
  readonly rule?: FoldRule;
}

/** Entries as parallel lists, since millions of small objects would take several times the memory. */
interface Entries {
  readonly written: string[];
  readonly flags: number[];
}

export function packWords(words: Iterable<string | Entry>, packing: Packing): Contents {
  const entries: Entries = { written: [], flags: [] };
  for (const word of words) {
    if (hasTooManyMarks(typeof word === "string" ? word : word.word)) continue;
    const entry: Entry = typeof word === "string" ? { word: lowerCase(word), common: true } : word;
    if (!isSpellable(entry.word)) continue;
    entries.written.push(entry.word.normalize("NFC"));
    entries.flags.push(
      (entry.basic ? BASIC | COMMON : 0) | (entry.common ? COMMON : 0) | (entry.offensive ? OFFENSIVE : 0),
    );
  }
  return packEntries(entries, packing);
}

function packEntries(entries: Entries, packing: Packing): Contents {
  const { lang, rule, maxNodes } = packing;
  const folded = entries.written.map((word) => fold(word, rule));
  if (folded.some((word) => word.length > MAX_WORD_LETTERS && lettersOf(word).length > MAX_WORD_LETTERS)) {
    throw new Refusal("too-large", (texts) => texts.wordTooLong({ limit: MAX_WORD_LETTERS }));
  }
  const alphabet = Alphabet.of(folded, rule?.alphabet);
  const order = alphabeticalOrder(folded, alphabet);

  const automaton = new AutomatonBuilder(alphabet, maxNodes);
  const spellings = new SpellingsBuilder(rule);
  const flags: number[] = [];
  for (let next = 0; next < order.length; ) {
    const word = folded[order[next]!]!;
    const forms = new Set<string>();
    let wordFlags = 0;
    for (; next < order.length && folded[order[next]!] === word; next++) {
      forms.add(entries.written[order[next]!]!);
      wordFlags |= entries.flags[order[next]!]!;
    }
    automaton.add(alphabet.encode(word)!);
    spellings.add(word, [...forms].sort());
    flags.push(wordFlags);
  }

  const plainer = lang === undefined ? plainerRule(alphabet.letters, rule) : undefined;
  return {
    words: flags.length,
    lang,
    rule,
    alphabet,
    automaton: automaton.finish(),
    flags: packFlags(flags),
    spellings: spellings.finish(),
    unaccented: plainer && packEntries(entries, { ...packing, rule: plainer }),
  };
}

/** The words' indexes, sorted as the alphabet sorts. */
function alphabeticalOrder(words: readonly string[], alphabet: Alphabet): number[] {
  const sortsByCode = alphabet.letters.every(
    (letter, index, all) => letter.length === 1 && letter > (all[index - 1] ?? ""),
  );
  const keys = sortsByCode ? words : words.map((word) => String.fromCharCode(...alphabet.encode(word)!));
  return keys.map((_, index) => index).sort((a, b) => (keys[a]! < keys[b]! ? -1 : keys[a] === keys[b] ? 0 : 1));
}
