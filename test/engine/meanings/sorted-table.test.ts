import fc from "fast-check";
import { expect, test } from "vitest";
import { packTable } from "../../../scripts/meanings/table-files.ts";
import { SortedTable } from "../../../src/engine/meanings/sorted-table.ts";

const VERSION_3 = "meanings 3 33\nchat\tn|cat;tomcat\nété\tn|summer\n";
const open = (text) => new SortedTable(new TextEncoder().encode(text));

test("a table finds what a Map finds", () => {
  const key = fc.string({ unit: fc.constantFrom(..."abéя "), minLength: 1, maxLength: 4 });
  const property = fc.property(fc.array(key), fc.array(key), (keys, others) => {
    const rows = new Map(keys.map((each, at) => [each, [["n", `${at}`], ["v"]]]));
    const table = new SortedTable(packTable(rows));
    for (const each of [...keys, ...others, ""]) expect(table.rowsOf(each)).toEqual(rows.get(each) ?? []);
  });
  fc.assert(property, { seed: 1 });
});

test("a table of version 3 opens", () => {
  expect(open(VERSION_3).rowsOf("été")).toEqual([["n", "summer"]]);
});

test.each([VERSION_3.slice(0, -3), VERSION_3.replace(" 3 ", " 2 "), "<!DOCTYPE html>", ""])("%j is refused", (text) => {
  expect(() => open(text)).toThrow(expect.objectContaining({ code: "dictionary-unavailable" }));
});
