import type { Language } from "../language.ts";

export const language: Language = {
  code: "hr",
  name: "Hrvatski",
  alphabet: "abcčćdđefghijklmnopqrsštuvwxyzž",
  respell: { ǆ: "dž", ǉ: "lj", ǌ: "nj" },
  // Derived from letter frequencies.
  dice: {
    4: `
      AAEIOV AAIOUV ABIRST ABIRST ADEIOU ADEIOU ADELNO AELNOP
      AIJLTU AIJRST AIKMRZ ALNOPU CFHĆĐŽ EGKMOR EKMNOŠ EMNOVČ`,
    5: `
      AAEIOV AAEIOV ABIKMR ABIKMR ABIRST ADEIOU ADEIOU ADEIOU ADELNO ADIOOU
      AEKMRZ AELNOP AIJRST AIJRST AIJRST AIJSTU AILPTU AIPSTU ALNOPU CFHĆĐŽ
      EGKMNO EGMNOV EKMORZ ELNOVČ ELNOVŠ`,
    6: `
      AADEIO AADEIO AADIOU AAEIOV ABIKMR ABIKRT ABIRST ABIRST ADEIOU ADEIOU ADEIOU ADIIOU
      AEIOPU AEKMRZ AEKMRZ AELNOP AIJRST AIJRST AIJRST AIJRST AIJSTU AIJSTU AIKMRZ ALNOPU
      ALNOPU ALNOPU ALOPTU CFHĆĐŽ EGKMNO EGKMOR EGMNOV ELNOVČ ELNOVČ ELNOVŽ EMNOVŠ EMNOVŠ`,
  },
  credit: {
    name: "hunspell-hr",
    authors: "Denis Lacković, Mirko Kos, Krunoslav Šebetić",
    licence: "LGPL",
    url: "https://github.com/krunose/hunspell-hr",
  },
};
