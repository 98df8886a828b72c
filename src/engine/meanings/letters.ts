// The letters that stand for parts of speech and for forms in a table.
import { FORMS, type Form, PARTS_OF_SPEECH, type PartOfSpeech } from "./definition.ts";

/** One for each of `PARTS_OF_SPEECH`. */
const PART_LETTERS = "nvarpdeciu";

/** One for each of `FORMS`. */
const FORM_LETTERS = "sfpwgcxnd";

export const letterOf = (part: PartOfSpeech): string => PART_LETTERS.charAt(PARTS_OF_SPEECH.indexOf(part));

export const partOfSpeechOf = (letter = ""): PartOfSpeech => PARTS_OF_SPEECH[PART_LETTERS.indexOf(letter)] ?? "noun";

export const lettersOfForms = (forms: readonly Form[]): string =>
  FORMS.map((form, at) => (forms.includes(form) ? FORM_LETTERS[at] : "")).join("");

export const formsOf = (letters: string): Form[] => FORMS.filter((_, at) => letters.includes(FORM_LETTERS.charAt(at)));
