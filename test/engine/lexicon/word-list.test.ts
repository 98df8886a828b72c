import { expect, test } from "vitest";
import { readWordList } from "../../../src/index.ts";
import { encodings } from "../../support/encodings.ts";

const WORDS = ["été", "cœur", "tea"];

test.each([
  "été\ncœur\ntea",
  "3\r\nÉTÉ\r\n\r\nCœur\r\ntea\r\n",
  "été\rcœur\rtea\r",
  "3 été,\tcœur;\u00a0tea",
  'sep=;\n"été";;\n“cœur”;"tea";""\n',
  "e\u0301te\u0301 cœ\u00adur te\u200ba",
])("%j is the same list", (text) => {
  expect(readWordList(text)).toEqual({ words: WORDS });
});

test.each(Object.entries(encodings("3\r\nété\r\ncœur\r\ntea\r\n")))("a file in %s is the same list", (_, bytes) => {
  expect(readWordList(bytes)).toEqual({ words: WORDS });
});

test("skipped entries and a wrong count make one warning", () => {
  expect(readWordList(`9\ntea\nx-ray don’t b2b 12\n${"a".repeat(513)} tea`)).toEqual({
    words: ["tea", "tea"],
    warning:
      "Skipped 5 entries that tiles cannot spell; the first is “x-ray” on line 3. The list announces 9 words but has 7.",
  });
});

test.each([
  ["no usable word", "2\nx-ray b2b", "bad-parameter"],
  ["not plain text", Buffer.from("clean\nle\0an\nopen\n\n"), "bad-parameter"],
  ["larger than 64 MiB", new Uint8Array(64 * 2 ** 20 + 1), "too-large"],
])("a list is refused: %s", (cause, file, code) => {
  expect(() => readWordList(file)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
});
