// Own lists in scripts and alphabets that no built-in language folds.
import { expect, test } from "vitest";
import { check, Dictionary, parseBoard, readWordList, solve } from "../../../src/index.ts";

const pack = (list, options) => Dictionary.fromWords(readWordList(list).words, options);

function found(list, board) {
  const written = (dictionary) =>
    solve(parseBoard(board), dictionary).words.flatMap((each) => each.spellings ?? each.word);
  const dictionary = pack(list);
  for (const compact of [false, true]) {
    expect(written(Dictionary.fromBytes(dictionary.toBytes({ compact })))).toEqual(written(dictionary));
  }
  return written(dictionary);
}

test.each([
  ["ışık", "I Ş\nK I", ["ışık"]],
  ["şiir", "Ş İ\nR İ", ["şiir"]],
  ["ışık şiir", "ş i\nr i", ["şiir"]],
  ["ışık isik", "I S\nK I", ["isik", "ışık"]],
  ["sık sik kır", "S I\nK İ", ["sik", "sık"]],
  ["sık sik kır", "1x4:SIKİ", ["sık"]],
  ["sık sik kır", "1x4:sikı", ["sik"]],
  ["KIZ İKİ", "K I\nZ A", ["kız"]],
  ["ένας", "Ε Ν\nΣ Α", ["ένας"]],
  ["ΈΝΑΣ ταΐζω", "1x5:ΤΑΙΖΩ", ["ταΐζω"]],
  ["ένας", "Έ Ν\nΣ Α", ["ένας"]],
  ["שלום", "ש ל\nמ ו", ["שלום"]],
  ["שלום", "ש ל\nם ו", ["שלום"]],
  ["שָׁלוֹם", "ש ל\nמ ו", ["שָׁלוֹם".normalize()]],
  ["мой мои", "М О\nИ А", ["мои"]],
  ["łąka łaka", "Ł A\nA K", ["łaka"]],
])("the list %s on %j gives %j", (list, board, words) => {
  expect(found(list, board)).toEqual(words);
});

test.each([
  ["ışık", "IŞ-KI", "IŞIK"],
  ["ışık şiir", "IŞİ-KIA", "Işık"],
  ["şiir", "Şİ-Rİ", "ŞİİR"],
  ["ένας", "ΕΝ-ΣΑ", "ΕΝΑΣ"],
  ["שלום", "של-מו", "שלום"],
  ["open", "OP-NE", "ＯＰＥＮ"],
])("with the list %s, on %s, %s is valid", (list, board, word) => {
  expect(check(parseBoard(board), pack(list), word).valid).toBe(true);
});

test("letters that can spell nothing are explained", () => {
  const notes = (list, board, options) => solve(parseBoard(board), pack(list, options)).notes.join();
  expect(notes("open", "О Р\nN E")).toContain("О (U+041E) is from another script");
  expect(notes("кот", "К O\nТ А")).toContain("O (U+004F) is from another script");
  expect(notes("open", "О Р\nА Е", { lang: "en" })).toContain("another script than the words");
  expect(notes(Uint8Array.of(0xea, 0xee, 0xf2), "К О\nТ А")).toContain("no letter in common");
  expect(notes("open", "O P\nZ Ñ")).toBe("");
  expect(check(parseBoard("OP-NE"), pack("open"), "оpen").notes.join()).toContain("U+041E");
});

test("a failed check quotes the word as it was typed, and takes one word at a time", () => {
  const [board, german] = [parseBoard("BA-RE"), pack("Rabe", { lang: "de" })];
  expect(check(board, german, " Bär ")).toMatchObject({ word: "baer", message: "“Bär” is not in the dictionary." });
  expect(check(board, german, "rabe rabe")).toMatchObject({ valid: false, message: "One word at a time." });
});
