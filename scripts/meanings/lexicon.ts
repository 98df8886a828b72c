// One language's lemmas with their concepts: what the sources propose, overruled by what is written.
import { FORMS, type Form } from "../../src/engine/meanings/definition.ts";
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { Failure } from "../failure.ts";
import type { Concept, Concepts } from "./concepts.ts";
import { mayBeLemma } from "./endings.ts";
import { EVERY_FAMILY, kindOf, type Lemma, type Proposed } from "./terms.ts";
import type { Proposals } from "./vote/proposals.ts";
import type { WrittenConcept, WrittenReading } from "./written.ts";

/** A lemma with one kind of part of speech. */
export interface Entry {
  readonly text: string;
  /** A letter of `PART_LETTERS`. */
  part: string;
  /** How well the sources know it. */
  readonly support: number;
  /** The best first. */
  meanings: readonly Proposed<Concept>[];
  isWritten: boolean;
}

/** A reading that is written, and so comes before any other of its spelling. */
export interface Pin extends Lemma {
  readonly form: readonly Form[] | undefined;
}

export class Lexicon {
  readonly lang: string;
  readonly #concepts: Concepts;
  readonly #entries = new Map<string, Entry[]>();
  readonly #pins = new Map<string, Pin[]>();

  constructor(lang: string, proposed: Proposals["lemmas"][string], concepts: Concepts) {
    this.lang = lang;
    this.#concepts = concepts;
    for (const [text, part, support, places] of proposed) {
      if (!mayBeLemma(lang, text, part)) continue;
      const meanings = places.map(([place, families]) => [this.#senseOf(text, place), families] as const);
      this.#add({ text, part, support, meanings, isWritten: false });
    }
  }

  all(): Entry[] {
    return [...this.#entries.values()].flat();
  }

  spelled(text: string): readonly Entry[] {
    return this.#entries.get(text) ?? [];
  }

  find(text: string, part: string): Entry | undefined {
    const entries = this.spelled(text);
    return entries.find((entry) => entry.part === part) ?? entries.find((entry) => kindOf(entry.part) === kindOf(part));
  }

  /** The readings of a spelling, if they are written. */
  pinsOf(spelling: string): readonly Pin[] | undefined {
    return this.#pins.get(spelling);
  }

  /** A row is the meaning of the first word in each of its cells, and then one meaning of the others. */
  takeRows(rows: readonly WrittenConcept[]): void {
    const cellOf = (row: WrittenConcept) => row.cells.get(this.lang) ?? [];
    for (const row of rows) {
      const [first = "~"] = cellOf(row);
      if (first.startsWith("~")) continue;
      const entry = this.#entryOf(first, row.part);
      const own = this.#concepts.ofRow(row).map((concept) => [concept, EVERY_FAMILY] as const);
      if (this.lang === ENGLISH && !"nva".includes(row.part) && !entry.isWritten) this.#pin(first, first, row.part);
      if (!entry.isWritten) Object.assign(entry, { part: row.part, meanings: [], isWritten: true });
      entry.meanings = [...entry.meanings, ...own];
    }
    for (const row of rows) {
      const [concept] = this.#concepts.ofRow(row);
      if (concept) this.offer(cellOf(row), concept);
    }
  }

  /** Gives the concept to those of its written words that the sources have no meaning for. */
  offer(words: readonly string[], concept: Concept): void {
    for (const word of words) {
      const text = word.replace("~", "");
      const entry = this.find(text, concept.part) ?? this.#entryOf(text, concept.part);
      if (entry.meanings.length === 0) entry.meanings = [[concept, EVERY_FAMILY]];
    }
  }

  takeReadings(readings: readonly WrittenReading[]): void {
    for (const reading of readings) {
      for (const spelling of reading.spellings) this.#takeReading(spelling, reading);
    }
  }

  /** The vote often gives a word the first sense of its English, though another sense is written with that word. */
  #senseOf(text: string, place: number): Concept {
    const proposed = this.#concepts.proposedAt(place);
    const has = ({ words }: Concept) => words[this.lang]?.some(([own]) => own === text);
    const written = this.#concepts.siblingsOf(proposed).filter((each) => each.written.has(this.lang));
    return (!has(proposed) && written.find(has)) || proposed;
  }

  #takeReading(spelling: string, { part, lemma = spelling, form, concepts }: WrittenReading): void {
    if (!part) return void this.#pins.set(spelling, []);
    this.#pin(spelling, lemma, part, form?.map(formNamed));
    if (!concepts) return;
    const entry = this.#entryOf(lemma, part);
    const isOwn = (concept: Concept) =>
      entry.meanings.some(([own]) => own === concept) || !!concept.words[this.lang]?.some(([text]) => text === lemma);
    const meanings = concepts.map((name) => [this.#concepts.named(name, part, isOwn), EVERY_FAMILY] as const);
    Object.assign(entry, { part, meanings, isWritten: true });
  }

  #pin(spelling: string, lemma: string, part: string, form?: readonly Form[]): void {
    const others = (this.pinsOf(spelling) ?? []).filter((pin) => pin.lemma !== lemma || pin.part !== part);
    this.#pins.set(spelling, [...others, { lemma, part, form }]);
  }

  /** Where they are written, a small word's parts of speech are apart: le is "the", and "him" besides. */
  #entryOf(text: string, part: string): Entry {
    const found = this.find(text, part);
    if (found && (found.part === part || !found.isWritten)) return found;
    return this.#add({ text, part, support: 1, meanings: [], isWritten: false });
  }

  #add(entry: Entry): Entry {
    if (!this.#entries.get(entry.text)?.push(entry)) this.#entries.set(entry.text, [entry]);
    return entry;
  }
}

function formNamed(name: string): Form {
  const form = FORMS.find((each) => each === name);
  if (!form) throw new Failure(`There is no form “${name}”.`);
  return form;
}
