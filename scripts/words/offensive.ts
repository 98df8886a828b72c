import { fold } from "../../src/languages/fold.ts";
import { split } from "./files.ts";
import { matcher } from "./patterns.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Offensive {
  /** The tiles to hide. */
  readonly tiles: ReadonlySet<string>;
  /** Rude spellings of tiles that stay in view. They are left out. */
  readonly spellings: ReadonlySet<string>;
}

/**
 * What the recipe blocks, and every form of a lemma that it blocks. A form that is blocked only through its lemma is
 * spared if it is a harmless lemma itself, or a form of one that is more frequent.
 */
export function findOffensive(vocabulary: Vocabulary): Offensive {
  const { language, recipe, families, usage } = vocabulary;
  const isListed = matcher(fold(split(recipe.block).join(" "), language));
  const allows = matcher(recipe.allow);
  const isAllowed = (word: string) => allows(word) || allows(word.toLowerCase());

  const blocked = new Set(families.filter(({ lemma }) => isListed(vocabulary.tilesOf(lemma)) && !isAllowed(lemma)));
  /** By tiles: the rank of the most frequent blocked lemma that has them. */
  const inherited = new Map<string, number>();
  for (const { lemma, forms } of blocked) {
    for (const tiles of forms.map((form) => vocabulary.tilesOf(form))) {
      inherited.set(tiles, Math.min(usage.rankOf(lemma), inherited.get(tiles) ?? Number.POSITIVE_INFINITY));
    }
  }
  const outweighs = (lemma: string, form: string, tiles: string) =>
    form === lemma || usage.rankOf(lemma) <= (inherited.get(tiles) ?? 0);
  const listed = new Map<string, string>();
  const allowed = new Set<string>();
  for (const family of families) {
    const isHarmlessLemma = family.forms.length > 1 && !blocked.has(family);
    for (const form of family.forms) {
      const tiles = vocabulary.tilesOf(form);
      const matches = isListed(tiles);
      if (!matches && !inherited.has(tiles)) continue;
      if (isAllowed(form)) allowed.add(tiles);
      else if (matches) listed.set(form, tiles);
      else if (isHarmlessLemma && outweighs(family.lemma, form, tiles)) inherited.delete(tiles);
    }
  }
  return {
    tiles: new Set([...listed.values(), ...inherited.keys()].filter((tiles) => !allowed.has(tiles))),
    spellings: new Set([...listed].flatMap(([form, tiles]) => (allowed.has(tiles) ? form : []))),
  };
}
