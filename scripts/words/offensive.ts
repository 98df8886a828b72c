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
 * spared if a harmless lemma has it too.
 */
export function findOffensive(vocabulary: Vocabulary): Offensive {
  const { language, recipe, families } = vocabulary;
  const isListed = matcher(fold(split(recipe.block).join(" "), language));
  const allows = matcher(recipe.allow);
  const isAllowed = (word: string) => allows(word) || allows(word.toLowerCase());

  const blocked = new Set(families.filter(({ lemma }) => isListed(vocabulary.tilesOf(lemma)) && !isAllowed(lemma)));
  const inherited = new Set([...blocked].flatMap(({ forms }) => forms.map((form) => vocabulary.tilesOf(form))));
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
      else if (isHarmlessLemma) inherited.delete(tiles);
    }
  }
  return {
    tiles: new Set([...listed.values(), ...inherited].filter((tiles) => !allowed.has(tiles))),
    spellings: new Set([...listed].flatMap(([form, tiles]) => (allowed.has(tiles) ? form : []))),
  };
}
