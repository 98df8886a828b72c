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
  },
};
