/** What the credits page says. */
export const texts = {
  creditsDescription: "Where Boggle Buddy’s words, meanings and pictures come from, and their licences.",
  trademark: "Boggle is a trademark of Hasbro. This is not a Hasbro product. Its code is under the MIT licence.",
  privacy: "There is no tracking. Your settings and your own word list stay on your device.",
  creditUses: {
    words: "Word lists",
    everyday: "Which words are everyday words",
    offensive: "Which words are offensive",
    meanings: "Meanings",
    pictures: "Pictures",
  },
  licenceTexts: "Licence texts",
};

export type CreditsTexts = typeof texts;
