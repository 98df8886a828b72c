import type { Language } from "../language.ts";

export const language: Language = {
  code: "fr",
  name: "Français",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  dice: {
    4: `
      AAEIOT ABILRT ABJMOQ ACDEMP ACELRS ADENVZ AFIORX AIMORS
      DENOST EEFHIS EGINTV EGLNUY EHINRS EILRUW EKNOTU ELPSTU`,
  },
};
