import { expect, test } from "vitest";
import { readWordList } from "../../../src/index.ts";
import { built } from "../../words/built.ts";

/** Vocabulary as teachers keep it: its kind, its language, the file, its words and their clues. */
const VOCABULARY = [
  ["pairs with no heading", "fr", "chat,cat\nchien,dog\nmaison,house\n", "chat chien maison", ["cat", "dog", "house"]],
  [
    "pairs with a dash",
    "fr",
    "avocat - avocado\nmûre - blackberry\npoire - pear\n",
    "avocat mure poire",
    ["avocado", "blackberry", "pear"],
  ],
  [
    "articles under a heading",
    "fr",
    "French,English\nle chat,cat\nle chien,dog\nla pomme,apple\n",
    "chat chien pomme",
    ["cat", "dog", "apple"],
  ],
  [
    "the words in the second column",
    "fr",
    "dog\tchien\nhouse\tmaison\napple\tpomme\n",
    "chien maison pomme",
    ["dog", "house", "apple"],
  ],
  ["elided articles", "fr", "le chat\nl'eau\nl’âne\nla pomme\n", "chat eau ane pomme"],
  ["articles in one row", "fr", "le chat, le chien, la vache", "chat chien vache"],
  ["plural endings", "de", "der Hund, -e\ndie Katze, -n\ndas Kind, -er\n", "hund katze kind"],
  ["infinitives", "en", "to eat\nto run\nto swim\n", "eat run swim"],
  [
    "a column of mixed shapes",
    "de",
    "heute\ttoday\nder Hund\tdog\nab/holen\tto fetch\ndie Katze, -n\tcat\n",
    "heute hund abholen katze",
    ["today", "dog", "to fetch", "cat"],
  ],
  [
    "reflexives and notes",
    "fr",
    "manger\tto eat\nse laver\tto wash\nparler (à)\tto talk\n",
    "manger laver parler",
    ["to eat", "to wash", "to talk"],
  ],
  [
    "a hyphen and a phrase",
    "fr",
    "grand-père,grandfather\npomme de terre,potato\nchat,cat\n",
    "grandpere pommedeterre chat",
    ["grandfather", "potato", "cat"],
  ],
  [
    "a column of word classes",
    "de",
    "type,german,english\nnoun,Hund,dog\nnoun,Katze,cat\nverb,laufen,run\n",
    "hund katze laufen",
    ["dog", "cat", "run"],
  ],
  [
    "Anki's headers and markup",
    "fr",
    "#separator:tab\n#html:true\n#deck column:1\nFrench\t<b>chat</b>\tcat\nFrench\tpomme&nbsp;\tapple\nFrench\tlivre[sound:livre.mp3]\tbook\n",
    "chat pomme livre",
    ["cat", "apple", "book"],
  ],
  [
    "a word, a space and a definition",
    "en",
    "CAT a small, furry pet [n -S]\nDOG a pet that barks [n -S]\nEAT to take in food [v ATE, EATEN]\n",
    "cat dog eat",
  ],
  ["counts before the words", "en", "900 THE\n800 CAT\n700 EAT\n", "the cat eat"],
  [
    "our own flashcards",
    "de",
    '\ufeff"Essen, essen","food"\r\n"Hund","dog"\r\n"laufen","run, walk"\r\n',
    "essen hund laufen",
    ["food", "dog", "run, walk"],
  ],
  [
    "a first row that a phone capitalised",
    "fr",
    "Chat,Cat\nchien,dog\npomme,apple\n",
    "chat chien pomme",
    ["Cat", "dog", "apple"],
  ],
  [
    "a heading that names any language",
    "en",
    "Word,Turkish\nClean,Temiz\nPage,Sayfa\nCome,Gel\n",
    "clean page come",
    ["Temiz", "Sayfa", "Gel"],
  ],
  [
    "two columns of the language's own words",
    "en",
    "back\tfront\nup\tdown\nbig\tsmall\n",
    "back front up down big small",
  ],
  ["an article alone is a word", "fr", "le\nla\nchat\n", "le la chat"],
  ["a count and words in a row", "en", "3 clean lean open", "clean lean open"],
  [
    "saved by a Polish Windows",
    "pl",
    Uint8Array.of(0x6b, 0x6f, 0xf1, 13, 10, 0x72, 0xea, 0x6b, 0x61, 13, 10, 0xe6, 0x6d, 0x61, 13, 10),
    "koń ręka ćma",
  ],
  ["saved by a Russian Windows", "ru", Uint8Array.of(0xea, 0xee, 0xf2, 13, 10, 0xe4, 0xee, 0xec, 13, 10), "кот дом"],
  [
    "Catalan articles and a reflexive",
    "ca",
    "el gos,dog\nl'aigua,water\nrentar-se,to wash\n",
    "gos aigua rentar",
    ["dog", "water", "to wash"],
  ],
  [
    "Czech reflexives and genders",
    "cs",
    "dog;pes (m)\nto learn;učit se\nbook;kniha f\n",
    "pes učit kniha",
    ["dog", "to learn", "book"],
  ],
  [
    "Danish articles",
    "da",
    "en hund = a dog\net æble = an apple\nat løbe = to run\n",
    "hund æble løbe",
    ["a dog", "an apple", "to run"],
  ],
  [
    "Spanish pairs of forms",
    "es",
    "el/la estudiante: student\nchico/a: child\n¡hola!: hello\n",
    "estudiante chico hola",
    ["student", "child", "hello"],
  ],
  [
    "Spanish beside Italian",
    "es",
    "cane,el perro\ngatto,el gato\ncasa,la casa\n",
    "perro gato casa",
    ["cane", "gatto", "casa"],
  ],
  [
    "a Croatian heading",
    "hr",
    "Engleski;Hrvatski\nforest;šuma\nto laugh;smijati se\n",
    "šuma smijati",
    ["forest", "to laugh"],
  ],
  ["Italian articles", "it", "lo zaino\nun'amica\ngli occhi\nl’acqua\n", "zaino amica occhi acqua"],
  [
    "Norwegian articles",
    "nb",
    "ei/en bok – book\nå vaske seg – to wash\net hus – house\n",
    "bok vaske hus",
    ["book", "to wash", "house"],
  ],
  [
    "Dutch beside its loanwords",
    "nl",
    "dog,de hond\nhouse,het huis\nfish,de vis\n",
    "hond huis vis",
    ["dog", "house", "fish"],
  ],
  [
    "Polish under a title",
    "pl",
    "Lekcja 3\n\nsłówko;tłumaczenie\nkoń;Pferd\nuczyć się;lernen\n",
    "koń uczyć",
    ["Pferd", "lernen"],
  ],
  [
    "Portuguese articles and a phrase",
    "pt",
    "o cão\na maçã\nlavar-se\no fim de semana\n",
    "cao maca lavar fimdesemana",
  ],
  [
    "Romanian infinitives",
    "ro",
    "a merge\tto go\na se spăla\tto wash\no pisică\tcat\n",
    "merge spăla pisică",
    ["to go", "to wash", "cat"],
  ],
  ["Russian with stress marks", "ru", "Английский,Русский\ndog,соба́ка (ж)\ncat,кот\n", "собака кот", ["dog", "cat"]],
  [
    "Swedish endings",
    "sv",
    "en hund, -en, -ar\tdog\nett hus, -et, -\thouse\natt äta\tto eat\n",
    "hund hus äta",
    ["dog", "house", "to eat"],
  ],
  [
    "endings among commas",
    "de",
    "der Hund, -e, dog\ndie Mutter, ¨-, mother\nlaufen, to run\n",
    "hund mutter laufen",
    ["dog", "mother", "to run"],
  ],
  [
    "a column of articles",
    "de",
    "der,Hund,dog\ndie,Katze,cat\ndas,Kind,child\n",
    "hund katze kind",
    ["dog", "cat", "child"],
  ],
  [
    "a plural before the dash",
    "de",
    "der Hund, die Hunde - dog\ndie Katze, die Katzen - cat\n",
    "hund katze",
    ["dog", "cat"],
  ],
  ["a bar after a prefix", "de", "ab|holen\nein|kaufen\nsich freuen\n", "abholen einkaufen freuen"],
  [
    "a sign of its own on each line",
    "fr",
    "chat - cat\nchien: dog\npomme = apple\npoire\n",
    "chat chien pomme poire",
    ["cat", "dog", "apple", undefined],
  ],
  ["numbered pairs", "fr", "1. le chat - cat\n2. le chien - dog\n", "chat chien", ["cat", "dog"]],
  ["pairs on one line", "fr", "le chat=cat,le chien=dog", "chat chien", ["cat", "dog"]],
  ["one pair", "fr", "le chat\tcat", "chat", ["cat"]],
  [
    "pairs with only a space",
    "fr",
    "le chat the cat\nle chien the dog\nla pomme the apple\n",
    "chat chien pomme",
    ["the cat", "the dog", "the apple"],
  ],
  [
    "bare pairs with only a space",
    "fr",
    "dog chien\nhouse maison\napple pomme\n",
    "chien maison pomme",
    ["dog", "house", "apple"],
  ],
  [
    "a comma in a clue that is not quoted",
    "fr",
    "chat,cat, kitty\nchien,dog\npomme,apple\n",
    "chat chien pomme",
    ["cat, kitty", "dog", "apple"],
  ],
  [
    "an example beside the translation",
    "fr",
    "chat,Le chat dort.,cat\nchien,Mon chien aboie.,dog\n",
    "chat chien",
    ["cat", "dog"],
  ],
  ["pictures as clues", "en", "🐱,cat\n🐶,dog\n", "cat dog", ["🐱", "🐶"]],
  ["a first row that only looks like a heading", "fr", "mot,word\nchat,cat\n", "mot chat", ["word", "cat"]],
  [
    "a list of languages",
    "fr",
    "anglais,English\nallemand,German\nespagnol,Spanish\n",
    "anglais allemand espagnol",
    ["English", "German", "Spanish"],
  ],
  [
    "a definition in the first row",
    "fr",
    "croissant,French pastry\npain,bread\n",
    "croissant pain",
    ["French pastry", "bread"],
  ],
  [
    "definitions in the language itself",
    "en",
    "puppy,a young dog\nkitten,a young cat\n",
    "puppy kitten",
    ["a young dog", "a young cat"],
  ],
  ["synonyms after a sign", "en", "big = large\nquick = fast\n", "big quick", ["large", "fast"]],
  [
    "a definition in small letters",
    "en",
    "cat a small, furry pet\ndog a pet that barks\neat to take in food\n",
    "cat dog eat",
  ],
  ["counts after the words", "en", "the 900\ncat 800\neat 700\n", "the cat eat"],
  [
    "a phrase among words",
    "fr",
    "Vocabulaire semaine 3\nchat\npomme de terre\naujourd’hui\nchien\n",
    "chat pommedeterre aujourdhui chien",
  ],
  ["words in rows", "en", "cat dog hen\npig cow fox\n", "cat dog hen pig cow fox"],
  ["words in uneven rows", "en", "clean lean\nopen, panel\n", "clean lean open panel"],
  ["words in rows with commas", "en", "cat, dog, hen\npig, cow, foxx\nowl, bat\n", "cat dog hen pig cow foxx owl bat"],
  ["small words in a row", "en", "the and a to in is", "the and a to in is"],
  ["articles with no commas", "fr", "le chat le chien la vache", "chat chien vache"],
  [
    "word classes that are words too",
    "en",
    "cat,noun,chat\neat,verb,manger\nred,adjective,rouge\n",
    "cat eat red",
    ["chat", "manger", "rouge"],
  ],
  ["the sides of a card", "fr", "Question,Answer\nchat,cat\nchien,dog\n", "chat chien"],
  ["rare words with short definitions", "en", "AA rough, cindery lava [n -S]\nAB a muscle [n -S]\n", "aa ab"],
  [
    "definitions in the words' language",
    "de",
    "Hund ein Tier, das bellt\nKatze ein Tier, das miaut\n",
    "hund katze",
    ["ein Tier, das bellt", "ein Tier, das miaut"],
  ],
  ["a verb's preposition", "de", "warten auf + Akk.\tto wait\nsich freuen über\tto be glad\n", "warten freuen"],
  ["verbs of two words", "en", "to get up\nto look after\nto eat\n", "getup lookafter eat"],
  ["a row that starts with articles", "en", "a an the is", "a an the is"],
  [
    "pairs with only a hyphen",
    "fr",
    "chien-dog\npomme-apple\nmaison-house\n",
    "chien pomme maison",
    ["dog", "apple", "house"],
  ],
  ["words that all have a hyphen", "fr", "grand-père\nporte-clés\n", "grandpere portecles"],
  [
    "two forms that are not quoted",
    "fr",
    "grand, grande,big\nchat,cat\nchien, dog\n",
    "grand chat chien",
    ["big", "cat", "dog"],
  ],
  ["a language above one column", "de", "Deutsch\nder Hund\ndie Katze\n", "hund katze"],
  ["JSON of pairs", "fr", '{"le chat": "cat", "le chien": "dog"}', "chat chien", ["cat", "dog"]],
];

test.each(VOCABULARY)("%s", (_, lang, file, words, clues) => {
  const dictionary = built(lang);
  const list = readWordList(file, { dictionary });
  expect(list.words.map((word) => dictionary.fold(word)).join(" ")).toBe(words);
  if (clues) expect(list.entries.map(({ clue }) => clue)).toEqual(clues);
});

test("an entry keeps how it is written, and a named column swaps words and clues", () => {
  const [file, dictionary] = ["le chat,cat\nChien,\n", built("fr")];
  expect(readWordList(file, { dictionary }).entries).toEqual([
    { word: "chat", written: "le chat", clue: "cat" },
    { word: "chien", written: "Chien" },
  ]);
  expect(readWordList(file, { dictionary, column: 2 }).entries).toEqual([
    { word: "cat", written: "cat", clue: "le chat" },
  ]);
  expect(readWordList("chat\nchien", { dictionary })).toEqual({ words: ["chat", "chien"] });
});

const bytesOf = (latin1) => Buffer.from(latin1, "latin1");

test.each([
  ["ISO 8859-2 for Windows-1250", "hr", "\xb9uma\n\xbeaba\n", "iso-8859-2", ["šuma", "žaba"]],
  ["a letter that becomes a sign", "pl", "m\xb1ka\nkot\n", "iso-8859-2", ["mąka", "kot"]],
  ["the same letters in another order", "ru", "\xcb\xcf\xd4\n\xc4\xcf\xcd\n", "koi8-r", ["кот", "дом"]],
  ["the code page of DOS", "ru", "\xaa\xae\xe2\n\xa4\xae\xac\n", "ibm866", ["кот", "дом"]],
  ["clues from a Russian Windows", "en", "cat,\xea\xee\xf2\ndog,\xef\xb8\xf1\n", "windows-1251", ["cat", "dog"]],
])("%s is refused until its encoding is named", (_, lang, file, encoding, words) => {
  const dictionary = built(lang);
  expect(() => readWordList(bytesOf(file), { dictionary })).toThrow(/not UTF-8, and read as windows-125\d it has/);
  expect(readWordList(bytesOf(file), { dictionary, encoding }).words).toEqual(words);
});

test("clues may have another language's accents, and an encoding must be one that is known", () => {
  const file = bytesOf("\xe9t\xe9,\xbfqu\xe9 estaci\xf3n?\nenfant,ni\xf1o\n");
  const { entries } = readWordList(file, { dictionary: built("fr") });
  expect(entries.map(({ clue }) => clue)).toEqual(["¿qué estación?", "niño"]);
  expect(() => readWordList(file, { encoding: "ansi" })).toThrow("There is no encoding “ansi”");
});
