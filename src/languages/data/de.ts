import type { Language } from "../language.ts";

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
    name: "igerman98, de-DE_frami",
    authors: "Björn Jacke, Franz Michael Baumann",
    licence: "GPL-3.0",
    url: "https://www.j3e.de/ispell/igerman98/",
  },
};
