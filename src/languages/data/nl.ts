import type { Language } from "../language.ts";

export const language: Language = {
  code: "nl",
  name: "Nederlands",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  dice: {
    // Derived from letter frequencies.
    4: `
      AEEGIO AEEIKO AEEIKO AEEIKO AELMNT AELNPT AELNPT BDEIRS
      BDEORT CFGWYZ CJLNTU DEHNRS DEHNRS EGNRSV ELMORT GNRSUV`,
    // Derived from letter frequencies.
    5: `
      ABDENT ABDERT ADEMNT AEEIKO AEEIMO AEEIOP AEEIOP AEEIOP AEEIOP AELMNT
      AELMNT BDEORT CEGLNR CEGNRS CKLNTU DEHORS DEHORS EGHIRS EGIRSV EGNRSV
      EGNRSV FFWYZZ JKLNTU JKLNTU KLNTUW`,
    // Derived from letter frequencies.
    6: `
      ABDENT ABDENT ABDERT ABDERT AEEIKO AEEIMO AEEIMO AEEIOP AEEIOP AEEIOP AEEIOP AEEIOP
      AEEIOP AELMNT AELMNT AELMNT CEGNRS CEGNRS CEGNRS CEGNRS DEHORS DEHORS DEHORS DEHORT
      DEORSV EGIRSV EGNRSV EGNRSV FFXYZZ FKLNTU GIJLNR IJKLNT JKLNTU KLNTUW KLNTUW KLNTUW`,
  },
  credit: {
    name: "OpenTaal",
    authors: "Stichting OpenTaal",
    licence: "BSD-3-Clause, CC-BY-3.0",
    url: "https://github.com/OpenTaal/opentaal-hunspell",
  },
};
