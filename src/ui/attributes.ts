/** Attributes that keep a phone from correcting, completing or remembering what is typed. */
export const AS_TYPED: object = {
  autocomplete: "off",
  autocapitalize: "none",
  // As properties these two are booleans, for which "off" and "false" mean true. In capitals Preact sets attributes.
  AUTOCORRECT: "off",
  SPELLCHECK: "false",
};

/** The attribute that keeps a browser's translator away from tiles and words. It is in capitals for the same reason. */
export const UNTRANSLATED: object = { TRANSLATE: "no" };
