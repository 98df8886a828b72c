import { csvParseRows, dsvFormat } from "d3-dsv";
import { expect, test } from "vitest";
import { READERS } from "../../src/texts/readers.ts";
import { csvOf } from "../../src/ui/csv.ts";

test("text stays text, and numbers stay numbers", () => {
  const rows = [
    ["pêche, péché; pécher", 'a "sin"\non two lines', -3],
    ["=1+1", "-ing", " @home"],
  ];
  const read = [
    ["pêche, péché; pécher", 'a "sin"\non two lines', "-3"],
    ["'=1+1", "'-ing", "' @home"],
  ];
  expect(csvParseRows(csvOf(rows, "en").slice(1))).toEqual(read);
  expect(dsvFormat(";").parseRows(csvOf(rows, "sv").slice(1))).toEqual(read);
});

test("cells are split as the reader's Excel splits them", () => {
  const withCommas = [...READERS, "es-MX", "de-CH", "fr-CA"].filter(
    (locale) => csvOf([[1, 2]], locale) === "\ufeff1,2\r\n",
  );
  expect(withCommas).toEqual(["en", "es-MX"]);
});
