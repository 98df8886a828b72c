import type { Language } from "../language.ts";

export const language: Language = {
  code: "sv",
  name: "Svenska",
  alphabet: "abcdefghijklmnopqrstuvwxyzåäö",
  // Derived from letter frequencies.
  dice: {
    4: `
      AADEIU AADEIÄ AADEOÖ AEEGOÖ AGLRST AGNSTU ALMRST ALMRST
      ALRSTV BIKNRS BKNORS CHJXYÅ DFNSTÄ EKNPRT EKNPRT ELNRTV`,
    5: `
      AADEIU AADEIÄ AADEOU AADEOÖ AEEGOÅ AEGIÄÅ AGLSTU AGLSTÄ AGNSTÄ ALMRST
      ALMRST ALMRST ALMSTÖ ALRSTV BIKNRS BIKNRS BIKNRT CHHJXY DFNORS DFNORS
      EKNPRT EKNPRT EKNPRT EKNRTV ELNRTV`,
    6: `
      AADEIU AADEIU AADEIÄ AADEIÄ AADEOÖ AAEGOÖ AAEGOÖ AEEGOÅ AEGIÄÅ AGLSTU AGLSTÖ AGNSTU
      ALMRST ALMRST ALMRST ALMRST ALMRST ALMSTÅ ALRSTV ALRSTV BEKNRT BIKNRS BIKNRS BIKNRT
      CJJXYY DFNORS DHNRSÄ DHNSTÄ EKNPRT EKNPRT EKNPRT EKNPRT ELNRTV ELNRTV FKNORS FKNORS`,
  },
  credit: {
    name: "Den stora svenska ordlistan",
    authors: "Göran Andersson",
    licence: "LGPL-3.0",
    url: "https://extensions.libreoffice.org/en/extensions/show/swedish-spelling-dictionary-den-stora-svenska-ordlistan",
  },
};
