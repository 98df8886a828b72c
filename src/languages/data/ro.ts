import type { Language } from "../language.ts";

export const language: Language = {
  code: "ro",
  name: "Română",
  alphabet: "aăâbcdefghiîjklmnopqrsștțuvwxyz",
  respell: { ş: "ș", ţ: "ț" },
  // Derived from letter frequencies.
  dice: {
    4: `
      AAEIOS ABENRT ADELTĂ ADENRT AEGNRT AEIIMO AEIMUĂ AEIMUĂ
      AELOPT AILOPT AILPRU CEINRV CFIRSU CIRSUZ CIRSUȚ HJXÂÎȘ`,
    5: `
      AAEISU ABCENR ABENRT ADELTĂ ADELTĂ ADENRT AEEIMO AEGNRT AEGNRT AEIIOS
      AEIMUĂ AEIMUĂ AEIMUĂ AELOPT AILMRU AILOPT AILOPT AILOPT CEINRV CFIRSU
      CFIRSU CINRUV CIRSUZ CIRSUȚ HJXÂÎȘ`,
    6: `
      AAEIOS AAEISU ABENRT ABENRT ACIMRU ADELTĂ ADELTĂ ADELTĂ ADELTĂ ADENRT AEEIMO AEGNRT
      AEGNRT AEGNRT AEIIMO AEIIOS AEIMUĂ AEIMUĂ AEIMUĂ AEIMUĂ AELOPT AELOPT AILOPR AILOPT
      AILOPT AILPRU BCEINR CEINRV CFINRU CFIRSU CINRUV CIRSUZ CIRSUZ CIRSUȚ CIRSUȚ HJXÂÎȘ`,
  },
  credit: {
    name: "Rospell",
    authors: "Lucian Constantin, Andrei Cipu, Sorin Sbarnea, Rospell",
    licence: "LGPL-2.1",
    url: "https://rospell.wordpress.com/",
  },
};
