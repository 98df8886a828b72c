import type { Language } from "../language.ts";

export const language: Language = {
  code: "it",
  name: "Italiano",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  dice: {
    4: `
      AAEIOT ABOOMQu ABILRT ACELRS ACDEMP ACFIOR ADENVZ AIMORS
      CENOTU DENOST EEFHIS EGLNOU EGINTV EHINRS EILORU ELPSTU`,
    5: `
      AAEIOT ABCIMO ABFQSZ ABILRT ABMOOQ ACDEMP ACELRS ACFIOR ACGIPT ACGPSV
      ADENVZ AFGIPR AIMORS BEFLNO CDILMO CENOTU CILMOR DENOST DIMOTV EEFHIS
      EGINTV EGLNOU EHINRS EILORU ELPSTU`,
  },
};
