// The model-written translations in `written/`, which take the place of the sources'.
import { existsSync } from "node:fs";
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { projectPath, readRows, readText } from "../words/files.ts";
import { type Graph, kindOf, type Word } from "./graph.ts";

const FOLDER = "data/sources/translations";

export interface Lemma {
  readonly lemma: string;
  /** A letter of `PART_LETTERS`. */
  readonly part: string;
}

/** By language, the words for one idea. */
type Concept = ReadonlyMap<string, readonly string[]>;

export class Written {
  /** By the word, the rows in which it comes first in its cell. */
  readonly #concepts = new Map<Word, Concept[]>();
  readonly #english = new Map<Word, string[]>();
  readonly #parts = new Map<Word, string>();
  readonly #readings = new Map<string, Lemma[]>();
  readonly #graph: Graph;

  constructor(graph: Graph, langs: readonly string[]) {
    this.#graph = graph;
    for (const lang of langs) this.#readLanguage(lang);
    for (const { part, row } of readTable("concepts.txt")) {
      for (const lang of row.keys()) this.#addConcept(lang, part, row, lang === ENGLISH && !"nva".includes(part));
    }
    for (const { part, row } of readTable("from-english.txt")) this.#addConcept(ENGLISH, part, row, true);
  }

  translations(word: Word, into: string): string[] | undefined {
    const english = this.#english.get(word);
    if (english && into === ENGLISH) return english;
    const rows = this.#conceptsOf(word, english);
    const cells = rows.map((row) => row.get(into) ?? []);
    const words = new Set([...cells.flatMap((cell) => cell.slice(0, 1)), ...(cells[0] ?? [])]);
    return words.size > 0 ? [...words] : undefined;
  }

  /** The word's part of speech, if its translation is written. */
  partOf(word: Word): string | undefined {
    return this.#parts.get(word);
  }

  /** The readings of a spelling, if they are written. */
  readings(lang: string, spelling: string): readonly Lemma[] | undefined {
    return this.#readings.get(`${lang} ${spelling}`);
  }

  #addConcept(lang: string, part: string, row: Concept, isReading: boolean): void {
    const [text = ""] = row.get(lang) ?? [];
    const word = this.#add(lang, text, part);
    if (isReading && !this.#concepts.has(word)) this.#addReading(lang, text, { lemma: text, part });
    this.#concepts.set(word, [...(this.#concepts.get(word) ?? []), row]);
  }

  #addReading(lang: string, spelling: string, reading: Lemma): void {
    this.#readings.set(`${lang} ${spelling}`, [...(this.readings(lang, spelling) ?? []), reading]);
  }

  /** A small word goes by its English alone, since no vote on it can be trusted. */
  #conceptsOf(word: Word, english: readonly string[] | undefined) {
    const own = this.#concepts.get(word) ?? [];
    if (!english) return own;
    const agreeing = own.filter((row) => row.get(ENGLISH)?.[0] === english[0]);
    if (agreeing.length > 0 || !["small", "r"].includes(kindOf(word.part))) return agreeing;
    const rows = english.map((text) => {
      const kinds = [this.#graph.find(ENGLISH, text, word.part), ...this.#graph.spelled(ENGLISH, text)];
      return kinds.flatMap((each) => (each && !"nv".includes(each.part) && this.#concepts.get(each)) || [])[0];
    });
    return rows[0] ? rows.filter((row) => row !== undefined) : [];
  }

  /** A line is `spellings part English`, or `spellings part =lemma`. */
  #readLanguage(lang: string): void {
    const file = `${FOLDER}/${lang}.txt`;
    const lines = existsSync(projectPath(file)) ? readText(file).match(/^[^#\s].*/gm) : [];
    for (const line of lines ?? []) {
      const [, spellings = "", part, lemma, english] = /^(\S+) ([nvarpdeciu]) (?:=(\S+)|([^=]+))$/.exec(line) ?? [];
      if (!part) throw new Error(`${file}: cannot read "${line}".`);
      for (const spelling of spellings.split(",")) {
        this.#addReading(lang, spelling, { lemma: lemma ?? spelling, part });
        if (english) this.#english.set(this.#add(lang, spelling, part), english.split(";"));
      }
    }
  }

  #add(lang: string, text: string, part: string): Word {
    const word = this.#graph.add(lang, text, part);
    if (!this.#parts.has(word)) this.#parts.set(word, part);
    return word;
  }
}

function readTable(name: string): { part: string; row: Concept }[] {
  const [[, ...columns] = [], ...rows] = readRows(`${FOLDER}/${name}`);
  return rows.map(([part = "", ...cells]) => {
    if (cells.length !== columns.length) throw new Error(`${FOLDER}/${name}: ${cells[0]} has ${cells.length} cells.`);
    return { part, row: new Map(columns.map((lang, at) => [lang, cells[at]?.match(/[^;]+/g) ?? []])) };
  });
}
