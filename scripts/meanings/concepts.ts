// The concepts: the senses of English words, each with its words in the other languages.
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { Failure } from "../failure.ts";
import { EVERY_FAMILY, kindOf, type Proposed } from "./terms.ts";
import type { Proposals } from "./vote/proposals.ts";
import type { Correction, WrittenConcept } from "./written.ts";

/** A proposed sense is the same as a written one if this share of its languages agree. */
const SAME_SENSE = 0.25;

export interface Concept {
  readonly english: string;
  readonly part: string;
  /** By language, the best first. */
  readonly words: Record<string, readonly Proposed<string>[]>;
  /** The languages whose words are written. */
  readonly written: Set<string>;
}

export class Concepts {
  /** By English word, its senses in every part of speech. Within one, the most usual comes first. */
  readonly #senses = new Map<string, Concept[]>();
  readonly #proposed: readonly Concept[];
  readonly #ofRows = new Map<WrittenConcept, Concept[]>();
  readonly #inRows = new Set<Concept>();

  constructor(proposals: Proposals["concepts"], rows: readonly WrittenConcept[]) {
    // A word's own row comes before one in which it is a synonym.
    for (const place of [0, 1, 2]) for (const row of rows) this.#addRow(row, place);
    const written = new Map(Array.from(this.#senses, ([english, senses]) => [english, [...senses]]));
    this.#proposed = proposals.map(([english, part, words]) => {
      const rivals = (written.get(english) ?? []).filter((rival) => kindOf(rival.part) === kindOf(part));
      const overlaps = rivals.map((rival) => overlapOf(words, rival));
      const most = Math.max(...overlaps);
      // No vote on a small word can be trusted.
      const same = most >= SAME_SENSE || !"nva".includes(part) ? rivals[overlaps.indexOf(most)] : undefined;
      if (!same) return this.#add({ english, part, words, written: new Set() });
      for (const [lang, own] of Object.entries(words)) same.words[lang] ??= own;
      return same;
    });
  }

  /** The concept that took the place of a proposed one. */
  proposedAt(place: number): Concept {
    return this.#proposed[place] as Concept;
  }

  /** One for each of the row's English words. */
  ofRow(row: WrittenConcept): readonly Concept[] {
    return this.#ofRows.get(row) ?? [];
  }

  /** Dictionaries differ on the parts of small words, adverbs and adjectives, so the nearest one will do. */
  sensesOf(english: string, part: string): Concept[] {
    const all = this.#senses.get(english) ?? [];
    const isSmall = !"nva".includes(part);
    const attempts = [
      (each: Concept) => each.part === part && (!isSmall || each.written.size > 0),
      (each: Concept) => isSmall && !"nv".includes(each.part) && each.written.size > 0,
      (each: Concept) => kindOf(each.part) === kindOf(part),
      (each: Concept) => !"nv".includes(part) && !"nv".includes(each.part),
    ];
    return attempts.map((fits) => all.filter(fits)).find(({ length }) => length > 0) ?? [];
  }

  /** The sense that `letter/Buchstabe` names, or else the one that `prefer` picks, or else the first. */
  named(name: string, part: string, prefer: (concept: Concept) => boolean = () => false): Concept {
    const [english = "", anchor] = name.split("/");
    const senses = this.sensesOf(english, part);
    const hasAnchor = ({ words }: Concept) => Object.values(words).some(([first]) => first?.[0] === anchor);
    const sense = senses.find(anchor ? hasAnchor : prefer) ?? senses[0];
    if (sense) return sense;
    // Few languages join a preposition to its article, so the others get the preposition.
    const [plain] = this.sensesOf(english.replace(/ (the|a)$/, ""), "e");
    return this.#add({ english, part, words: { ...plain?.words }, written: new Set(plain?.written) });
  }

  /** The senses of its English word in its part of speech, itself among them. */
  siblingsOf(concept: Concept): Concept[] {
    return (this.#senses.get(concept.english) ?? []).filter(({ part }) => part === concept.part);
  }

  /** Its part of speech, and its place among that part's senses unless it is the first: `n2`. */
  labelOf(concept: Concept): string {
    const place = this.siblingsOf(concept).indexOf(concept);
    return place > 0 ? `${concept.part}${place + 1}` : concept.part;
  }

  /** A word that is wrong for one sense is taken from the other proposed senses too. */
  correct({ concept: name, part, cells }: Correction): Concept {
    const concept = this.named(name, part);
    // Other lemmas rely on a row's sense: once "nail" is made a clou, so is every language's fingernail.
    if (this.#inRows.has(concept)) throw new Failure(`corrections.txt: “${name}” has a row in concepts. Change that.`);
    for (const [lang, words] of cells) {
      const wrong = concept.words[lang]?.[0]?.[0];
      const alike = this.sensesOf(concept.english, part).filter(
        (each) => !name.includes("/") && !each.written.has(lang) && each.words[lang]?.[0]?.[0] === wrong,
      );
      for (const each of [concept, ...alike]) write(each, lang, words);
    }
    return concept;
  }

  #addRow(row: WrittenConcept, place: number): void {
    const english = row.cells.get(ENGLISH)?.[place];
    if (!english) return;
    const concept = this.#add({ english, part: row.part, words: {}, written: new Set() });
    for (const [lang, words] of row.cells) if (lang !== ENGLISH && words.length > 0) write(concept, lang, words);
    this.#ofRows.set(row, [...this.ofRow(row), concept]);
    this.#inRows.add(concept);
  }

  #add(concept: Concept): Concept {
    if (!this.#senses.get(concept.english)?.push(concept)) this.#senses.set(concept.english, [concept]);
    return concept;
  }
}

function write(concept: Concept, lang: string, words: readonly string[]): void {
  concept.words[lang] = words.map((word) => [word.replace("~", ""), EVERY_FAMILY]);
  concept.written.add(lang);
}

function overlapOf(words: Concept["words"], rival: Concept): number {
  const cells = Object.entries(words);
  const shared = cells.filter(([lang, [first]]) => rival.words[lang]?.some(([text]) => text === first?.[0]));
  return shared.length / Math.max(1, cells.length);
}
