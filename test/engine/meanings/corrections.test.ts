import { expect, test } from "vitest";
import { Concepts } from "../../../scripts/meanings/concepts.ts";

const row = { part: "n", cells: new Map(Object.entries({ en: ["nail"], fr: ["ongle"] })) };
const correction = (concept, word) => ({ part: "n", concept, cells: new Map([["fr", [word]]]) });

test("a correction overrules a proposed concept, but never a written row", () => {
  const concepts = new Concepts([["peg", "n", { fr: [["apéritif", 1]] }]], [row]);
  expect(concepts.correct(correction("peg", "cheville")).words.fr[0][0]).toBe("cheville");
  expect(() => concepts.correct(correction("nail", "clou"))).toThrow("has a row");
});
