import type { Language } from "../language.ts";

export const language: Language = {
  code: "ca",
  name: "Català",
  alphabet: "abcçdefghijklmnopqrstuvwxyz",
  // Derived from letter frequencies.
  dice: {
    4: `
      AAEIMO AAEIMU ADILST ADILST ADINRS AEEOPU AEIOPU AGLORT
      AGLOST AINPRS BCEORT BCERTU CENRSV CENRSV EFMNRS HJQXYÇ`,
    5: `
      AAEIMO AAEIMO AAEIMU ABLORT ADILST ADILST ADILST ADINRS AEEIMU AEIOPU
      AEIOPU AENPRS AGLOST AGLOST AGLOST AINPRS AINPRS BCEORT BCEORT CEFNRS
      CENRUV CENRUV CERTUV EFMNRS HJQXYÇ`,
    6: `
      AAEIMO AAEIMO AAEIMO AAEIMO ABLORT ADILST ADILST ADILST ADINRS ADINST ADLOST AEEIMU
      AEEIPU AEIOPU AEIOPU AEIOPU AGLORT AGLORT AGLOST AGLOST AGLOST AINPRS AINPRS AINPRS
      BCERTU BCERTU BCERTU CEFNRS CEFNRS CENRSV CENRSV CENRUV CERTUV EFMNRS EMNRSX HJQXYÇ`,
  },
  credit: {
    name: "Softcatalà",
    authors: "Joan Moratinos, Jaume Ortolà",
    licence: "GPL-2.0-or-later",
    url: "https://github.com/Softcatala/catalan-dict-tools",
  },
};
