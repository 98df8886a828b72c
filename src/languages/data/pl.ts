import type { Language } from "../language.ts";

export const language: Language = {
  code: "pl",
  name: "Polski",
  alphabet: "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
  // Derived from letter frequencies.
  dice: {
    4: `
      AAEIOW AAEIUW AAIOWY ABENTZ ACDIYZ ACEIOU ACINYZ ADIPSU
      ADOPRS AELMRT AKLMOR AKMORŁ AKORSŁ BEINTZ FJĆĘŹŻ GHÓĄŃŚ`,
    5: `
      AAEIUW AAEIWY AAIOTY AAIOTY ABEMRT ACDIYZ ACEINZ ACINYZ ACINYZ ADIPSU
      ADOPSU ADOPSU ADOPSĄ AEINWZ AEIOUW AEIOWĄ AEKLMR AELMRT AKLMOR AKMORŁ
      AKORSŁ AKORSŁ BEINTZ FJĆĘŹŻ GHJÓŃŚ`,
    6: `
      AAEIOT AAEIUW AAEIWY AAEOUW AAEOUW AAIOWY AAIOWY ABEMRT ABEMRT ABEMRT ACEINZ ACEIOĄ
      ACINYZ ACINYZ ACINYZ ACINYZ ADIPSU ADIPSU ADIPYZ ADOPSU ADOPSU ADORSŁ ADOSĄŁ AEIOWĄ
      AEKLMR AKLMOR AKLMOR AKLMOR AKMORŁ AKORSŁ AKORSŁ BEINTZ EIJNTZ EIJNTZ FGĆĘŹŻ GHÓĘŃŚ`,
  },
  credit: {
    name: "SJP.PL",
    authors: "Marek Futrega, SJP.PL",
    licence: "Apache-2.0",
    url: "https://sjp.pl/",
  },
};
