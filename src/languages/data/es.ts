import type { Language } from "../language.ts";

export const language: Language = {
  code: "es",
  name: "Español",
  alphabet: "abcdefghijklmnñopqrstuvwxyz",
  dice: {
    // Derived from letter frequencies.
    4: `
      ABCNOR ABCNOR ACENPR ACEPRS ADEIIO ADEIOU ADEIOU ADEIOU
      AEMRST AEMRST AEMRST AGLNOR AGLNOS ALOSTV EHILST FJÑQuYZ`,
    5: `
      AAAFRS AADIRS AAEEEH ACEILT ADENNN AEEEEM AEEMOU AEGMNN AEIITT AFIRSU
      BJLQXZ CCNÑST CEILPT CEIPST CGORRV DDLNOR DEHLOR DHHNOT DHLNOR EMOTTT
      ENSSSU FIPRSY HIPRRY NÑOOTU OOOTTU`,
    // Derived from letter frequencies.
    6: `
      ABCENR ABCENR ABCENR ABCNOR ACENPR ACENPR ACEPRS ACEPRS ACEPRS ACEPRS ADEIIO ADEIIO
      ADEIIO ADEIOU ADEIOU ADEIOU AEIMOU AEIMOU AEIMOU AEMRST AEMRST AEMRST AEMRST AGLNOR
      AGLNOR AGLNOR AGLNOR AHLOST AHLOST ALNOSV ALNOSV ALOSTV DEFIST DEFOST DIJRST JÑQuXYZ`,
  },
  credit: {
    name: "Diccionario de español (RLA-ES)",
    authors: "Santiago Bosio",
    licence: "LGPL-3.0-or-later",
    url: "https://github.com/sbosio/rla-es",
  },
};
