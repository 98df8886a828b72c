// Texts made of what boards and lists hold, and of what trips their readers.
import fc from "fast-check";

export const PIECES = [
  ..."aaeeqquuQQUEStT__#.  \t\n\n\r,,;--/|:x×0145\"'“é\u0301ßİıΣςñÄœжא字\u00a0\ufeff\u200b\u2014…\0\ud800",
  ...["😀", "Qu", "2x2:", "3 3\n", "oeet", "Title\n", "sep=;\n", "abc\ndef\nghi", "999999999x999999999:"],
  ...[..."*?[](){}=+>!│─Ｏ𝐎ם", "[Qu]", "```", "```text\n", '["a","b"]', "null", "4\n", "1. ", "Try it!\n", "|:-:|"],
  ...["x.org/b/", "?board=", "%0A", "%", "Word,Translation\n", "a/S\n", "# ", " - ", '{"a":'],
];

export const oddText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 24 }),
  fc.string({ unit: fc.constantFrom(..."aqQuUéß_-, \n"), maxLength: 12 }),
  fc.string({ unit: "binary" }),
);
