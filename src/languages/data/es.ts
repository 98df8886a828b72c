import type { Language } from "../language.ts";

export const language: Language = {
  code: "es",
  name: "Español",
  alphabet: "abcdefghijklmnñopqrstuvwxyz",
  dice: {
    5: `
      AAAFRS AADIRS AAEEEH ACEILT ADENNN AEEEEM AEEMOU AEGMNN AEIITT AFIRSU
      BJLQXZ CCNÑST CEILPT CEIPST CGORRV DDLNOR DEHLOR DHHNOT DHLNOR EMOTTT
      ENSSSU FIPRSY HIPRRY NÑOOTU OOOTTU`,
  },
};
