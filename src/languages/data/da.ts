import type { Language } from "../language.ts";

export const language: Language = {
  code: "da",
  name: "Dansk",
  alphabet: "abcdefghijklmnopqrstuvwxyzæøå",
  // Derived from letter frequencies.
  dice: {
    4: `
      ABDNRS AEEEGO AEEGIU AEEGIÆ AKNPRS BDENRT CHJYÅØ DEMNRT
      DENRTV DENRTV EEEGIO ELMRST ELMRST FKLOST FKLSTU IKLPRS`,
    5: `
      ADNPRS ADNPRT AEEEKO AEEGIU AEEGIÆ AEEGOØ AEEGOØ AKNPRS BDENRT BDENRT
      BDENRT CHJYYÅ DENRTV DENRTV DENRTV EEEGIU EGLOST ELMRST ELMSTU ELMSTU
      ELMSTÆ FIKLRS FIKLRS FIKNRS HKLORS`,
    6: `
      ADNPRS ADNPRT AEEGIU AEEGIU AEEGIÆ AEEGOY AEEGOÆ AEEGOØ AEEMOY AFKNRS AKNPRS AKNPRS
      BDENRT BDENRT BDENRT BDENRT BDENRT CJJYÅÅ DENRTV DENRTV DENRTV DENRTV EEEGIO EEEGIU
      ELMSTU ELMSTU ELMSTÆ ELMSTØ ELMSTØ ELRSTV FIKLRS FIKLRS FIKLRS HKLORS HKLORS HKLOST`,
  },
  credit: {
    name: "Stavekontrolden",
    authors: "Foreningen for frit tilgængelige sprogværktøjer",
    licence: "LGPL-2.1",
    url: "https://stavekontrolden.dk/",
  },
};
