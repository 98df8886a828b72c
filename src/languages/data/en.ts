import type { Language, Recipe } from "../language.ts";

export const language: Language = {
  code: "en",
  name: "English",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  dice: {
    4: `
      AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
      DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQu HLNNRZ`,
    5: `
      AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCNSTW
      CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU
      FIPRSY GORRVW HIPRRY NOOTUW OOOTTU`,
    6: `
      AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY
      AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS
      EIILST EILPST EIO### EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU`,
  },
  credit: {
    name: "SCOWL",
    authors: "Kevin Atkinson and contributors",
    licence: "SCOWL licence (permissive)",
    url: "http://wordlist.aspell.net/",
  },
};

export const recipe: Recipe = {
  sources: [
    { file: "scripts/data/scowl/20.txt", everyday: "all" },
    { file: "scripts/data/scowl/35.txt" },
    { file: "scripts/data/scowl/60.txt", everyday: "frequent-and-long" },
    { file: "scripts/data/scowl/80.txt", everyday: "none" },
  ],
  frequencies: "node_modules/@zxcvbn-ts/language-en/src/commonWords.json",
  licences: ["scripts/data/scowl/COPYRIGHT"],
  add: `app bio bot bro donut snuck wifi internet zen`,
};
