import fc from "fast-check";
import { expect, test } from "vitest";
import { Trie } from "../../../src/index.ts";

test("a trie behaves like a set of lower-case words", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abAB"), maxLength: 4 });
  const action = fc.oneof({ arbitrary: fc.constantFrom("add", "add", "remove"), weight: 20 }, fc.constant("clear"));
  const property = fc.property(fc.array(fc.tuple(action, word, word), { maxLength: 60, size: "max" }), (steps) => {
    const trie = new Trie();
    const set = new Set();
    for (const [action, typed, probe] of steps) {
      const word = typed.toLowerCase();
      if (action === "add") expect(trie.add(typed)).toBe(set.size < set.add(word).size);
      if (action === "remove") expect(trie.remove(typed)).toBe(set.delete(word));
      if (action === "clear") {
        trie.clear();
        set.clear();
      }
      expect(trie.size()).toBe(set.size);
      expect(trie.contains(probe)).toBe(set.has(probe.toLowerCase()));
      expect(trie.containsPrefix(probe)).toBe([...set].some((each) => each.startsWith(probe.toLowerCase())));
    }
    expect([...trie]).toEqual([...set].sort());
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
});

test("letters outside A–Z are matched in any case and composition, and sorted beside their plain letter", () => {
  const trie = new Trie(["Zoo", "E\u0301te\u0301", "fée", "ΟΔΟΣ"]);
  expect([...trie]).toEqual(["été", "fée", "zoo", "οδος"]);
  expect([trie.contains("ÉTÉ"), trie.contains("ete"), trie.containsPrefix("οδοσ")]).toEqual([true, false, true]);
});
