import type { Language } from "../language.ts";

export const language: Language = {
  code: "pt",
  name: "Português",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  // Derived from letter frequencies.
  dice: {
    4: `
      AAEILO AAEINO ACEGRT ACEPRS ACERSV ACERTV ADIMOS ADMOSU
      ADMOSU AEILOU AELOOU AEMPRS AGINRT BINORT BINOST FHJQXZ`,
    5: `
      AADEOU AAEILO AAEILO AAEILO ACEPRS ACEPRS ACERSV ACERSV ACERTV ACERTV
      ADEIOU ADEIOU ADMOSU ADMOSU AEGNRT AEGNRT AGINRT AMOPRS AMOPSU BIMNOS
      BINORT BINORT FILMOS FILMOS HHJQXZ`,
    6: `
      AAEILO AAEILO AAEILO AAEILO AAEILO AAELOU ACEGRT ACEPRS ACEPRS ACEPRS ACERSV ACERSV
      ACERSV ACERTV ACERTV ADEIOU ADEIOU ADEIOU ADMOSU ADMOSU ADMOSU ADMOSU ADMOSU AEGNRT
      AEGNRT AEMPRS AGINRT AMOPRS BINORT BINORT BINORT BINOST FILMOS FILMOS FINOST HHJQXZ`,
  },
  credit: {
    name: "VERO, Projecto Natura",
    authors: "Raimundo Santos Moura, José João de Almeida, Rui Vilela, Alberto Simões",
    licence: "LGPL-3.0, LGPL-2.1",
    url: "https://natura.di.uminho.pt/wiki/doku.php?id=dicionarios:main",
  },
};
