import type { Language } from "../language.ts";

export const language: Language = {
  code: "nb",
  name: "Norsk bokmål",
  alphabet: "abcdefghijklmnopqrstuvwxyzæøå",
  // Derived from letter frequencies.
  dice: {
    4: `
      ABKNRS ABKNRT ADEEEO AEEGIU AEEGIØ AKNPRT CHJYÅÆ DEEEIO
      DFNOST EGLSTU EKNPRT ELMRST ELMRST ELNRTV ELRSTV FIKNRS`,
    5: `
      ABKNRS ABKNRT ABKNRT ADEEEO ADEEIU AEEGIY AEEGIØ AEEGOY AKNPRT CHHJÅÆ
      DEEEIU DFINRS DFNORS EGLOST EGLOST EKNPRT EKNPRT EKNRTV ELMRST ELMRST
      ELMSTU ELMSTØ ELNRTV ELRSTV FIKNRS`,
    6: `
      ABKNRS ABKNRT ABKNRT ABKNRT ADEEEO ADEEEO AEEGIU AEEGIU AEEGIØ AEEGIØ AEEGOY AEEGOY
      AFKNRS AKNPRT CJJÅÅÆ DEEEIU DFINRS DFINRS DHINRS DHLORS EGLOST EKNPRT EKNPRT EKNPRT
      EKNPRT ELMOST ELMSTU ELMSTU ELMSTY ELMSTØ ELNRTV ELNRTV ELRSTV ELRSTV ELRSTV FIKNRS`,
  },
  credit: {
    name: "spell-norwegian",
    authors: "Rune Kleveland, spell-norwegian",
    licence: "GPL-2.0-or-later",
    url: "https://tracker.debian.org/pkg/norwegian",
  },
};
