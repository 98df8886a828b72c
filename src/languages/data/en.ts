import type { Language } from "../language.ts";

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
