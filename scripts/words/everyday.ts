import { DROP_ACCENTS, fold } from "../../src/languages/fold.ts";
import { split } from "./files.ts";
import { keyOf } from "./frequency.ts";
import { matcher } from "./patterns.ts";
import type { Kept, Vocabulary } from "./vocabulary.ts";

/** How far down the frequencies each kind of word goes. */
const BASIC = 3000;
const EVERYDAY = 20_000;
const FREQUENT_LEMMA = 10_000;
const FORM_OF_FREQUENT_LEMMA = 100_000;

/** A word of two letters that is not among these is mostly an abbreviation or a syllable. */
const SHORT = 1000;

/** No name is this frequent. */
const ABOVE_NAMES = 150;

/** A word that ranks this many times higher than its look-alike owes nothing to it. */
const LEAD = 5;

/** The rival of a word that is mostly English, an abbreviation or a slip. */
const NO_NAME = "-";

export interface Everyday {
  /** Spellings. */
  readonly common: ReadonlySet<string>;
  /** Those that a learner meets first: the most frequent in both lists, and the words for pictures. */
  readonly basic: ReadonlySet<string>;
}

export function findEveryday(vocabulary: Vocabulary): Everyday {
  const { recipe, families, frequencies, usage, emoji } = vocabulary;
  const isRare = matcher(recipe.rare);
  const isVouchedFor = matcher(recipe.everyday);
  const added = new Set(split(recipe.add));
  const keywords = new Set([...emoji.names, ...emoji.keywords]);
  const pictured = new Set([...emoji.names, ...emoji.things]);

  const slips = slipsIn(vocabulary);

  /** What else a spelling is: a frequency counts its every use, and then says little of the word. */
  function rivalOf(form: string): string | undefined {
    const rank = frequencies.rankOf(form);
    if (recipe.sifted || isVouchedFor(form) || added.has(form)) return undefined;
    if (vocabulary.isMostlyEnglish(form) || slips.has(form) || (form.length < 3 && rank > SHORT)) return NO_NAME;
    return rank > ABOVE_NAMES && !keywords.has(form) ? vocabulary.nameOf(form) : undefined;
  }

  /** The best rank among the forms that speak for this lemma alone. */
  function rankOfLemma({ lemma }: Kept, frequent: readonly string[]): number {
    const own = frequent.filter(
      (form) => form === lemma || vocabulary.familiesOf(form).every((it) => it.lemma !== form),
    );
    // That two forms are two different names by chance is unlikely.
    const names = new Set(own.map(rivalOf).filter((rival) => rival && rival !== NO_NAME));
    const telling = own.filter((form) => !rivalOf(form) || (names.size > 1 && rivalOf(form) !== NO_NAME));
    return Math.min(...telling.map((form) => frequencies.rankOf(form)));
  }

  /** To save room, a dictionary may file a word under an unrelated one that happens to inflect to it. */
  const standsApart = (form: string, lemma: string) =>
    isVouchedFor(form) ||
    (frequencies.rankOf(form) <= BASIC && frequencies.rankOf(form) * LEAD < frequencies.rankOf(lemma));

  const common = new Set([...added].filter((word) => word.length === 1 && !isRare(word)));
  const basic = new Set<string>();
  for (const family of families) {
    const { lemma, forms, everyday = "frequent" } = family;
    if (everyday === "none") continue;
    const frequent = forms.filter((form) => everyday === "all" || frequencies.rankOf(form) <= FORM_OF_FREQUENT_LEMMA);
    if (frequent.length === 0) continue;
    const lemmaRank = rankOfLemma(family, frequent);
    const limit = recipe.manyForms && lemmaRank <= FREQUENT_LEMMA ? FORM_OF_FREQUENT_LEMMA : EVERYDAY;

    for (const form of frequent) {
      const rank = frequencies.rankOf(form);
      if (isRare(form) || (isRare(lemma) && !standsApart(form, lemma))) continue;
      if ((everyday === "long" && form.length <= 3) || (everyday !== "all" && rank > limit)) continue;
      if (rivalOf(form) && lemmaRank > EVERYDAY) continue;
      common.add(form);
      const isFirst = Math.max(rank, usage.rankOf(form)) <= BASIC && (!rivalOf(form) || lemmaRank <= FREQUENT_LEMMA);
      if (isFirst || (pictured.has(form) && keyOf(form) === keyOf(lemma))) basic.add(form);
    }
  }
  return { common, basic };
}

/** Spellings that are mostly an accented word typed in haste. */
function slipsIn(vocabulary: Vocabulary): Set<string> {
  const { frequencies } = vocabulary;
  const slips = frequencies.words.slice(0, EVERYDAY).flatMap((word) => {
    const bare = fold(word, DROP_ACCENTS);
    const isSlip = frequencies.rankOf(bare) > LEAD * frequencies.rankOf(word);
    return isSlip && bare !== vocabulary.tilesOf(word) ? bare : [];
  });
  return new Set(slips);
}
