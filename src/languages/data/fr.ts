import type { Language } from "../language.ts";

export const language: Language = {
  code: "fr",
  name: "Français",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  dice: {
    4: `
      AAEIOT ABILRT ABJMOQ ACDEMP ACELRS ADENVZ AFIORX AIMORS
      DENOST EEFHIS EGINTV EGLNUY EHINRS EILRUW EKNOTU ELPSTU`,
    // Derived from letter frequencies.
    5: `
      ADENRS ADENRS ADENRS ADENRT AEEIOP AEEIOP AEEIOP AEIMOU AEIMOU AEIOPU
      AEMNRS AEMNRS BCEOST BCEOST CEFNSU CEFSTU CEHNSU CHNRSU EGILRT EGILRT
      EGILRT EILRTV EILRTV ELORTV JKQuXYZ`,
    // Derived from letter frequencies.
    6: `
      ADENRS ADENRS ADENRS ADENRS ADENRT AEEIOP AEEIOP AEEIOP AEEIOP AEEIOP AEEIOP AEIMOU
      AEIMOU AEIMOU AEMNRS AEMNRS AEMNRS BCEOST BCEOST BCESTU BELOST CEFNSU CEFSTU CFNRSU
      CHNRSU CHNRSU CHNRSU EGILRT EGILRT EGILRT EGILRT EILRTV EILRTV EILRTV EILRTV JKQuXYZ`,
  },
  credit: {
    name: "Dictionnaires orthographiques français",
    authors: "Olivier R.",
    licence: "MPL-2.0",
    url: "https://grammalecte.net/",
  },
};
