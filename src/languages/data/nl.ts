import type { Language } from "../language.ts";

export const language: Language = {
  code: "nl",
  name: "Nederlands",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  dice: {},
};
