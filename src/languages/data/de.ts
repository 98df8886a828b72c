import type { Language, Recipe } from "../language.ts";

export const language: Language = {
  code: "de",
  name: "Deutsch",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  respell: { ä: "ae", ö: "oe", ü: "ue", ß: "ss" },
  dice: {
    4: `
      AAEIOT ABILRT ABJMOQu ACDEMP ACELRS ADENVZ AFIORX AIMORS
      DENOST EEFHIS EGINTV EGLNUY EHINRS EILRUW EKNOTU ELPSTU`,
    // Derived from letter frequencies.
    5: `
      ABELNR ABELNR ABELNR ABELRT ACEEIU ACEEIU ACEEIU ACEEIU AEEIMU AEEIMU
      AEKLRT DEHNST DEHNST DEHOST EFGNST EFGNST EFGNST EHIKRT EHIKRT EHIKST
      GNOPRS GNOPRS JVXYZZ LMNORW LMNORW`,
    // Derived from letter frequencies.
    6: `
      ABEEIO ABELNR ABELRT ABELRT ABELRT ACEEIU ACEEIU ACEEIU ACEEIU ACEEIU AEEIMU AEEIMU
      AEEIMU AEKLRT AEKLRT DEHNST DEHNST DEHNST DEHNST DEHNST EFGNRS EFGNST EFGNST EFHNST
      EGNPRS EGNPRS EHIKRT EHIKST EHIKST GLNOPR GLNORW GNOPRS JQuVXYZ LMNORW LMNORW LMNORZ`,
  },
  credit: {
    name: "igerman98 and de-DE_frami",
    authors: "Björn Jacke and Franz Michael Baumann",
    licence: "GPL-2.0 or GPL-3.0",
    url: "https://www.j3e.de/ispell/igerman98/",
  },
};

export const recipe: Recipe = {
  sources: [{ file: "node_modules/@cspell/dict-de-de/de_DE.trie.gz" }],
  frequencies: "node_modules/@zxcvbn-ts/language-de/src/commonWords.json",
  licences: [
    "node_modules/@cspell/dict-de-de/src/hunspell/license",
    "node_modules/@cspell/dict-de-de/src/German_de_DE.txt",
    "node_modules/@cspell/dict-de-de/LICENSE",
    "node_modules/@cspell/dict-es-es/COPYING",
  ],
  capitalisedNouns: true,
};
