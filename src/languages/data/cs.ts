import type { Language } from "../language.ts";

export const language: Language = {
  code: "cs",
  name: "Čeština",
  alphabet: "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž",
  // Derived from letter frequencies.
  dice: {
    4: `
      ABMTVY ADEKLT AEIORĚ AEIOSÁ AELMRT AELMRT AEOSUÍ CFÝČŘŠ
      DEKLNU DEKLNU DILNOP EOOSUÍ GJÉÚŮŽ HNOTVÍ ILNOPV MOTVZÁ`,
    5: `
      ABMSTY ABMSTĚ ADEKLN ADELRT AEIORY AEIOSÁ AELMRT AELMRT AEORÍĚ AEOSUÁ
      AEOSUÍ CFÝČŘŠ DEIKLN DEKLNU DEKLNU DEKLNU DILNOP EOOSUÍ GJÉÚŮŽ HMOTVÍ
      HNOTVÍ ILNOPV ILNOPV MOTVZÁ MOTVZÁ`,
    6: `
      ABLMST ABMSTĚ ACLMST ADEKLN ADEKLN ADEKLT ADEKLT AEEOSÍ AEIORY AEIORY AEIORÁ AEIORĚ
      AELMRT AEORUÁ AEORUÍ AEORUÍ BMOSTY CFÝČŘŠ DEKLNU DEKLNU DEKLNU DEKLNU DELNPU DELNPU
      EOOSUÍ GJÉÚŮŽ HINOTV HMOTVÍ HMOTVÍ HNOTVÍ ILNOPV ILNOPV ILNOPV MOSTZÁ MOSTZÁ MOTVZÁ`,
  },
  credit: {
    name: "ispell-czech",
    authors: "Petr Kolář, Tomáš Čermák, Petr Prenghy, Hanuš Adler",
    licence: "GPL-2.0-or-later",
    url: "https://tracker.debian.org/pkg/ispell-czech",
  },
};
