// What a spelling checker accepts, though it is no word of its own.
import { split } from "./files.ts";
import type { Family } from "./hunspell.ts";
import { rewriter } from "./patterns.ts";
import type { BoundForms, Confirmation, Recipe } from "./recipe.ts";
import { readWords } from "./sources.ts";

type FormTest = (form: string, family: Family) => boolean;

const ROMAN_NUMERAL = /^m*(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;

export const isRomanNumeral = (word: string): boolean => ROMAN_NUMERAL.test(word);

/** A test for the forms that are brands, numerals, bound or unconfirmed. What the recipe adds is none of these. */
export function nonWordTest({ add, brands, bound, confirmation }: Recipe): FormTest {
  const added = new Set(split(add));
  const brandLemmas = new Set(split(brands));
  const tests: FormTest[] = [
    (_, { lemma }) => brandLemmas.has(lemma),
    // The Italian dictionary counts by affixes: ci, cii, ciii.
    (form, { lemma }) => form !== lemma && isRomanNumeral(lemma) && isRomanNumeral(form),
    ...(bound ? [boundTest(bound)] : []),
    ...(confirmation ? [unconfirmedTest(confirmation)] : []),
  ];
  return (form, family) => tests.some((test) => test(form, family)) && !added.has(form);
}

function boundTest({ lemmas = "", whole }: BoundForms): FormTest {
  const lemmaEnd = new RegExp(`(?:${lemmas})$`);
  const wholeFormsOf = rewriter(whole);
  return (form, { lemma, forms }) =>
    form !== lemma && lemmaEnd.test(lemma) && wholeFormsOf(form).some((each) => forms.includes(each));
}

function unconfirmedTest({ maxLetters, lists, regular }: Confirmation): FormTest {
  const listed = new Set(lists.flatMap((list) => readWords(list).filter((word) => word.length <= maxLetters)));
  const lemmasOf = rewriter(regular);
  return (form, { lemma, forms }) =>
    form.length <= maxLetters && !listed.has(form) && !(forms.length > 1 && lemmasOf(form).includes(lemma));
}
