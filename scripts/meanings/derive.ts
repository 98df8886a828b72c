// Derives the committed tables from their sources: `npm run meanings [-- LANG…]`. It needs Debian 12 with lttoolbox-dev
// and hunspell, and micromamba. Every language's tables name the same concepts, so after writing a new concept or
// deleting build/meanings, derive them all.
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import { startDerivation } from "./derivation.ts";
import { languageTables } from "./language-tables.ts";
import { readerTables } from "./reader-tables.ts";
import { senseTables } from "./senses/tables.ts";
import { replaceTables } from "./table-files.ts";

const { langs, concepts, ranked, languageOf, english, englishSenses, languageData } = startDerivation();
const asked = process.argv.slice(2);

for (const lang of asked.length > 0 ? asked.map((code) => requireLanguage(code).code) : langs) {
  const language = languageOf(lang);
  replaceTables([`forms-${lang}-`, `lemmas-${lang}-`], languageTables(languageData(language.lexicon)));
  if (lang === ENGLISH) replaceTables(["senses-"], senseTables(englishSenses(), english));
  else replaceTables([`words-${lang}-`], readerTables(language, ranked, concepts));
  console.log(`${lang}: done`);
}
