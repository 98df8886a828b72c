import { describe, expect, test } from "vitest";
import { invitationAddress, USUAL_RULES } from "../../src/api/invitation.ts";
import { readInvitation } from "../../src/api/read-invitation.ts";
import { ownClueOf } from "../../src/engine/game/own-clues.ts";

const read = (address: string) => readInvitation(new URL(address, "http://localhost").search, () => true);

describe("a link's clues", () => {
  test("belong to the goal's words in order, and an empty one skips a word", () => {
    const { ownClues } = read("?goal=avocat,chat,mûre&clue=avocado&clue=&clue=blackberry") ?? {};
    expect(ownClues).toEqual({ avocat: "avocado", mûre: "blackberry" });
    expect(ownClueOf(ownClues, { word: "mure", spellings: ["mûre"] })).toBe("blackberry");
    expect(ownClueOf(ownClues, { word: "constructor" })).toBe("");
  });

  test("keep their word when another word comes twice", () => {
    expect(read("?goal=chat,chat,roi&clue=cat&clue=&clue=king")?.ownClues).toEqual({ chat: "cat", roi: "king" });
  });

  test("come back as they were written", () => {
    const ownClues = { constructor: "a, b & <c>", roi: "👑 100%+" };
    const address = invitationAddress("play", {
      lang: "fr",
      options: USUAL_RULES,
      goal: ["constructor", "chat", "roi"],
      ownClues,
    });
    expect(read(address)?.ownClues).toEqual(ownClues);
  });

  test("are refused when too long or too many", () => {
    expect(read(`?goal=chat&clue=${"👑".repeat(80)}`)).toBeDefined();
    expect(() => read(`?goal=chat&clue=${"a".repeat(81)}`)).toThrow(/“chat” is too long.* 80 characters/);
    expect(() => read("?goal=chat&clue=a&clue=b")).toThrow("more clues (2) than words to find (1)");
  });
});
