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
  ["no usable word", "word,translation\n,cat\n,dog", "bad-parameter"],
  ["not plain text", Buffer.from("clean\nle\0an\nopen\n\n"), "bad-parameter"],
  ["larger than 64 MiB", new Uint8Array(64 * 2 ** 20 + 1), "too-large"],
])("a list is refused: %s", (cause, file, code) => {
  expect(() => readWordList(file)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
});

const FRENCH = ["chat", "chien", "maison"];
const CLEAN = ["clean", "lean", "open"];

test.each([
  ["Word,Translation\nchat,cat\nchien,dog\nmaison,house\n", FRENCH, /column 1 of 2.*heading “Word, Translation”/],
  ["translation;word\ncat;chat\ndog;chien\nhouse;maison", FRENCH, /column 2 of 2/],
  ["Week 3,,\n\n#,Mot,Sens\n1,chat,cat\n2,chien,dog\n3,maison,house", FRENCH, /column 2 of 3/],
  ["French\tEnglish\nchat\tcat\nchien\tdog\nmaison\thouse", FRENCH, /column 1/],
  ['word,meaning\nchat,"a cat,\nor a talk"\nchien,"a ""dog"""\nx-ray,rays\nmaison,house', FRENCH, /“x-ray” on line 5/],
  ['word,meaning\nchat,"a cat\nchien,dog\nmaison,house', FRENCH, /column 1/],
  ["Word,Meaning\nchat,cat\npomme de terre,potato\nchien,dog\nmaison,house", FRENCH, /“pomme de terre” on line 3/],
  ["| Noun | In English |\n|:--|--|\n| **chat** | cat |\n| chien | dog |\n| maison | house |", FRENCH, /heading/],
  ["Details,,Values\nword,translation,count\nchat,cat,1\nchien,dog,2\nmaison,house,3", FRENCH, /column 1 of 3/],
  ["Verbs\t\nclean\tto wash\nlean\tto tilt\nopen\tto unlock", CLEAN, /heading “Verbs”/],
  ["chat,cat\nchien,dog\nmaison,house\n", FRENCH, /column 1 of 2/],
  ["{'clean': 'not dirty', 'lean': 'thin', 'open': 'not shut'}", CLEAN, /column 1 of 2/],
  ["der Hund\tthe dog\ndas Ei\tthe egg", ["der", "hund", "das", "ei"], /column 1 of 2/],
  ["/* Week 2 */\nEasy words:\nclean/S\nlean\n<!-- hard -->\nopen", CLEAN, /3 comments.*Hunspell/],
  ["Clean\tFree from dirt\nlean\tthin, with no fat\nopen\tnot shut", CLEAN, /column 1 of 2[^“]*“column”[^“]*$/],
  ["name,n\nchat,31\nchien,20\nmaison,7", FRENCH, /heading “name, n”/],
  ["clean\tnot dirty\nlean\tthin, with no fat\nopen\tnot shut\n", CLEAN, /column 1 of 2/],
  ["#separator:tab\nclean\tnot dirty\nlean\tthin\nopen\tnot shut", CLEAN, /1 comment.*column 1/],
  ["1. clean - not dirty\n2. lean - thin, with no fat\n3. open - not shut", CLEAN, /column 1/],
  ["clean: not dirty\nlean: thin\nopen: ajar", CLEAN, /column 1/],
  ["clean    not dirty\nlean     with no fat\nopen     not shut", CLEAN, /column 1/],
  ["clean,120\nlean,45\nopen,7", CLEAN, /column 1/],
  ["Word\nclean\nlean\nopen", CLEAN, /heading “Word”/],
  ["# Spelling list for the second week\nclean\nlean # as in thin\n// more to come\nopen", CLEAN, /3 comments.*line 1/],
  ["3\nclean/SDG\nlean/S\nopen\n", CLEAN, /^Hunspell’s flags [^.]*\.$/],
  ["3\n\tMade by the class\nclean/12,7 po:adj\nlean/aB\nopen\tpo:verb", CLEAN, /Hunspell/],
  ["clean/SDG\nlean/S\nopen", CLEAN, /Hunspell/],
  ["clean\nand/or\nlean\nopen", CLEAN, /“and\/or”/],
  ['["clean", "ice cream", "lean", "open"]', CLEAN, /“ice cream” on line 2/],
  ['[{"id": 1, "word": "clean", "fr": "propre"}, {"word": "lean"}, {"word": "open"}]', CLEAN, /column 2/],
  ['{"word": "clean", "n": 1}\n{"word": "lean", "n": 2}\n{"word": "open", "n": 3}\n', CLEAN, /column 1/],
  ["clean\nlean\nopen\nоpen", [...CLEAN, "оpen"], /line 4 mixes letters/],
])("%j is %j, and says what was left out", (text, words, warning) => {
  expect(readWordList(text)).toMatchObject({ words, warning: expect.stringMatching(warning) });
});

test.each([
  '["clean", "lean", "open"]',
  '{\n "name": "Week 2",\n "words": ["Clean", "lean", "open"]\n}',
  '{"clean": 1, "lean": 1, "open": 1}',
  "words = [\n  'clean', 'lean',\n  'open',\n]",
  '```json\n// Week 2\n{"words": ["clean", "lean", "open"],}\n```',
  "[clean, lean, open]",
  '{"long": ["clean"], "short": ["lean", "open"]}',
  "- clean\n- lean\n- open",
  "clean lean\nopen",
  "Monday: clean, lean, open",
  "clean,,\nlean,,\nopen,,",
  "ｃｌｅａｎ、ｌｅａｎ、ｏｐｅｎ",
])("%j is a list with nothing to warn of", (text) => {
  expect(readWordList(text)).toEqual({ words: CLEAN });
});

test.each([
  ["clean\npen pal\nlean\nopen\n", ["clean", "pen", "pal", "lean", "open"], 1, CLEAN],
  ["cat chat\ndog chien\nhouse maison", ["cat", "chat", "dog", "chien", "house", "maison"], 2, FRENCH],
  ["word\nclean\nlean\nopen", ["word", ...CLEAN], 1, CLEAN],
])("%j is ambiguous, so every word counts until a column is named", (text, words, column, chosen) => {
  expect(readWordList(text)).toMatchObject({ words, warning: expect.stringContaining("“column”") });
  expect(readWordList(text, { column }).words).toEqual(chosen);
});

test("a named column overrules the heading, and must exist", () => {
  const table = "Word,Translation\nchat,cat\nchien,dog";
  expect(readWordList(table, { column: 2 })).toMatchObject({ words: ["cat", "dog"], columns: 2 });
  expect(() => readWordList(table, { column: 3 })).toThrow("There is no column 3: the list has 2.");
  expect(() => readWordList(table, { column: 0 })).toThrow("1 or more");
});

test("a Turkish list is lower-cased as Turkish, and an English one with a Turkish name is not", () => {
  expect(readWordList("IŞIK\nŞİİR").words).toEqual(["ışık", "şiir"]);
  expect(readWordList("Diyarbakır Italy Iran India it is in").words).toContain("italy");
});
