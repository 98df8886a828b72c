// The words that spelling checkers lack or only imply. A rule alone would allow any amount of nonsense, so each must
// also be in use.
import type { Family } from "./hunspell.ts";
import { rewriter } from "./patterns.ts";
import { readWords } from "./sources.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Shorter strings are too often something else by chance. */
const MIN_PART = 3;
const MIN_LOAN = 4;

/** Compounds as short as this turn up on boards, so even a rare one is worth its room. */
const SHORT_COMPOUND = 9;
const LONGEST_NAME = 10;

export function addMissingWords(vocabulary: Vocabulary): void {
  for (const find of [compounds, derived, loans]) for (const family of find(vocabulary)) vocabulary.add(family);
}

/** A compound inflects as its last part does. */
function compounds(vocabulary: Vocabulary): Family[] {
  const { recipe, heads, usage } = vocabulary;
  if (!recipe.compounds) return [];
  const lemmas = new Map(vocabulary.families.toReversed().map((family) => [family.lemma, family]));

  function familyOf(word: string): Family | undefined {
    const isNoun = word !== word.toLowerCase();
    for (let at = MIN_PART; at <= word.length - MIN_PART; at++) {
      const [head, tail] = [word.slice(0, at), word.slice(at)];
      const last = heads.has(head.toLowerCase()) && lemmas.get(isNoun ? capitalised(tail) : tail);
      if (!last || !usage.has(tail)) continue;
      const ends = last.forms.map((form) => form.toLowerCase()).filter((form) => form[0] === tail[0]);
      return { lemma: word, forms: ends.map((end) => head + end) };
    }
    return undefined;
  }

  // Where nouns take a capital, every unknown one has been taken for a name.
  const isName = (word: string) => !recipe.capitalisedNouns && vocabulary.isName(word);
  const listed = new Set(readWords(recipe.compounds));
  // A name such as Stenström splits too, but it takes no ending other than -s.
  const isNoName = ({ lemma, forms }: Family) =>
    lemma.length > LONGEST_NAME || forms.some((form) => listed.has(form) && !`${lemma}s`.startsWith(form));
  return [...listed]
    .filter((word) => usage.has(word) || word.length <= SHORT_COMPOUND)
    .filter((word) => !lemmas.has(word) && !vocabulary.has(word) && !isName(word) && !vocabulary.isMostlyEnglish(word))
    .flatMap((word) => familyOf(word) ?? [])
    .filter(isNoName);
}

function derived(vocabulary: Vocabulary): Family[] {
  const { recipe, usage } = vocabulary;
  if (!recipe.derived) return [];
  const basesOf = rewriter(recipe.derived);
  const isBase = (base: string) =>
    base.length >= MIN_PART && vocabulary.familiesOf(base).some(({ forms }) => forms.length > 1);
  return usage.words
    .filter((word) => isNew(vocabulary, word) && basesOf(word).some(isBase))
    .map((word) => ({ lemma: word, forms: [word] }));
}

function loans(vocabulary: Vocabulary): Family[] {
  const { recipe, emoji, usage } = vocabulary;
  const pluralsOf = rewriter(recipe.plurals);
  return [...new Set([...emoji.names, ...emoji.foods])]
    .filter((word) => word.length >= MIN_LOAN && usage.has(word) && isNew(vocabulary, word))
    .filter((word) => recipe.capitalisedNouns || word === word.toLowerCase())
    .map((word) => ({ lemma: word, forms: [word, ...pluralsOf(word).filter((plural) => usage.has(plural))] }));
}

function isNew(vocabulary: Vocabulary, word: string): boolean {
  return !vocabulary.has(word) && !vocabulary.isName(word) && !vocabulary.isMostlyEnglish(word);
}

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
