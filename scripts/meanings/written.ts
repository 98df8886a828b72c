// Reads the model-written translations, which overrule the sources'. Each file's first lines describe it.
import { existsSync, readdirSync } from "node:fs";
import { Failure } from "../failure.ts";
import { projectPath, readRows, readText, split } from "../words/files.ts";

const FOLDER = "data/sources/translations";

const PART = "[nvarpdeciu]";
const LINE = new RegExp(`^(\\S+) (?:-|(${PART})(?: =(\\S+))?(?: \\+([a-z+]+))?(?: ([^=+]+))?)$`);

/** One sense of a word in every language. A word after a ~ mostly means something else. */
export interface WrittenConcept {
  readonly part: string;
  readonly cells: ReadonlyMap<string, readonly string[]>;
}

/** Other words for a concept that the sources propose. */
export interface Correction extends WrittenConcept {
  /** An English word, and after a slash any word of the sense that is meant. */
  readonly concept: string;
}

/** One reading of some spellings. Without a part of speech, they have none. */
export interface WrittenReading {
  readonly spellings: readonly string[];
  readonly part: string | undefined;
  /** Without it, each spelling is a lemma. */
  readonly lemma: string | undefined;
  readonly form: readonly string[] | undefined;
  readonly concepts: readonly string[] | undefined;
}

export function readConcepts(): WrittenConcept[] {
  const files = readdirSync(projectPath(`${FOLDER}/concepts`)).sort();
  return files.flatMap((file) => {
    const [[, ...columns] = [], ...rows] = readRows(`${FOLDER}/concepts/${file}`);
    return rows.map(([part = "", ...cells]) => {
      if (cells.length !== columns.length) throw new Failure(`${file}: “${cells[0]}” has ${cells.length} cells.`);
      return { part, cells: new Map(columns.map((lang, at) => [lang, wordsIn(cells[at])])) };
    });
  });
}

export function readCorrections(langs: readonly string[]): Correction[] {
  return readRows(`${FOLDER}/corrections.txt`).map(([part = "", concept = "", ...cells]) => {
    const entries = cells.flatMap((cell) => {
      const [, codes = "", words] = /^(\S+) (.+)$/.exec(cell) ?? [];
      const own = codes.split(",");
      if (!own.every((lang) => langs.includes(lang))) throw new Failure(`corrections.txt: cannot read “${cell}”.`);
      return own.map((lang) => [lang, wordsIn(words)] as const);
    });
    return { part, concept, cells: new Map(entries) };
  });
}

export function readReadings(lang: string): WrittenReading[] {
  const file = `${FOLDER}/${lang}.txt`;
  const lines = existsSync(projectPath(file)) ? readText(file).match(/^[^#\s].*/gm) : [];
  return (lines ?? []).map((line) => {
    const [, spellings, part, lemma, form, concepts] = LINE.exec(line) ?? [];
    if (!spellings) throw new Failure(`${file}: cannot read “${line}”.`);
    const [forms, english] = [form?.split("+"), concepts?.split(";")];
    return {
      spellings: spellings.split(","),
      part,
      lemma: lemma?.replaceAll("_", " "),
      form: forms,
      concepts: english,
    };
  });
}

/** The English words that no vote may give to a harmless word. */
export const readRude = (): Set<string> =>
  new Set(split(readText(`${FOLDER}/rude.txt`).replace(/^#.*/gm, "")).map((word) => word.replaceAll("_", " ")));

const wordsIn = (cell = ""): string[] => cell.match(/[^;]+/g) ?? [];
