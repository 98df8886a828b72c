import type { Language } from "../language.ts";

export const language: Language = {
  code: "it",
  name: "Italiano",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  dice: {
    4: `
      AAEIOT ABOOMQu ABILRT ACELRS ACDEMP ACFIOR ADENVZ AIMORS
      CENOTU DENOST EEFHIS EGLNOU EGINTV EHINRS EILORU ELPSTU`,
    5: `
      AAEIOT ABCIMO ABFQSZ ABILRT ABMOOQ ACDEMP ACELRS ACFIOR ACGIPT ACGPSV
      ADENVZ AFGIPR AIMORS BEFLNO CDILMO CENOTU CILMOR DENOST DIMOTV EEFHIS
      EGINTV EGLNOU EHINRS EILORU ELPSTU`,
    // Derived from letter frequencies.
    6: `
      ACDERS ACDERS ACDERT ACDERT ACEGRS ACEGRS ACERSV ACERSV ACERSV ACERSV ACERSV ADINRT
      ADINRT AEGLST AEIMOU AEIMOU AEIOOP AEIOOP AEIOOP AEIOOP AEIOPU AEIOPU AEIOPU AIMNRT
      AIMNRT AIMNRT AIMNRT BHHQuZZ BILNOT BILNOT BILNOT EGILST FILNOT FILNOT FILNOT GILOST`,
  },
  credit: {
    name: "Estensione linguistica italiana",
    authors: "LibreItalia, Marina Latini, Andrea Pescetti",
    licence: "GPL-3.0",
    url: "https://github.com/LibreOffice/dictionaries/tree/master/it_IT",
  },
};
